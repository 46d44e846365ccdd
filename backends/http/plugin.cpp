/// The HTTP plug-in. Jobs become calls, which wait their turn, and wait longer while the server is failing.
#include "http/choices.hpp"
#include "http/thrift.hpp"
#include "http/transfer.hpp"

#include <chrono>
#include <list>

namespace kith::backend {
namespace {

using Timer = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class HttpEngine {
public:
    HttpEngine(const Json& settings, const Host& host)
        : host_(host), server_(settings), purse_(settings), cache_(settings.value("cached_replies", 512U)),
          together_(settings.value("together", 1U)), retries_(settings.value("retries", 2)),
          transfers_(curl_multi_init(), curl_multi_cleanup) {
        host_.report(0, {{"description", server_.model + " at " + server_.url}});
        host_.report(0, purse_.account());
    }

    static Json introduce() {
        return {{"library", std::string("libcurl ") + curl_version_info(CURLVERSION_NOW)->version}};
    }

    const Host& host() const { return host_; }

    void begin(JobId id, const Json& job) {
        if (!job.contains("messages"))
            throw Fault("it is a language model, and makes no embeddings");
        const bool is_urgent = job.value("urgent", false);
        const bool may_share = job.contains("options") && !is_urgent;
        auto call = std::ranges::find_if(calls_, [&](const Call& other) {
            return may_share && other.may_share && other.body.empty() && other.jobs.size() < together_;
        });
        if (call == calls_.end())
            call = calls_.insert(is_urgent ? calls_.begin() : calls_.end(), Call{may_share});
        call->ids.push_back(id);
        call->jobs.push_back(job);
    }

    void cancel(JobId id) {
        for (Call& call : calls_)
            std::ranges::replace(call.ids, id, JobId{0});
        // What was set aside for one that is under way stays spent.
        calls_.remove_if([](const Call& call) { return std::ranges::max(call.ids) == 0; });
    }

    void work() {
        constexpr int most_wait_ms = 10;
        for (Call& call : calls_)
            if (!call.transfer)
                attempt(call, [&] { send(call); });
        int count = 0;
        curl_multi_poll(transfers_.get(), nullptr, 0, most_wait_ms, nullptr);
        curl_multi_perform(transfers_.get(), &count);
        for (Call& call : calls_)
            if (call.transfer)
                stream(call, call.transfer->reply().text);
        while (const CURLMsg* ended = curl_multi_info_read(transfers_.get(), &count)) {
            Call& call = *std::ranges::find_if(calls_, [&](const Call& one) {
                return one.transfer && one.transfer->handle() == ended->easy_handle;
            });
            attempt(call, [&] { conclude(call, ended->data.result); });
        }
        calls_.remove_if([](const Call& call) { return call.ids.empty(); });
    }

private:
    struct Call {
        bool may_share = false;
        Timer::time_point began = Timer::now();
        std::vector<JobId> ids; ///< 0 for one that was cancelled. It is empty once the call is over.
        std::vector<Json> jobs;
        std::string body;
        Usage most;
        std::size_t streamed = 0;
        int tries = 0;
        std::unique_ptr<Transfer> transfer;

        bool is_choice() const { return jobs.front().contains("options"); }
    };

    template <class Step>
    void attempt(Call& call, const Step& step) {
        try {
            step();
        } catch (const std::exception& fault) {
            for (const JobId id : std::exchange(call.ids, {}))
                if (id != 0)
                    host_.fail(id, fault.what());
        }
    }

    void send(Call& call) {
        if (call.body.empty()) {
            constexpr Seconds wait_for_company(0.3);
            if (call.may_share && call.jobs.size() < together_ &&
                Timer::now() < call.began + wait_for_company)
                return;
            const Json job = call.is_choice() ? ask_together(call.jobs) : call.jobs.front();
            call.body = server_.body_for(job);
            call.most = {call.body.size(), job.at("most_tokens")}; // No token is shorter than a byte.
            for (const JobId id : call.ids)
                if (id != 0)
                    host_.report(id, {{"prompt", call.body}});
        }
        if (const std::string* kept = cache_.find(call.body))
            return answer(call, *kept, {});
        // A short rest is waited out. During a long one, the rules answer at once.
        constexpr Seconds longest_wait(2);
        if (rests_until_ - Timer::now() > longest_wait)
            throw Fault(last_failure_);
        if (Timer::now() < rests_until_)
            return;
        purse_.set_aside(call.most);
        call.transfer = std::make_unique<Transfer>(transfers_.get(), server_, call.body);
    }

    void stream(Call& call, const std::string& text) {
        if (!call.is_choice() && text.size() > call.streamed)
            host_.report(
                call.ids.front(),
                {{"piece", server_.without_key(text.substr(std::exchange(call.streamed, text.size())))}});
    }

    void conclude(Call& call, CURLcode code) {
        constexpr double first_rest_s = 0.25;
        constexpr double longest_rest_s = 60;
        const std::unique_ptr<Transfer> transfer = std::move(call.transfer);
        const Streamed& reply = transfer->reply();
        const Usage used{reply.prompt_tokens.value_or(call.most.prompt_tokens),
                         reply.reply_tokens.value_or(call.most.reply_tokens)};
        purse_.settle(call.most, transfer->was_taken() ? used : Usage());
        host_.report(0, purse_.account());
        const std::optional<Transfer::Failure> failure = transfer->failure(code);
        if (!failure) {
            rest_s_ = 0;
            return answer(call, reply.text, used);
        }
        // Calls that fail together lengthen the rest once.
        if (Timer::now() >= rests_until_)
            rest_s_ = std::clamp(2 * rest_s_, first_rest_s, longest_rest_s);
        rests_until_ = std::max<decltype(rests_until_)>(
            rests_until_, Timer::now() + Seconds(std::max(rest_s_, failure->wait_s)));
        last_failure_ = failure->why;
        if (!failure->may_pass || call.streamed > 0 || ++call.tries > retries_)
            throw Fault(failure->why);
    }

    void answer(Call& call, const std::string& text, Usage used) {
        stream(call, text);
        bool is_sound = Json::accept(text);
        for (std::size_t i = 0; i < call.ids.size(); ++i) {
            Json result = call.is_choice() ? choice_in(text, call.jobs, i) : Json::object();
            is_sound = is_sound && !result.contains("error");
            result.update({{"text", server_.without_key(text)},
                           {"prompt_tokens", used.prompt_tokens},
                           {"reply_tokens", used.reply_tokens}});
            if (call.ids[i] != 0)
                host_.finish(call.ids[i], std::move(result));
        }
        call.ids.clear();
        if (is_sound)
            cache_.keep(call.body, text);
    }

    Host host_;
    Server server_;
    Purse purse_;
    ReplyCache cache_;
    std::size_t together_;
    int retries_;
    double rest_s_ = 0;
    std::chrono::time_point<Timer, Seconds> rests_until_;
    std::string last_failure_;
    std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> transfers_;
    std::list<Call> calls_;
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = [] {
        curl_global_init(CURL_GLOBAL_DEFAULT);
        return kith::backend::table_for<kith::backend::HttpEngine>();
    }();
    return &table;
}
