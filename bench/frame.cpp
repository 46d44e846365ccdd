/// The `frame` scene: Kith's whole step for a city, against DetourCrowd moving only its steered walkers.
#include "detour_crowd.hpp"
#include "rush_hour.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::bench {
namespace {

constexpr int measured_s = 60;

std::vector<Trip> steered_trips(const World& world) {
    std::vector<Trip> trips;
    for (std::size_t id = 0; id < world.people.size(); ++id)
        if (const Life& life = world.people.lives[id]; life.body)
            trips.push_back({world.crowd->location(life.body).position,
                             world.places.site_of(life.task.object).position,
                             world.people.persons[id].speed_m_s});
    return trips;
}

/// The street in the squares of 10 m that hold anyone who is steered.
double occupied_street_m2(const World& world, std::span<const Trip> trips) {
    constexpr int side_m = 10;
    std::vector<std::pair<double, double>> squares;
    for (const Trip& trip : trips)
        squares.emplace_back(std::floor(trip.start.x / side_m) * side_m,
                             std::floor(trip.start.z / side_m) * side_m);
    std::sort(squares.begin(), squares.end());
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    double area_m2 = 0;
    for (const auto& [x, z] : squares)
        for (int row = 0; row < side_m; ++row)
            for (int column = 0; column < side_m; ++column)
                area_m2 += world.mesh().nearest({x + column + 0.5, 0, z + row + 0.5}, 0.15).has_value();
    return area_m2;
}

struct Headcount {
    std::array<std::vector<double>, tier_count> tiers;
    std::vector<double> steered;
    std::vector<double> walking;

    void take(const World& world) {
        const std::vector<Life>& lives = world.people.lives;
        for (std::size_t tier = 0; tier < tier_count; ++tier)
            tiers[tier].push_back(world.tiers.counts[tier]);
        steered.push_back(std::count_if(lives.begin(), lives.end(),
                                        [](const Life& life) { return static_cast<bool>(life.body); }));
        walking.push_back(std::count_if(lives.begin(), lives.end(), [](const Life& life) {
            return life.body && life.task.is_travelling;
        }));
    }
};

} // namespace

Report frame_scene() {
    const std::unique_ptr<Simulation> simulation = open_rush_hour("rush");
    const World& world = simulation->world();

    const Trial trial{.trips = steered_trips(world)};
    const double density = static_cast<double>(trial.trips.size()) / occupied_street_m2(world, trial.trips);
    std::vector<double> step_ms;
    Headcount heads;
    for (int second = 0; second < measured_s; ++second) {
        for (int tick = 0; tick < ticks_per_second; ++tick)
            step_ms.push_back(1000 * seconds_for([&] { simulation->step(1); }));
        if (second % 10 == 0)
            heads.take(world);
    }

    const DetourMesh mesh(world.level, world.mesh().profile());
    const DetourFigures peer = run_detour_crowd(mesh, trial);
    const double kith_ms = ticks_per_second * mean(step_ms);
    Report report{"DetourCrowd, moving the steered alone",
                  10 * peer.update_ms / kith_ms,
                  {{"ms_per_second", kith_ms, 10 * peer.update_ms},
                   {"step_mean_ms", mean(step_ms)},
                   {"step_p99_ms", percentile(step_ms, 0.99)},
                   {"step_max_ms", percentile(step_ms, 1)},
                   {"p99_over_mean", percentile(step_ms, 0.99) / mean(step_ms)},
                   {"population", world.people.size()},
                   {"steered", mean(heads.steered), trial.trips.size()},
                   {"walking", mean(heads.walking), peer.routed},
                   {"density_per_m2", density, density}}};
    for (std::size_t tier = 0; tier < tier_count; ++tier)
        report.figures.push_back({fmt::format("tier_{}", tier), mean(heads.tiers[tier])});
    return report;
}

} // namespace kith::bench
