/// The calendar, as a function of the tick. Bodies move in ticks; days pass `ratio` times faster.
#pragma once

#include "world/view/vocabulary.hpp"

namespace kith {

constexpr int minutes_per_day = 24 * 60;

struct SeasonSpec {
    int days = 28;
    float temperature_c = 12;
    float swing_c = 5;
    Table<float> weather;
};

struct ClockSpec {
    double ratio = 10;
    Text start;
    Text season;
    Text weekday;
    std::vector<Text> weekdays;
    Where where;
};

void describe(Fields<SeasonSpec>& fields);
void describe(Fields<ClockSpec>& fields);

using Minute = std::int64_t; ///< From the midnight before the world began.

/// The game's word on what time it is.
struct ClockSetting {
    Tick tick = 0;
    Minute minute = 0;
    bool is_held = false; ///< The calendar stays at that minute until it is set again.
};

void describe(Fields<ClockSetting>& fields);

class Clock {
public:
    Clock() = default;
    Clock(const ClockSpec& spec, const Table<SeasonSpec>& seasons, const Vocabulary& vocabulary);

    /// From each setting's tick onwards the calendar runs from its minute. They are oldest first.
    void follow(std::vector<ClockSetting> settings) { settings_ = std::move(settings); }

    Minute minute_at(Tick tick) const {
        const ClockSetting setting = setting_at(tick);
        return setting.minute + (tick - setting.tick) * ratio_thousandths_ / per_minute;
    }
    /// The first tick of a minute, as the clock is set at `now`. A held clock is taken to run from `now`.
    Tick tick_at(Minute minute, Tick now) const {
        const ClockSetting setting = setting_at(now);
        return setting.tick +
               ((minute - setting.minute) * per_minute + ratio_thousandths_ - 1) / ratio_thousandths_;
    }
    bool is_held_at(Tick tick) const { return setting_at(tick).is_held; }
    float hours_in(Tick ticks) const { return static_cast<float>(ticks) * hours_per_tick_; }
    Tick ticks_in(float minutes) const { return static_cast<Tick>(minutes / 60 / hours_per_tick_) + 1; }
    double ratio() const { return static_cast<double>(ratio_thousandths_) / 1000; }

    std::size_t weekday_at(Minute minute) const { return (day_of(minute) + first_weekday_) % days_in_week_; }
    std::size_t season_at(Minute minute) const {
        return seasons_by_day_[(day_of(minute) + first_day_of_year_) % seasons_by_day_.size()];
    }

    std::uint32_t days_in_year() const { return static_cast<std::uint32_t>(seasons_by_day_.size()); }
    /// From 0. A year begins with the first season.
    std::uint32_t year_at(Minute minute) const {
        return (day_of(minute) + first_day_of_year_) / days_in_year();
    }
    static std::uint32_t day_of(Minute minute) {
        return static_cast<std::uint32_t>(minute / minutes_per_day);
    }
    static std::string time_of_day(Minute minute);                     ///< "14:10"
    static std::optional<int> read_time_of_day(std::string_view text); ///< In minutes from midnight.

private:
    static constexpr std::int64_t per_minute = 60 * ticks_per_second * 1000;

    ClockSetting setting_at(Tick tick) const {
        return settings_.empty() ? ClockSetting{0, start_} : game_setting_at(tick);
    }
    ClockSetting game_setting_at(Tick tick) const;

    std::vector<ClockSetting> settings_;
    std::int64_t ratio_thousandths_ = 1000; ///< Whole, so that minutes and ticks convert exactly.
    float hours_per_tick_ = 1;
    Minute start_ = 0;
    std::uint32_t days_in_week_ = 1;
    std::uint32_t first_weekday_ = 0;
    std::uint32_t first_day_of_year_ = 0;
    std::vector<std::uint16_t> seasons_by_day_{0};
};

} // namespace kith
