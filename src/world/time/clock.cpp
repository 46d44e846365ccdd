#include "world/time/clock.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {

void describe(Fields<SeasonSpec>& fields) {
    fields.add("days", &SeasonSpec::days, "Its length.").unit("days").range(1, 1000);
    fields.add("temperature", &SeasonSpec::temperature_c, "The mean.").unit("°C").range(-300, 300);
    fields
        .add("swing", &SeasonSpec::swing_c, "How far afternoons rise above the mean, and nights fall below.")
        .unit("°C")
        .range(0, 300);
    fields.add("weather", &SeasonSpec::weather, "How often each kind of weather comes, against the others.")
        .range(0, 1e6);
}

void describe(Fields<ClockSpec>& fields) {
    fields.where(&ClockSpec::where);
    fields.add("ratio", &ClockSpec::ratio, "Calendar seconds for each second that a body walks.")
        .range(0.1, 240);
    fields.add("start", &ClockSpec::start, "The time of day at which the world begins, such as `4:00`.");
    fields.add("season", &ClockSpec::season, "The season in which it begins; by default the first.");
    fields.add("weekday", &ClockSpec::weekday, "The weekday on which it begins; by default the first.");
    fields.add("weekdays", &ClockSpec::weekdays, "The names of the days of a week, up to 31.");
}

void describe(Fields<ClockSetting>& fields) {
    fields.add("tick", &ClockSetting::tick, "When it was set.");
    fields.add("minute", &ClockSetting::minute, "To what, from the first midnight.").unit("minutes");
    fields.add("held", &ClockSetting::is_held, "Whether it stays there.");
}

Clock::Clock(const ClockSpec& spec, const Table<SeasonSpec>& seasons, const Vocabulary& vocabulary)
    : ratio_thousandths_(std::llround(spec.ratio * 1000)),
      hours_per_tick_(static_cast<float>(ratio() / (3600 * ticks_per_second))),
      start_(vocabulary.minute_of_day(spec.start, 0) % minutes_per_day) {
    constexpr std::size_t longest_week = 31;
    std::vector<std::string_view> weekdays;
    weekdays.reserve(spec.weekdays.size());
    for (const Text& name : spec.weekdays)
        weekdays.emplace_back(name.text);
    if (weekdays.size() > longest_week)
        vocabulary.diagnostics().error(spec.weekdays[0].where,
                                       fmt::format("a week has {} days", weekdays.size()),
                                       fmt::format("name at most {}", longest_week));
    days_in_week_ = std::clamp<std::size_t>(weekdays.size(), 1, longest_week);
    first_weekday_ =
        vocabulary.find(spec.weekday, weekdays, "clock.weekdays", "the clock begins on the unknown weekday")
            .value_or(0);

    const auto first_season =
        vocabulary.find(spec.season, names_of(seasons), "seasons", "the clock begins in the unknown season");
    if (!seasons.empty())
        seasons_by_day_.clear();
    for (std::size_t season = 0; season < seasons.size(); ++season) {
        if (season == first_season)
            first_day_of_year_ = seasons_by_day_.size();
        seasons_by_day_.insert(seasons_by_day_.end(), seasons[season].value.days, season);
    }
}

ClockSetting Clock::game_setting_at(Tick tick) const {
    const auto later =
        std::partition_point(settings_.begin(), settings_.end(),
                             [&](const ClockSetting& setting) { return setting.tick <= tick; });
    if (later == settings_.begin())
        return {0, start_};
    const ClockSetting& setting = later[-1];
    return {setting.is_held ? tick : setting.tick, setting.minute, setting.is_held};
}

std::optional<int> Clock::read_time_of_day(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || text.size() != colon + 3)
        return std::nullopt;
    const auto hour = read_exactly<unsigned>(text.substr(0, colon));
    const auto minute = read_exactly<unsigned>(text.substr(colon + 1));
    return hour && minute && *hour < 24 && *minute < 60 ? std::optional<int>(*hour * 60 + *minute)
                                                        : std::nullopt;
}

std::string Clock::time_of_day(Minute minute) {
    return fmt::format("{:02}:{:02}", minute / 60 % 24, minute % 60);
}

} // namespace kith
