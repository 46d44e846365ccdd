/// The `frame` scene: Kith's whole step for a city with every system at work, against DetourCrowd moving only
/// its steered walkers.
#include "bustle.hpp"
#include "detour_crowd.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <chrono>

namespace kith::bench {
namespace {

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

/// Two threads of oneTBB, as the program lends them, or only the caller's.
struct Lender {
    tbb::task_arena arena{2};
    bool is_lending = false;

    void run(std::size_t chunks, Jobs::Task task, void* context) {
        if (is_lending)
            arena.execute([&] {
                tbb::parallel_for(std::size_t{0}, chunks, [&](std::size_t chunk) { task(context, chunk); });
            });
        else
            for (std::size_t chunk = 0; chunk < chunks; ++chunk)
                task(context, chunk);
    }
};

/// By the wall clock, over half a minute in which one thread and two take turns of a second.
double speed_up_of(Bustle& bustle, Lender& lender) {
    constexpr int turns = 30;
    std::array<std::chrono::duration<double>, 2> spent{};
    for (int turn = 0; turn < turns; ++turn) {
        lender.is_lending =
            (turn + 1) / 2 % 2 == 1; // Each has its share of the even seconds, and their inputs.
        const auto began = std::chrono::steady_clock::now();
        for (int tick = 0; tick < ticks_per_second; ++tick)
            bustle.tick();
        spent.at(lender.is_lending) += std::chrono::steady_clock::now() - began;
    }
    return spent[0] / spent[1];
}

} // namespace

Report frame_scene() {
    Lender lender;
    const std::unique_ptr<Simulation> city =
        found_rush_city({.jobs = Jobs(std::bind_front(&Lender::run, &lender))});
    const World& world = city->world();
    run_to_the_rush(*city);
    const Trial trial{.trips = steered_trips(world)};
    const double density = static_cast<double>(trial.trips.size()) / occupied_street_m2(world, trial.trips);

    Bustle bustle(*city);
    const BustleFigures ours = measure_a_minute(*city, bustle);
    const std::vector<Figure> shares = bustle.shares();
    const double speed_up = speed_up_of(bustle, lender);
    const DetourFigures peer = run_detour_crowd(DetourMesh(world.level, world.mesh().profile()), trial);

    const std::vector<double>& step_ms = ours.step_ms;
    const double kith_ms = ticks_per_second * mean(step_ms);
    Report report{"DetourCrowd, moving the steered alone",
                  10 * peer.update_ms / kith_ms,
                  {{"ms_per_second", kith_ms, 10 * peer.update_ms},
                   {"step_mean_ms", mean(step_ms)},
                   {"step_p99_ms", percentile(step_ms, 0.99)},
                   {"step_max_ms", percentile(step_ms, 1)},
                   {"p99_over_mean", percentile(step_ms, 0.99) / mean(step_ms)},
                   {"two_threads_speed_up", speed_up},
                   {"allocations_median", percentile(ours.allocations, 0.5)},
                   {"allocations_mean", mean(ours.allocations)},
                   {"population", world.people.size()},
                   {"steered", ours.steered, trial.trips.size()},
                   {"walking", ours.walking, peer.routed},
                   {"density_per_m2", density, density}}};
    for (std::size_t tier = 0; tier < tier_count; ++tier)
        report.figures.push_back({fmt::format("tier_{}", tier), ours.tiers.at(tier)});
    report.figures.insert(report.figures.end(), shares.begin(), shares.end());
    report.figures.push_back({"longest_entering_ms", ours.entering_ms});
    return report;
}

} // namespace kith::bench
