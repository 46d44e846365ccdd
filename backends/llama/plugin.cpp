/// The llama.cpp plug-in. Each piece of work is one batch, which its jobs fill in order of importance.
#include "common/kernels.hpp"
#include "llama/cache.hpp"
#include "llama/chat.hpp"
#include "llama/conversion.hpp"
#include "llama/reply.hpp"

#include <fmt/core.h>

#include <list>

namespace kith::backend {
namespace {

class LlamaEngine {
public:
    LlamaEngine(const Json& settings, const Host& host)
        : host_(host), model_(settings, host), chat_(model_), cache_(model_),
          batch_(llama_batch_ext_init(model_.context()), llama_batch_ext_free) {
        host_.report(0, model_.account());
    }

    static Json introduce() {
        start_llama();
        return describe_ggml(std::string("llama.cpp ") + llama_version());
    }

    static void convert(const Json& settings, const Host& host) { convert_to_gguf(settings, host); }

    const Host& host() const { return host_; }

    void begin(JobId id, const Json& asked) {
        if (!asked.contains("messages"))
            throw Fault("it is a language model, and makes no embeddings");
        const std::string prompt = chat_.prompt_for(asked["messages"]) + asked.value("opening", "");
        Job job{id,
                asked.value("owner", ""),
                asked.value("importance", 0.0F),
                asked.value("urgent", false),
                !asked.value("cached", true),
                std::clamp(asked.value("threads", threads_), 1, threads_),
                reply_for(asked, prompt, model_)};
        if (job.reply->longest() > cache_.capacity())
            throw Fault(fmt::format("the prompt needs {} tokens, and the cache holds {}; shorten it",
                                    job.reply->longest(), cache_.capacity()));
        host_.report(id, {{"prompt", prompt}, {"prompt_tokens", job.reply->tokens().size()}});
        const auto after = std::ranges::find_if(jobs_, [&](const Job& other) {
            return std::pair(other.is_urgent, other.importance) < std::pair(job.is_urgent, job.importance);
        });
        jobs_.insert(after, std::move(job));
    }

    void cancel(JobId id) {
        if (const auto job = std::ranges::find(jobs_, id, &Job::id); job != jobs_.end())
            drop(job);
    }

    void work() {
        if (jobs_.empty() || !fill_batch())
            return;
        llama_set_n_threads(model_.context(), jobs_.front().threads, jobs_.front().threads);
        const int status = llama_process(model_.context(), LLAMA_PROCESS_TYPE_DECODE, batch_.get());
        for (auto next = jobs_.begin(); next != jobs_.end();) {
            const auto job = next++;
            if (status != 0 && job->sequence >= 0) {
                cache_.cut(job->sequence, 0);
                host_.fail(job->id, fmt::format("llama.cpp stopped with status {}", status));
                drop(job);
            } else if (job->output >= 0 && !hear(*job)) {
                drop(job);
            }
        }
    }

private:
    struct Job {
        JobId id = 0;
        std::string owner;
        float importance = 0;
        bool is_urgent = false;
        bool is_afresh = false;
        int threads = 1;
        std::unique_ptr<Reply> reply;
        llama_seq_id sequence = -1;
        std::int32_t output = -1; ///< Its row of this batch's logits.
    };

    void drop(std::list<Job>::iterator job) {
        if (job->sequence >= 0)
            cache_.release(job->sequence);
        jobs_.erase(job);
    }

    /// For an urgent job, others give up their sequences, and begin again later.
    bool seat(Job& job) {
        const PrefixCache::Sequence claim{job.reply->tokens(), job.owner, job.importance, 0,
                                          job.reply->longest()};
        std::optional<llama_seq_id> taken = cache_.take(claim, job.is_afresh);
        for (auto other = jobs_.rbegin(); !taken && job.is_urgent && !other->is_urgent; ++other)
            if (other->sequence >= 0) {
                cache_.release(std::exchange(other->sequence, -1));
                taken = cache_.take(claim, job.is_afresh);
            }
        if (!taken)
            return false;
        job.sequence = *taken;
        host_.report(job.id, {{"cached_tokens", cache_[*taken].tokens.size()}});
        return true;
    }

    /// An urgent job shares a batch only with its like. All are seated before any token is added, since a
    /// prefix can be lent only once it has been read.
    std::vector<Job*> pick_jobs(std::size_t room) {
        std::vector<Job*> picked;
        std::size_t count = 0;
        for (Job& job : jobs_) {
            job.output = -1;
            if (count < room && job.is_urgent == jobs_.front().is_urgent &&
                (job.sequence >= 0 || seat(job))) {
                picked.push_back(&job);
                count += job.reply->tokens().size() - cache_[job.sequence].tokens.size();
            }
        }
        return picked;
    }

    bool fill_batch() {
        llama_batch_ext_clear(batch_.get());
        // A batch is not interrupted, so others' are kept short enough for a player to wait behind.
        constexpr std::uint32_t unhurried = 64;
        const std::size_t most =
            std::min(llama_n_batch(model_.context()), jobs_.front().is_urgent ? UINT32_MAX : unhurried);
        std::size_t count = 0;
        for (Job* picked : pick_jobs(most)) {
            Job& job = *picked;
            const Tokens& wanted = job.reply->tokens();
            for (Tokens& read = cache_[job.sequence].tokens; count < most && read.size() < wanted.size();
                 ++count) {
                const auto position = static_cast<llama_pos>(read.size());
                read.push_back(wanted[read.size()]);
                const std::int32_t row = llama_batch_ext_add_token(batch_.get(), job.sequence, read.back());
                llama_batch_ext_set_pos(batch_.get(), row, &position);
                if (read.size() == wanted.size())
                    llama_batch_ext_set_output_logits(batch_.get(), job.output = row, true);
            }
        }
        return count > 0;
    }

    /// False when it has ended, well or badly.
    bool hear(Job& job) {
        bool goes_on = false;
        return host_.attempt(job.id, [&] {
            goes_on = job.reply->hear(llama_get_logits_ith(model_.context(), job.output));
            if (const std::string piece = job.reply->take_piece(); !piece.empty())
                host_.report(job.id, {{"piece", piece}});
            if (!goes_on)
                host_.finish(job.id, job.reply->result());
        }) && goes_on;
    }

    Host host_;
    Model model_;
    Chat chat_;
    PrefixCache cache_;
    std::unique_ptr<llama_batch_ext, void (*)(llama_batch_ext*)> batch_;
    int threads_ = llama_n_threads(model_.context());
    std::list<Job> jobs_; ///< The most important first.
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::LlamaEngine>();
    return &table;
}
