/// Warnings about a world that will run, but not as its designer hopes.
#pragma once

#include "world/state/world.hpp"

namespace kith {

void lint(const World& world, const Where& pack_at, Diagnostics& diagnostics);

/// The walk to work that nine in ten beat, in calendar minutes.
int long_commute_minutes(const People& people);

} // namespace kith
