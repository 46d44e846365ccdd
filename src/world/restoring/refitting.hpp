/// Fitting loaded tables to the pack as it now is.
#pragma once

#include "world/state/world.hpp"
#include "world/view/restoring.hpp"

namespace kith {

/// Afterwards nothing refers to lost content, though people may still be in the middle of it.
void refit_tables(World& world, const Restoring& restoring);

/// Gives each gauge that the pack has gained its starting value, as at the founding.
void draw_new_gauges(const World& world, PersonId who, const Renumbering& numbers, std::span<float> gauges);

} // namespace kith
