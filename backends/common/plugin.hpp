/// The C table of kith/backend.h, made from a class. No exception leaves it.
#pragma once

#include <kith/backend.h>
#include <nlohmann/json.hpp>

#include <span>
#include <stdexcept>
#include <string>

namespace kith::backend {

using Json = nlohmann::ordered_json;
using JobId = std::uint64_t;

/// Its text says what is wrong and what to do.
using Fault = std::runtime_error;

/// With any bytes that are not UTF-8 replaced.
inline std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// For what a server sends. Copying what is nested without bound would overrun the stack.
inline Json parse_shallow(std::string_view text) {
    constexpr int deepest = 16;
    return Json::parse(
        text, [](int depth, Json::parse_event_t, Json&) { return depth <= deepest; }, false);
}

class Host {
public:
    explicit Host(const kith_backend_host& host) : host_(host) {}

    void report(JobId job, const Json& news) const { host_.report(host_.user, job, text_of(news).c_str()); }
    void finish(JobId job, Json result) const {
        result["done"] = true;
        report(job, result);
    }
    void fail(JobId job, const std::string& why) const { finish(job, {{"error", why}}); }

    void report_audio(JobId job, std::span<const float> samples) const {
        if (host_.report_audio != nullptr)
            host_.report_audio(host_.user, job, samples.data(), samples.size());
    }

    bool is_stopping() const { return !host_.may_go_on(host_.user, false); }
    /// False if it is stopping.
    bool wait_for_time() const { return host_.may_go_on(host_.user, true); }

    /// Whatever the call throws is the job's failure. False for that.
    template <class Call>
    bool attempt(JobId job, const Call& call) const noexcept {
        try {
            call();
            return true;
        } catch (const std::exception& fault) {
            fail(job, fault.what());
            return false;
        }
    }

private:
    kith_backend_host host_;
};

/// `Engine` is made from its settings and a Host, and has `introduce`, `host`, `begin`, `cancel` and `work`.
/// It may have `convert` and `give_audio`.
template <class Engine>
kith_backend table_for() {
    static constexpr auto engine_of = [](kith_engine* engine) { return reinterpret_cast<Engine*>(engine); };
    kith_backend table{
        .version = KITH_BACKEND_VERSION,
        .introduce =
            [](const kith_backend_host* given) {
                const Host host(*given);
                host.attempt(0, [&] { host.finish(0, Engine::introduce()); });
            },
        .open =
            [](const char* settings, const kith_backend_host* given) {
                const Host host(*given);
                Engine* engine = nullptr;
                host.attempt(0, [&] { engine = new Engine(Json::parse(settings), host); });
                return reinterpret_cast<kith_engine*>(engine);
            },
        .close = [](kith_engine* engine) { delete engine_of(engine); },
        .begin =
            [](kith_engine* engine, JobId job, const char* json) {
                engine_of(engine)->host().attempt(job,
                                                  [&] { engine_of(engine)->begin(job, Json::parse(json)); });
            },
        .cancel = [](kith_engine* engine, JobId job) { engine_of(engine)->cancel(job); },
        .work =
            [](kith_engine* engine) {
                engine_of(engine)->host().attempt(0, [&] { engine_of(engine)->work(); });
            },
    };
    if constexpr (requires { &Engine::convert; })
        table.convert = [](const char* settings, const kith_backend_host* given) {
            const Host host(*given);
            host.attempt(0, [&] { Engine::convert(Json::parse(settings), host); });
        };
    if constexpr (requires { &Engine::give_audio; })
        table.give_audio = [](kith_engine* engine, JobId job, const float* samples, std::size_t count) {
            engine_of(engine)->host().attempt(job, [&] {
                engine_of(engine)->give_audio(job, {samples, count});
            });
        };
    return table;
}

} // namespace kith::backend
