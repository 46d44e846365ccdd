/// The weather, as a function of the seed and the hour. It has no state, so a day that is drawn ahead or
/// settled late meets the same rain as one that is lived.
#pragma once

#include "world/time/clock.hpp"

namespace kith {

struct WeatherKindSpec {
    float temperature_c = 0;
};

struct WeatherSpec {
    int spell_hours = 6;
    float variation_c = 3;
    Table<WeatherKindSpec> kinds;
};

void describe(Fields<WeatherKindSpec>& fields);
void describe(Fields<WeatherSpec>& fields);

struct Weather {
    std::size_t kind = 0;
    float temperature_c = 0;
};

class Climate {
public:
    Climate() = default;
    Climate(const WeatherSpec& spec, const Table<SeasonSpec>& seasons, const Vocabulary& vocabulary);

    Weather at(Minute minute, const Clock& clock, std::uint64_t seed) const;

private:
    struct Season {
        float temperature_c = 0;
        float swing_c = 0;
        std::vector<float> chances_so_far; ///< By kind, summed, ending at 1.
    };

    std::uint32_t spell_hours_ = 1;
    float variation_c_ = 0;
    std::vector<float> warmth_by_kind_c_;
    std::array<float, 24> warmth_by_hour_{};
    std::vector<Season> seasons_;
};

} // namespace kith
