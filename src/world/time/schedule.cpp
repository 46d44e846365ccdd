#include "world/time/schedule.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

std::vector<std::size_t> days_of(const BlockSpec& block, std::string_view owner, const ClockSpec& clock,
                                 const Vocabulary& vocabulary) {
    std::vector<std::string_view> names;
    std::vector<std::size_t> days;
    names.reserve(clock.weekdays.size());
    for (const Text& name : clock.weekdays)
        names.emplace_back(name.text);
    for (std::size_t day = 0; block.days.empty() && day < std::max<std::size_t>(names.size(), 1); ++day)
        days.push_back(day);
    for (const Text& name : block.days)
        if (const auto day = vocabulary.find(name, names, "clock.weekdays",
                                             fmt::format("'{}' falls on the unknown weekday", owner)))
            days.push_back(*day);
    return days;
}

} // namespace

void describe(Fields<BlockSpec>& fields) {
    fields.add("from", &BlockSpec::from, "A time of day, such as `8:30`.").required();
    fields.add("to", &BlockSpec::to, "One that is earlier than `from` is on the next day.").required();
    fields.add("activity", &BlockSpec::activity, "Actions of this activity appeal more meanwhile.")
        .required();
    fields.add("days", &BlockSpec::days, "The weekdays on which it begins; by default all.");
}

void describe(Fields<ScheduleSpec>& fields) {
    fields.add("spread", &ScheduleSpec::spread_minutes, "Each person keeps it up to this much early or late.")
        .unit("minutes")
        .range(0, 720);
    fields.add("blocks", &ScheduleSpec::blocks, "Where two overlap the later one holds. The rest is `free`.");
}

Schedule::Schedule(const Entry<ScheduleSpec>& spec, const ClockSpec& clock, const Vocabulary& vocabulary)
    : week_(std::clamp<std::size_t>(clock.weekdays.size(), 1, 31) * minutes_per_day) {
    for (const auto& [name, block] : spec.value.blocks) {
        const auto activity = vocabulary.find(block.activity, vocabulary.activities, "activities",
                                              fmt::format("'{}' is for the unknown activity", name.text));
        const int from = vocabulary.minute_of_day(block.from, 0);
        const int to = vocabulary.minute_of_day(block.to, 0);
        const int end = to > from ? to : to + minutes_per_day;
        for (const std::size_t day : days_of(block, name.text, clock, vocabulary))
            for (int minute = from; activity && minute < end; ++minute)
                week_[(day * minutes_per_day + minute) % week_.size()].activity = ActivityId(*activity);
    }
    // Twice round, since the week's last block may run on into its first.
    for (std::size_t i = 2 * week_.size(); i-- > 0;) {
        Cell& cell = week_[i % week_.size()];
        const Cell& next = week_[(i + 1) % week_.size()];
        cell.next = cell.activity != next.activity ? next.activity : next.next;
        cell.minutes_left =
            cell.activity != next.activity ? 1 : std::min(next.minutes_left + 1, minutes_per_day);
    }
}

ScheduleBlock Schedule::block_at(Minute minute, const Clock& clock) const {
    if (week_.empty())
        return {free_time, minute + minutes_per_day};
    const Minute cyclic = minute < 0 ? minute + static_cast<Minute>(week_.size()) : minute;
    const Cell cell = week_[clock.weekday_at(cyclic) * minutes_per_day + cyclic % minutes_per_day];
    return {cell.activity, minute + cell.minutes_left, cell.next};
}

ScheduleBlock Schedule::at(Minute minute, const Clock& clock, ActivityId duty, int commute_minutes) const {
    const ScheduleBlock block = block_at(minute, clock);
    if (block.activity != free_time || block.next != duty)
        return block;
    const Minute sets_out = block.ends - commute_minutes;
    return minute >= sets_out ? block_at(block.ends, clock) : ScheduleBlock{free_time, sets_out, duty};
}

bool Schedule::has(ActivityId activity) const {
    return std::any_of(week_.begin(), week_.end(), [&](Cell cell) { return cell.activity == activity; });
}

} // namespace kith
