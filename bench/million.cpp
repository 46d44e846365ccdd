/// The `million` scene: the city of `frame` with ten times the people, and the same number steered.
#include "bustle.hpp"

#include <fmt/core.h>

namespace kith::bench {
namespace {

struct RushFigures : BustleFigures {
    double population = 0;
    double founding_s = 0;
    double peak_mb = 0;
};

RushFigures rush_with(std::uint32_t population) {
    std::unique_ptr<Simulation> city;
    const double founding_s = seconds_for([&] { city = found_rush_city({.population = population}); });
    run_to_the_rush(*city);
    Bustle bustle(*city);
    return {measure_a_minute(*city, bustle), static_cast<double>(city->world().people.size()), founding_s,
            peak_mb()};
}

} // namespace

Report million_scene() {
    const RushFigures small = rush_with(100'000);
    const RushFigures large = rush_with(asked_population(1'000'000));
    Report report{"a city of 100,000", mean(small.step_ms) / mean(large.step_ms)};
    const auto add = [&](std::string key, const auto& read) {
        report.figures.push_back({std::move(key), read(large), read(small)});
    };
    add("population", [](const RushFigures& of) { return of.population; });
    add("step_mean_ms", [](const RushFigures& of) { return mean(of.step_ms); });
    add("step_p99_ms", [](const RushFigures& of) { return percentile(of.step_ms, 0.99); });
    add("step_max_ms", [](const RushFigures& of) { return percentile(of.step_ms, 1); });
    add("peak_mb", [](const RushFigures& of) { return of.peak_mb; });
    add("founding_s", [](const RushFigures& of) { return of.founding_s; });
    add("steered", [](const RushFigures& of) { return of.steered; });
    add("walking", [](const RushFigures& of) { return of.walking; });
    for (std::size_t tier = 0; tier < tier_count; ++tier)
        add(fmt::format("tier_{}", tier), [&](const RushFigures& of) { return of.tiers.at(tier); });
    return report;
}

} // namespace kith::bench
