/// Setting the calendar, and skipping time.

#include "content/words.hpp"
#include "world/directing/directing.hpp"
#include "world/life/tiering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

struct SetClock {
    std::optional<std::string> time;
    std::optional<std::uint32_t> day;
    bool is_held = false;
};

void describe(Fields<SetClock>& fields) {
    fields.add("time", &SetClock::time,
               "Of day: `22:30`, or hours such as 22.5, cut to the minute. By default it stays as it is.");
    fields
        .add("to_day", &SetClock::day,
             "From 1. By default, the first on which that time is not more than an hour ago.")
        .range(1, 1e6);
    fields.add("held", &SetClock::is_held, "Whether the calendar then stands still until it is set again.");
}

std::optional<int> minute_of_day(const std::string& time) {
    const std::optional<double> hours = read_number(time);
    if (hours && *hours >= 0 && *hours < 24)
        return static_cast<int>(*hours * 60);
    return Clock::read_time_of_day(time);
}

Minute minute_meant(const SetClock& command, std::optional<int> time_of_day, Minute now) {
    constexpr Minute largest_correction = 60;
    const Minute time = time_of_day.value_or(now % minutes_per_day);
    if (command.day)
        return (*command.day - 1) * Minute{minutes_per_day} + time;
    const Minute earliest = std::max<Minute>(now - largest_correction, 0);
    return earliest + (time - earliest % minutes_per_day + minutes_per_day) % minutes_per_day;
}

Reply apply(const SetClock& command, World& world, Outbox&) {
    const std::optional<int> time = command.time ? minute_of_day(*command.time) : std::nullopt;
    if (command.time && !time)
        return {Outcome::malformed,
                fmt::format("'{}' is not a time of day; write hours and minutes from 0:00 to 23:59",
                            *command.time)};
    Clock& clock = world.rules.clock;
    const Minute before = clock.minute_at(world.now);
    const Minute after = minute_meant(command, time, before);
    const bool changes_hold = command.is_held != clock.is_held_at(world.now);
    if (after == before && !changes_hold)
        return {};

    Direction& direction = world.direction;
    add_to_history(direction.clock, {world.now, after, command.is_held});
    clock.follow(direction.clock);
    if (world.civil != nullptr)
        world.civil->note_clock(after - before);
    // A game that keeps its own time corrects ours often, and small corrections need not disturb anyone.
    direction.clock_drift += after - before;
    const auto is_large = [&](Minute minutes) {
        return static_cast<float>(std::abs(minutes)) >= world.pack.limits.rule_minutes;
    };
    if (is_large(direction.clock_drift) && !is_large(after - before))
        world.news.warn(
            "the game's clock runs at another rate than the pack's, so meals and walks do not fit "
            "the day; set 'clock.ratio' to the game's");
    if (changes_hold || is_large(direction.clock_drift)) {
        direction.clock_drift = 0;
        reconsider_plans(world);
    }
    return {};
}

struct Skip {
    double hours = 0;
    bool is_abridged = false;
};

void describe(Fields<Skip>& fields) {
    fields.add("hours", &Skip::hours, "Of the calendar, as it runs when not held. 0 ends a skip under way.")
        .range(0, 1e6)
        .required();
    fields.add("abridged", &Skip::is_abridged,
               "People follow the pack's `routine`, and their needs stand still. It is many times quicker.");
}

struct Skipping {
    Tick ticks = 0;
};

void describe(Fields<Skipping>& fields) {
    fields.add("ticks", &Skipping::ticks, "How many to run, in one step or in several.");
}

Reply apply(const Skip& command, World& world, Outbox& outbox) {
    if (command.hours == 0 && world.tiers.skips_until == 0)
        return Reply::of(Skipping());
    constexpr double most_lived_hours = 366 * 24;
    if (!command.is_abridged && command.hours > most_lived_hours)
        return {Outcome::malformed,
                fmt::format("'hours' is over {}; skip less, or set 'abridged'", most_lived_hours)};
    if (command.is_abridged && world.rules.routine.empty())
        return {Outcome::refused,
                "the pack has no 'routine' to abridge days by; write one, or extend 'society'"};
    const double seconds = command.hours * 3600 / world.rules.clock.ratio();
    const Skipping receipt{std::max<Tick>(std::llround(seconds * ticks_per_second), 1)};
    if (receipt.ticks > last_tick - world.now)
        return {Outcome::refused, "that would run past the last tick; skip less"};
    begin_skip(world, receipt.ticks, command.is_abridged, outbox);
    return Reply::of(receipt);
}

} // namespace

void add_time_commands(Door& door) {
    door.add<SetClock>("set_clock", "Sets the calendar. No time passes: needs and wages go by ticks.");
    door.add<Skip>("skip", "Steers nobody for a while, so that it runs at the cost of the far tiers. The "
                           "receipt has its `ticks`.");
}

} // namespace kith
