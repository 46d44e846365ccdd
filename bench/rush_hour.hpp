/// The city of the `frame` scene.
#pragma once

#include "cities.hpp"

namespace kith::bench {

/// As it is founded, a little before the rush. The settings need name no pack.
std::unique_ptr<Simulation> found_rush_city(Settings settings = {});
/// Brings it to its peak, with its eight observers.
void run_to_the_rush(Simulation& city);

/// At its peak, with three people at tier 0 and nothing else happening.
std::unique_ptr<Simulation> open_rush_hour();

/// Sets 12 against 24 in a crowded street. Returns where the squad stands.
Point muster(Simulation& city);
/// What the squad is told at a second of the fight, if anything.
const char* order_at(int second);

} // namespace kith::bench
