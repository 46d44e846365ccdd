#include "cli/agenda.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::cli {
namespace {

Time end_of(const Options& options, const Moment& start, double usual_days, const Session& session) {
    if (options.ticks)
        return {Time::Kind::tick, start.tick + *options.ticks};
    const std::optional<double> days =
        options.years ? *options.years * session.query("clock")["year_days"].get<double>() : options.days;
    if (const std::optional<int> until = minute_of_day(options.until)) {
        const auto minutes = static_cast<std::int64_t>(std::ceil(days.value_or(0) * minutes_per_day));
        return Time{Time::Kind::time_of_day, *until}.from({.minute = start.minute + minutes});
    }
    if (options.is_realtime && !days)
        return {Time::Kind::tick, never};
    return {Time::Kind::tick, start.tick + ticks_in_days(days.value_or(usual_days), session)};
}

} // namespace

Agenda::Agenda(Session& session, const Options& options, const Starts& starts, double usual_days)
    : session_(session), scenario_(options.scenario), end_(end_of(options, starts.run, usual_days, session)),
      is_inspected_(options.is_inspected) {
    Json errors = Json::array();
    if (!scenario_.empty())
        cues_ = read_scenario(scenario_, errors);
    if (!errors.empty())
        throw Failure(lines_of(errors));
    queue_cues(starts.scenario);
    reckon();
}

void Agenda::queue_cues(const Moment& start) {
    const std::int64_t now = moment_of(session_).tick;
    std::int64_t passed = 0;
    for (std::size_t i = cues_.size(); i-- > 0;) {
        const Time time = cues_[i].time = cues_[i].time.from(start);
        // In a new world, a time before the start means the start.
        if (now > 0 && tick_of(time, session_) < now)
            ++passed;
        else
            queues_[time.kind == Time::Kind::tick ? 0 : 1].cues.push_back(i);
    }
    for (Queue& queue : queues_)
        std::stable_sort(queue.cues.begin(), queue.cues.end(), [&](std::size_t a, std::size_t b) {
            return cues_[a].time.number > cues_[b].time.number;
        });
    if (passed > 0)
        print_error(
            fmt::format("{}: left out {} whose time has passed", scenario_, counted(passed, "command")));
}

void Agenda::reckon(Queue& queue) const {
    queue.due = queue.cues.empty()
                    ? never
                    : std::max<std::int64_t>(tick_of(cues_[queue.cues.back()].time, session_), 0);
}

void Agenda::reckon() {
    last_tick_ = tick_of(end_, session_);
    for (Queue& queue : queues_)
        reckon(queue);
}

std::optional<Json> Agenda::play_next(std::int64_t now) {
    if (next_cue_tick() > now)
        return std::nullopt;
    // Those that fall on one tick keep the order in which they were written.
    auto& [by_tick, by_calendar] = queues_;
    const bool is_by_tick = by_tick.due != by_calendar.due ? by_tick.due < by_calendar.due
                                                           : by_tick.cues.back() < by_calendar.cues.back();
    std::vector<std::size_t>& waiting = (is_by_tick ? by_tick : by_calendar).cues;
    const Cue& cue = cues_[waiting.back()];
    waiting.pop_back();
    try {
        Json receipt = session_.command(cue.command);
        repeats_ += receipt.contains("repeated") ? 1 : 0;
        reckon();
        return receipt;
    } catch (const Failure& refusal) {
        if (!is_inspected_)
            throw Failure(cue.where + ": " + refusal.what());
        print_error(cue.where + ": " + refusal.what());
        reckon();
        return Json::object();
    }
}

void Agenda::rewind() {
    queues_ = {};
    queue_cues({}); // Their times are no longer relative.
}

void Agenda::report_repeats() const {
    if (repeats_ > 0)
        print_error(fmt::format("{}: left out {} that the world has had already; a new 'key' gives one again",
                                scenario_, counted(repeats_, "command")));
}

} // namespace kith::cli
