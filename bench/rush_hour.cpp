#include "rush_hour.hpp"

#include <fmt/core.h>

namespace kith::bench {
namespace {

constexpr int peak_minute = 8 * 60 + 27;

/// Eight, in a square about the centre, with their steered circles apart.
void place_observers(Simulation& simulation) {
    constexpr int apart_m = 220;
    for (int cell = 0; cell < 9; ++cell)
        if (cell != 4)
            simulation.command(fmt::format(R"({{"command":"observe","name":"{}","position":[{},0,{}]}})",
                                           cell, (cell % 3 - 1) * apart_m, (cell / 3 - 1) * apart_m));
}

/// As if they were in conversation with a player.
void raise_to_tier_0(Simulation& simulation, int count) {
    const std::vector<Life>& lives = simulation.world().people.lives;
    for (std::size_t id = 0; id < lives.size() && count > 0; ++id)
        if (lives[id].tier == 1) {
            simulation.command(fmt::format(R"({{"command":"pin_tier","person":{},"tier":0}})", id));
            --count;
        }
}

} // namespace

std::unique_ptr<Simulation> open_rush_hour(const std::string& pack) {
    std::unique_ptr<Simulation> simulation = open_city({.pack = KITH_BENCH_DIR "/" + pack});
    place_observers(*simulation);
    simulation->step(simulation->world().rules.clock.tick_at(peak_minute, 0));
    raise_to_tier_0(*simulation, 3);
    return simulation;
}

} // namespace kith::bench
