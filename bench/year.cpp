/// The `year` scene: the memory that 1,000 people use over a year, against that of people who never forget.
#include "cities.hpp"
#include "scene.hpp"

#include <fmt/core.h>

namespace kith::bench {
namespace {

constexpr std::uint32_t villagers = 1000;
constexpr int quarters = 4;
constexpr int days_a_quarter = 91;

struct Year {
    std::vector<double> heap_mb; ///< At the start, and after each quarter.
    double seconds = 0;
};

Year live_a_year(const std::string& pack) {
    const double before_mb = heap_mb();
    const std::unique_ptr<Simulation> town = open_city({.pack = pack, .population = villagers});
    const Tick day = town->world().rules.clock.ticks_in(minutes_per_day);
    Year year{{heap_mb() - before_mb}};
    for (int i = 0; i < quarters; ++i) {
        year.seconds += seconds_for([&] { town->step(days_a_quarter * day); });
        year.heap_mb.push_back(heap_mb() - before_mb);
    }
    return year;
}

} // namespace

Report year_scene() {
    const Year own = live_a_year("town");
    const Year hoarded = live_a_year(KITH_BENCH_DIR "/hoard");
    Report report{"the same people, forgetting nothing",
                  hoarded.heap_mb.back() / own.heap_mb.back(),
                  {{"seconds", own.seconds, hoarded.seconds}, {"population", villagers, townsfolk}}};
    for (int i = 0; i <= quarters; ++i)
        report.figures.push_back(
            {fmt::format("heap_day_{}_mb", i * days_a_quarter), own.heap_mb[i], hoarded.heap_mb[i]});
    return report;
}

} // namespace kith::bench
