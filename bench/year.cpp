/// The `year` scene: the memory that 1,000 people use over a year, against that of people who never forget.
#include "cities.hpp"
#include "scene.hpp"

#include <fmt/core.h>

namespace kith::bench {
namespace {

constexpr std::uint32_t villagers = 1000;
constexpr int days_a_quarter = 91;

struct Year {
    std::vector<double> heap_mb; ///< At the start, and after each quarter.
    std::vector<double> seconds; ///< Of each quarter.
};

Year live(const std::string& pack, int quarters) {
    const double before_mb = heap_mb();
    const std::unique_ptr<Simulation> town = open_city({.pack = pack, .population = villagers});
    const Tick day = town->world().rules.clock.ticks_in(minutes_per_day);
    Year year{{heap_mb() - before_mb}};
    for (int i = 0; i < quarters; ++i) {
        year.seconds.push_back(seconds_for([&] { town->step(days_a_quarter * day); }));
        year.heap_mb.push_back(heap_mb() - before_mb);
    }
    return year;
}

} // namespace

Report year_scene() {
    const Year own = live("town", 4);
    // They slow down as they go, so one quarter must do.
    const Year hoarded = live(KITH_BENCH_DIR "/hoard", 1);
    Report report{"the same people forgetting nothing, after a quarter",
                  hoarded.heap_mb[1] / own.heap_mb[1],
                  {{"population", villagers, villagers},
                   {"first_quarter_s", own.seconds.front(), hoarded.seconds.front()},
                   {"last_quarter_s", own.seconds.back()}}};
    for (std::size_t i = 0; i < own.heap_mb.size(); ++i)
        report.figures.push_back(
            {fmt::format("heap_day_{}_mb", i * days_a_quarter), own.heap_mb[i],
             i < hoarded.heap_mb.size() ? std::optional(hoarded.heap_mb[i]) : std::nullopt});
    return report;
}

} // namespace kith::bench
