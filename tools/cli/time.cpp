#include "cli/time.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace kith::cli {

Moment moment_of(const Session& session) {
    const Json clock = session.query("clock");
    const std::int64_t tick = clock["tick"];
    const std::int64_t minute = (clock["day"].get<std::int64_t>() - 1) * minutes_per_day +
                                minute_of_day(clock["time"].get<std::string>()).value_or(0);
    return {tick, tick_of({Time::Kind::minute, minute}, session) < tick ? minute + 1 : minute};
}

Time Time::from(const Moment& start) const {
    if (kind == Kind::start)
        return {Kind::tick, start.tick};
    if (kind == Kind::time_of_day)
        return {Kind::minute,
                start.minute + (number - start.minute % minutes_per_day + minutes_per_day) % minutes_per_day};
    return *this;
}

std::int64_t tick_of(const Time& time, const Session& session) {
    if (time.kind == Time::Kind::tick)
        return time.number;
    return session.query(fmt::format("clock/{}/{}:{:02}", time.number / minutes_per_day + 1,
                                     time.number % minutes_per_day / 60, time.number % 60))["tick"];
}

std::int64_t ticks_in_days(double days, const Session& session) {
    // The engine keeps its ratio in whole thousandths.
    const double ratio_thousandths = std::round(session.query("clock")["ratio"].get<double>() * 1000);
    return static_cast<std::int64_t>(
        std::ceil(days * 86'400'000 * KITH_TICKS_PER_SECOND / ratio_thousandths));
}

std::optional<int> minute_of_day(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || text.size() != colon + 3)
        return std::nullopt;
    const auto hours = whole_number(text.substr(0, colon), 0, 23);
    const auto minutes = whole_number(text.substr(colon + 1), 0, 59);
    return hours && minutes ? std::optional(static_cast<int>(*hours * 60 + *minutes)) : std::nullopt;
}

std::optional<std::int64_t> whole_number(std::string_view text, std::int64_t low, std::int64_t high) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_sound =
        error == std::errc() && end == text.data() + text.size() && number >= low && number <= high;
    return is_sound ? std::optional(number) : std::nullopt;
}

} // namespace kith::cli
