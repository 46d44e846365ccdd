/// Times as users write them. Only the world can turn them into ticks, since a command may set its clock.
#pragma once

#include "cli/session.hpp"

namespace kith::cli {

constexpr std::int64_t minutes_per_day = 24 * 60;
constexpr std::int64_t never = INT64_MAX;

struct Moment {
    std::int64_t tick = 0;
    std::int64_t minute = 0; ///< The first to begin at or after it, counted from the midnight before day 1.
};

Moment moment_of(const Session& session);

struct Time {
    enum class Kind : std::uint8_t { start, time_of_day, tick, minute };
    Kind kind = Kind::start;
    std::int64_t number = 0;

    /// As a tick or a minute, for a run that begins at `start`.
    Time from(const Moment& start) const;
};

/// Of a tick or a minute, as the clock is set now.
std::int64_t tick_of(const Time& time, const Session& session);
std::int64_t ticks_in_days(double days, const Session& session);

/// From `H:MM`.
std::optional<int> minute_of_day(std::string_view text);
std::optional<std::int64_t> whole_number(std::string_view text, std::int64_t low, std::int64_t high);

} // namespace kith::cli
