/// A stand-in for a model, for unit tests. Its settings say what it writes, picks or fails with.
#include "common/plugin.hpp"

#include <chrono>
#include <map>
#include <thread>

namespace kith::backend {
namespace {

class Scripted {
public:
    Scripted(const Json& settings, const Host& host) : settings_(settings), host_(host) {
        if (settings.contains("fails_to_open"))
            throw Fault(settings["fails_to_open"].get<std::string>());
        while (settings.contains("never_opens") && !host.is_stopping())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        host.report(0, {{"id", settings.value("id", "")}, {"settings", settings}});
    }

    static Json introduce() { return {{"library", "a script"}}; }
    const Host& host() const { return host_; }
    void begin(JobId id, const Json& job) { jobs_[id] = job; }
    void cancel(JobId id) { jobs_.erase(id); }

    void work() {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        for (const auto& [id, job] : std::map(jobs_))
            if (job["urgent"] ? !settings_.contains("ignores_players")
                              : !settings_.contains("ignores_others")) {
                answer(id, job);
                jobs_.erase(id);
            }
    }

private:
    void answer(JobId id, const Json& job) {
        if (settings_.contains("fails"))
            return host_.fail(id, settings_["fails"]);
        if (job.contains("options"))
            return host_.finish(id, {{"choice", settings_.value("choice", job["options"].size() - 1)}});
        if (job.contains("texts")) {
            // Texts are alike if both have the word, or neither has.
            Json vectors;
            for (const std::string text : job["texts"]) {
                const bool has_it =
                    text.find(settings_.value("word", "")) != std::string::npos || text.starts_with("Which");
                vectors.push_back({has_it ? 1 : 0, has_it ? 0 : 1});
            }
            return host_.finish(id, {{"vectors", vectors}});
        }
        for (const Json& piece : settings_.value("pieces", Json::array()))
            host_.report(id, {{"piece", piece}});
        host_.finish(id, Json::object());
    }

    Json settings_;
    Host host_;
    std::map<JobId, Json> jobs_;
};

} // namespace
} // namespace kith::backend

const kith_backend* kith_backend_table() {
    static const kith_backend table = kith::backend::table_for<kith::backend::Scripted>();
    return &table;
}
