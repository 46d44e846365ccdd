/// How the rows of loaded tables must agree with each other, if the step is to trust them. A checksum only
/// shows that a save is as it was written. Each check throws UnsoundState.
#pragma once

#include "world/state/world.hpp"
#include "world/view/restoring.hpp"

namespace kith {

/// All that depends on neither the pack nor the level.
void check_tables(const World& world);

/// For the navmeshes that the save was made on. It also takes up the crowd.
void check_ground(World& world, const Restoring& restoring);

} // namespace kith
