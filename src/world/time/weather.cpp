#include "world/time/weather.hpp"

#include <fmt/core.h>

#include <numeric>

namespace kith {

void describe(Fields<WeatherKindSpec>& fields) {
    fields.add("temperature", &WeatherKindSpec::temperature_c, "What it adds to the season's.")
        .unit("°C")
        .range(-300, 300);
}

void describe(Fields<WeatherSpec>& fields) {
    fields.add("spell", &WeatherSpec::spell_hours, "How long one kind lasts before the next is drawn.")
        .unit("hours")
        .range(1, 10000);
    fields.add("variation", &WeatherSpec::variation_c, "How much warmer or colder a spell may be by chance.")
        .unit("°C")
        .range(0, 300);
    fields.add("kinds", &WeatherSpec::kinds, "The values of `weather.kind`.");
}

Climate::Climate(const WeatherSpec& spec, const Table<SeasonSpec>& seasons, const Vocabulary& vocabulary)
    : spell_hours_(spec.spell_hours), variation_c_(spec.variation_c) {
    constexpr int warmest_hour = 15;
    for (int hour = 0; hour < 24; ++hour)
        warmth_by_hour_[hour] = static_cast<float>(cosine((hour - warmest_hour) * pi / 12));
    for (const auto& [name, kind] : spec.kinds)
        warmth_by_kind_c_.push_back(kind.temperature_c);

    for (const auto& [name, season] : seasons) {
        std::vector<float> chances(spec.kinds.size());
        const std::string claim = fmt::format("'{}' has the unknown weather", name.text);
        for (const auto& [kind, chance] : season.weather)
            if (const auto index = vocabulary.find(kind, names_of(spec.kinds), "weather.kinds", claim))
                chances[*index] = chance;
        std::partial_sum(chances.begin(), chances.end(), chances.begin());
        const float total = chances.empty() ? 0 : chances.back();
        for (float& chance : chances)
            chance = total > 0 ? chance / total : 1;
        seasons_.push_back({season.temperature_c, season.swing_c, std::move(chances)});
    }
}

Weather Climate::at(Minute minute, const Clock& clock, std::uint64_t seed) const {
    if (seasons_.empty())
        return {0, SeasonSpec().temperature_c};
    const Season& season = seasons_[clock.season_at(minute)];
    const auto hour = static_cast<std::uint32_t>(minute / 60);
    Random random(seed, 0, "weather", hour / spell_hours_);

    Weather weather{0, season.temperature_c + season.swing_c * warmth_by_hour_[hour % 24] +
                           random.between(-variation_c_, variation_c_)};
    if (!warmth_by_kind_c_.empty()) {
        for (const float roll = random.unit(); roll >= season.chances_so_far[weather.kind];)
            ++weather.kind;
        weather.temperature_c += warmth_by_kind_c_[weather.kind];
    }
    return weather;
}

} // namespace kith
