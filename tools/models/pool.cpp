#include "models/pool.hpp"

#include <fmt/core.h>

namespace kith::models {

Pool::Pool(const Settings& settings, Link& link)
    : settings_(settings), link_(link), local_(settings, mailbox_, settings.is_sliced),
      remote_(settings, mailbox_, false) {
    for (const EngineSpec& spec : settings.engines) {
        if (!link.def.is_manual)
            orders_.push_back({engines_.size()});
        Json& engine = engines_.emplace_back(
            Json{{"backend", spec.backend}, {"state", link.def.is_manual ? "closed" : "opening"}});
        for (const Role role : spec.roles)
            engine["roles"].push_back(role_names[static_cast<std::size_t>(role)]);
    }
    flush();
}

std::optional<std::size_t> Pool::engine_for(Role role) const {
    for (const Role wanted : {role, Role::small, Role::large}) {
        for (std::size_t i = 0; i < engines_.size(); ++i)
            // A server, which may charge, does only what it was named for.
            if (const EngineSpec& spec = settings_.engines[i];
                spec.serves(wanted) && engines_[i]["state"] != "failed" &&
                (wanted == role || !spec.is_remote() || (role == Role::slow && wanted == Role::small)))
                return i;
        if (role == Role::embedding)
            break;
    }
    return std::nullopt;
}

const std::pair<const JobId, Pool::Job>* Pool::least_important() const {
    const std::pair<const JobId, Job>* least = nullptr;
    std::size_t count = 0;
    for (const auto& entry : jobs_)
        if (!entry.second.errand.is_urgent) {
            ++count;
            if (least == nullptr || entry.second.errand.importance <= least->second.errand.importance)
                least = &entry;
        }
    return count >= settings_.queue ? least : nullptr;
}

bool Pool::has_room_for(float importance) const {
    const auto* least = least_important();
    return importance >= settings_.style->least_importance &&
           (least == nullptr || least->second.errand.importance < importance);
}

JobId Pool::ask(Errand errand) {
    if (const auto* least = errand.is_urgent ? nullptr : least_important()) {
        const auto hear = least->second.errand.hear;
        drop(least->first, "shed");
        hear({{"done", true}, {"error", "it was shed"}});
    }
    const std::size_t engine = engine_for(errand.role).value();
    Json job = std::exchange(errand.job, {});
    job.update({{"importance", errand.importance},
                {"urgent", errand.is_urgent},
                {"owner", fmt::format("{} {}", job.contains("options") ? "choice" : "words", errand.person)},
                {"threads", settings_.threads_for(errand.importance)},
                {"seed", ++last_id_}});
    orders_.push_back({engine, last_id_, errand.importance + (errand.is_urgent ? 1.0F : 0.0F), text_of(job)});
    const Json state{{"kind", errand.kind},
                     {"person", errand.person},
                     {"importance", errand.importance},
                     {"engine", engine},
                     {"options", job.value("options", Json::array())},
                     {"text", ""}};
    jobs_[last_id_] = {std::move(errand), engine, Timer::now(), state};
    return last_id_;
}

void Pool::retire(JobId id, const std::string& outcome) {
    constexpr std::size_t most_kept = 24;
    Job job = std::move(jobs_.extract(id).mapped());
    job.state.update({{"job", id}, {"outcome", outcome}, {"latency_ms", milliseconds_since(job.began)}});
    job.state.erase("vectors");
    count(outcome);
    record_.push_front(std::move(job.state));
    // Others' choices would soon push out what the player has come to look at.
    for (auto entry = record_.end(); record_.size() > most_kept;)
        if (--entry;
            (*entry)["kind"] != "line" || entry - record_.begin() < 1 ||
            std::count_if(record_.begin(), entry, [](const Json& one) { return one["kind"] == "line"; }) >= 4)
            entry = record_.erase(entry);
}

void Pool::drop(JobId id, const std::string& outcome) {
    if (const auto job = jobs_.find(id); job != jobs_.end()) {
        orders_.push_back({job->second.engine, id});
        retire(id, outcome);
    }
}

void Pool::drop_all(const std::string& outcome) {
    while (!jobs_.empty())
        drop(jobs_.begin()->first, outcome);
}

void Pool::flush() {
    std::array<std::vector<Worker::Order>, 2> sorted;
    for (Worker::Order& order : std::exchange(orders_, {}))
        sorted[settings_.engines[order.engine].is_remote()].push_back(std::move(order));
    if (!sorted[0].empty())
        local_.post(std::move(sorted[0]));
    if (!sorted[1].empty())
        remote_.post(std::move(sorted[1]));
}

void Pool::warn(std::size_t engine, const Json& text) {
    link_.warn(fmt::format("the {} model: {}", engines_[engine]["roles"].back().get<std::string>(),
                           text.is_string() ? text.get<std::string>() : text_of(text)));
}

void Pool::take(const Report& report) {
    const Json& news = report.news;
    if (report.job == 0) {
        engines_[report.engine].update(news);
        for (const char* key : {"error", "warning"})
            if (news.contains(key))
                warn(report.engine, news[key]);
        return;
    }
    const auto found = jobs_.find(report.job);
    if (found == jobs_.end() || link_.was_loaded())
        return;
    Job& job = found->second;
    if (const Json piece = news.value("piece", Json()); piece.is_string() && job.state["text"].is_string()) {
        job.state["text"].get_ref<std::string&>() += piece.get_ref<const std::string&>();
        job.state.emplace("first_token_ms", milliseconds_since(job.began));
    } else if (job.state.update(news); !news.contains("done")) {
        return;
    }
    // It may drop the job.
    const auto hear = job.errand.hear;
    const Json state = news.contains("done") ? job.state : Json{{"text", job.state["text"]}};
    if (news.contains("error"))
        warn(report.engine, news["error"]);
    if (news.contains("done"))
        retire(report.job, news.contains("error") ? "failed" : "answered");
    try {
        hear(state);
    } catch (const Json::exception& fault) {
        warn(report.engine, std::string("its plug-in's report makes no sense: ") + fault.what());
        drop(report.job, "failed");
        hear({{"done", true}, {"error", "its plug-in's report makes no sense"}});
    }
}

void Pool::deliver(std::string_view only) {
    for (Report& report : mailbox_.take())
        undelivered_.push_back(std::move(report));
    for (Report& report : std::exchange(undelivered_, {}))
        if (const auto job = jobs_.find(report.job);
            only.empty() || job == jobs_.end() || job->second.errand.kind == only)
            take(report);
        else
            undelivered_.push_back(std::move(report));
}

void Pool::wait_until(Timer::time_point limit) {
    flush();
    grant(limit);
    mailbox_.wait_until(limit);
    grant({});
}

Json Pool::report() const {
    Json queue = Json::array();
    for (const auto& [id, job] : jobs_)
        queue.push_back({{"job", id},
                         {"kind", job.errand.kind},
                         {"person", job.errand.person},
                         {"importance", job.errand.importance},
                         {"waited_ms", milliseconds_since(job.began)}});
    return {{"budget",
             {{"memory_mb", settings_.memory_mb},
              {"style", settings_.style->name},
              {"threads", settings_.threads},
              {"queue", settings_.queue},
              {"sliced", settings_.is_sliced}}},
            {"engines", engines_},
            {"queue", queue},
            {"outcomes", outcomes_},
            {"recent", record_}};
}

} // namespace kith::models
