/// Timed commands, from a YAML list:
///
///     - {day: 1, at: "8:00", command: emit, fact: shot_at, subject: Ada Lovell}
#pragma once

#include "cli/session.hpp"

namespace kith::cli {

/// Turns times into ticks, for a world that has not yet run.
class Calendar {
public:
    explicit Calendar(const Session& session);

    std::int64_t ticks_in_days(double days) const;
    /// Below zero for a time before the start.
    std::int64_t tick_at(std::int64_t day, int minute) const;
    /// The first tick at that time of day which is not before `earliest`.
    std::int64_t next(int minute, std::int64_t earliest) const;

private:
    std::int64_t start_minute_;
    std::int64_t ratio_thousandths_;
};

/// From `H:MM`.
std::optional<int> minute_of_day(std::string_view text);

struct Cue {
    std::int64_t tick = 0;
    std::string where;
    Json command;
};

/// Whether it is a YAML file that lists commands.
bool is_scenario(const std::string& file);

/// In order of time. Faulty entries go to `errors`, in the form of a world's report.
std::vector<Cue> read_scenario(const std::string& file, const Calendar& calendar, Json& errors);

} // namespace kith::cli
