/// The models as the game's thread sees them: one queue, which sheds what matters least, and a record of the
/// latest jobs.
#pragma once

#include "models/worker.hpp"

#include <functional>

namespace kith::models {

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
struct Errand {
    Role role = Role::small;
    std::string kind;
    std::string person;
    float importance = 1;
    bool is_urgent = false; ///< A player is waiting, and it is never shed.
    Json job;
    /// Takes all that is known of the job each time that there is more: its `text` so far, and in the end
    /// `done`.
    std::function<void(const Json& state)> hear;
};

class Pool {
public:
    Pool(const Settings& settings, Link& link);

    /// Whether some model that has not failed can serve it. Any language model stands in for another.
    bool has(Role role) const { return engine_for(role).has_value(); }
    /// Whether it would not be shed at once.
    bool has_room_for(float importance) const;
    bool is_busy() const { return !jobs_.empty(); }
    bool has_news() const { return mailbox_.has_reports() || !undelivered_.empty(); }
    /// As its plug-in has reported it.
    const Json& engine(Role role) const { return engines_[engine_for(role).value()]; }

    /// It begins at the next `flush`.
    JobId ask(Errand errand);
    /// It hears no more. `outcome` is for the record.
    void drop(JobId id, const std::string& outcome);
    void drop_all(const std::string& outcome);
    void count(const std::string& outcome) { ++outcomes_[outcome]; }

    void flush();
    /// To all, or only to the jobs of one kind.
    void deliver(std::string_view only = {});
    void wait_until(Timer::time_point limit);
    void grant(Timer::time_point until) { local_.grant(until); }

    Json report() const;

private:
    struct Job {
        Errand errand;
        std::size_t engine = 0;
        Timer::time_point began;
        Json state;
    };

    std::optional<std::size_t> engine_for(Role role) const;
    /// If the queue is full.
    const std::pair<const JobId, Job>* least_important() const;
    void take(const Report& report);
    void warn(std::size_t engine, const Json& text);
    void retire(JobId id, const std::string& outcome);

    const Settings& settings_;
    Link& link_;
    std::vector<Json> engines_;
    std::map<JobId, Job> jobs_;
    JobId last_id_ = 0;
    std::vector<Worker::Order> orders_;
    std::deque<Report> undelivered_;
    std::deque<Json> record_;
    std::map<std::string, std::uint64_t> outcomes_;
    Mailbox mailbox_;
    Worker local_;
    Worker remote_;
};

} // namespace kith::models
