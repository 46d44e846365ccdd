#include "cli/event_log.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

namespace kith::cli {

EventLog::EventLog(const Session& session, std::string path, bool appends)
    : session_(session), path_(std::move(path)) {
    if (path_.empty())
        return;
    file_.open(path_, std::ios::binary | (appends ? std::ios::app : std::ios::trunc));
    if (!file_)
        throw cannot_write(path_);
    if (session.query("clock")["tick"] > 0)
        next_ = session.query(fmt::format("facts/{}", INT64_MAX))["next"];
}

void EventLog::copy() {
    if (path_.empty())
        return;
    const Json answer = session_.query(fmt::format("facts/{}", next_));
    const std::size_t next = answer["next"];
    // Loading a save in the inspector may have taken the world back.
    if (const std::size_t lost = next - std::min(next_, next) - answer["facts"].size(); lost > 0)
        print_error(fmt::format(
            "{}: {} facts were forgotten before they could be written; raise 'limits.facts'", path_, lost));
    write(answer["facts"]);
    next_ = next;
}

void EventLog::finish() {
    if (path_.empty())
        return;
    copy();
    write(session_.query("facts/unsettled")["facts"]);
}

void EventLog::write(const Json& facts) {
    for (const Json& fact : facts)
        file_ << text_of(fact) << '\n';
    if (!facts.empty() && !file_.flush())
        throw cannot_write(path_);
}

} // namespace kith::cli
