/// The `stream` scene: an observer sweeps the city of examples/metropolis, streamed and then whole.
#include "cities.hpp"
#include "scene.hpp"

#include "world/streaming/streamer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace kith::bench {
namespace {

constexpr double speed_m_s = 30;
constexpr double between_rows_m = 400;

struct Crossing {
    double area_km2 = 0;
    std::vector<double> heap_mb;   ///< Each second, over what was in use before the world was made.
    std::vector<double> ground_mb; ///< Of the regions that are loaded.
    std::vector<double> step_ms;
    std::set<RegionId> visited;
    double most_steered = 0;
};

/// To and fro, until all of the level has been within reach.
std::vector<Point> tour_of(const Bounds& bounds) {
    std::vector<Point> tour;
    std::array ends{bounds.low.x, bounds.high.x};
    for (double z = bounds.low.z + between_rows_m / 2; z - between_rows_m / 2 < bounds.high.z;
         z += between_rows_m) {
        for (const double x : ends)
            tour.emplace_back(x, 0, z);
        std::swap(ends[0], ends[1]);
    }
    return tour;
}

void check_a_save(const Settings& settings, Simulation& city) {
    const std::unique_ptr<Simulation> loaded =
        open_city(settings, encode_save(city.snapshot(SaveKind::state)));
    city.step(1000);
    loaded->step(1000);
    if (loaded->hash() != city.hash())
        throw std::runtime_error("a save that was made on the way has another future");
}

void watch_a_second(Simulation& city, Crossing& crossing) {
    const World& world = city.world();
    for (int tick = 0; tick < ticks_per_second; ++tick)
        crossing.step_ms.push_back(1000 * seconds_for([&] { city.step(1); }));
    crossing.most_steered = std::max<double>(crossing.most_steered, world.crowd->owners().size());
    const Regions* regions = regions_of(world);
    if (regions == nullptr)
        return;
    crossing.ground_mb.push_back(static_cast<double>(regions->loaded_bytes()) / 1e6);
    for (const StateTable& table : city.tables())
        if (table.type == &type_of<Residency>())
            for (const RegionId region : table.value().as<Residency>().loaded)
                crossing.visited.insert(region);
}

Crossing cross(const Settings& settings) {
    Crossing crossing;
    crossing.step_ms.reserve(200'000);
    const double before_mb = heap_mb();
    const std::unique_ptr<Simulation> city = open_city(settings);
    const Bounds bounds = bounds_of(city->world().level);
    crossing.area_km2 = (bounds.high.x - bounds.low.x) * (bounds.high.z - bounds.low.z) / 1e6;
    const std::vector<Point> tour = tour_of(bounds);
    for (std::size_t leg = 1; leg < tour.size(); ++leg) {
        const Point& from = tour[leg - 1];
        const Point& to = tour[leg];
        city->command(
            fmt::format(R"({{"command":"observe","position":[{},0,{}],"towards":[{},0,{}],"speed":{}}})",
                        from.x, from.z, to.x, to.z, speed_m_s));
        const auto seconds = static_cast<int>(glm::distance(from, to) / speed_m_s) + 1;
        for (int second = 0; second < seconds; ++second) {
            watch_a_second(*city, crossing);
            crossing.heap_mb.push_back(heap_mb() - before_mb);
            if (leg == (tour.size() / 2 | 1) && second == seconds / 2)
                check_a_save(settings, *city);
        }
    }
    return crossing;
}

std::span<const double> quarter(const std::vector<double>& samples, std::size_t which) {
    return std::span(samples).subspan(which * (samples.size() / 4), samples.size() / 4);
}

} // namespace

Report stream_scene() {
    const std::string pack = KITH_BENCH_DIR "/../examples/metropolis";
    std::map<std::string, std::string> files;
    open_city({.pack = pack,
               .region_use = RegionUse::bake,
               .write_region = [&](const std::string& name, std::string_view bytes) {
                   return files.emplace(name, bytes).second;
               }});
    const Crossing streamed =
        cross({.pack = pack, .read_region = [&](const std::string& name) { return files.at(name); }});
    const Crossing whole =
        cross({.pack = "whole",
               .files = {{"whole/pack.yaml", "extends: '" + pack + "'\nstreaming: {folder: ''}"}}});

    Report report{"Kith, not streamed",
                  percentile(whole.heap_mb, 1) / percentile(streamed.heap_mb, 1),
                  {{"area_km2", streamed.area_km2, whole.area_km2},
                   {"regions", files.size() - 1},
                   {"regions_visited", streamed.visited.size()},
                   {"most_steered", streamed.most_steered, whole.most_steered},
                   {"step_mean_ms", mean(streamed.step_ms), mean(whole.step_ms)},
                   {"step_p99_ms", percentile(streamed.step_ms, 0.99), percentile(whole.step_ms, 0.99)},
                   {"step_max_ms", percentile(streamed.step_ms, 1), percentile(whole.step_ms, 1)},
                   {"heap_peak_mb", percentile(streamed.heap_mb, 1), percentile(whole.heap_mb, 1)},
                   {"ground_peak_mb", percentile(streamed.ground_mb, 1)}}};
    for (std::size_t i = 0; i < 4; ++i) {
        report.figures.push_back({fmt::format("heap_quarter_{}_mb", i + 1),
                                  mean(quarter(streamed.heap_mb, i)), mean(quarter(whole.heap_mb, i))});
        report.figures.push_back(
            {fmt::format("ground_quarter_{}_mb", i + 1), mean(quarter(streamed.ground_mb, i))});
    }
    return report;
}

} // namespace kith::bench
