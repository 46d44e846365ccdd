/// People open doors as they pass.
#pragma once

#include "world/state/world.hpp"

namespace kith {

/// Holds open each door that a walker is about to pass through. It does nothing while the crowd is idle.
void swing_doors(World& world);

} // namespace kith
