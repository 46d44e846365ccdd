/// The queue of an engine that does each job whole, in the order in which they came.
#pragma once

#include "common/plugin.hpp"

#include <deque>

namespace kith::backend {

class InTurn {
public:
    struct Job {
        JobId id = 0;
        Json asked;
        std::vector<float> audio;
    };

    explicit InTurn(const Host& host) : host_(host) {}
    InTurn(const InTurn&) = delete;
    virtual ~InTurn() = default;

    const Host& host() const { return host_; }
    void begin(JobId id, const Json& asked) { jobs_.push_back({id, asked}); }

    void give_audio(JobId id, std::span<const float> samples) {
        for (Job& job : jobs_)
            if (job.id == id)
                job.audio.insert(job.audio.end(), samples.begin(), samples.end());
    }

    void cancel(JobId id) {
        std::erase_if(jobs_, [id](const Job& job) { return job.id == id; });
    }

    void work() {
        if (jobs_.empty())
            return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        host_.attempt(job.id, [&] { host_.finish(job.id, answer(job)); });
    }

private:
    virtual Json answer(const Job& job) = 0;

    Host host_;
    std::deque<Job> jobs_;
};

} // namespace kith::backend
