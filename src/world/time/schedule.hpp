/// Schedule templates: what a person means to be doing at each minute of the week.
#pragma once

#include "world/time/clock.hpp"

namespace kith {

/// The activities that every world has, ahead of the pack's own.
constexpr ActivityId free_time{0};
constexpr ActivityId idling{1};
constexpr ActivityId travelling{2};
constexpr std::array<std::string_view, 3> built_in_activities{"free", "idle", "travel"};

struct BlockSpec {
    Text from;
    Text to;
    Text activity;
    std::vector<Text> days;
};

struct ScheduleSpec {
    int spread_minutes = 30;
    Table<BlockSpec> blocks;
};

void describe(Fields<BlockSpec>& fields);
void describe(Fields<ScheduleSpec>& fields);

struct ScheduleBlock {
    ActivityId activity = free_time;
    Minute ends = 0;
    ActivityId next = free_time;
};

class Schedule {
public:
    Schedule() = default; ///< Always free.
    Schedule(const Entry<ScheduleSpec>& spec, const ClockSpec& clock, const Vocabulary& vocabulary);

    /// Free time gives way to `duty` `commute_minutes` early, so that the person gets there in time.
    ScheduleBlock at(Minute minute, const Clock& clock, ActivityId duty = {}, int commute_minutes = 0) const;

    bool has(ActivityId activity) const;

private:
    struct Cell {
        ActivityId activity = free_time;
        std::uint16_t minutes_left = minutes_per_day;
        ActivityId next = free_time;
    };

    ScheduleBlock block_at(Minute minute, const Clock& clock) const;

    std::vector<Cell> week_; ///< By minute.
};

} // namespace kith
