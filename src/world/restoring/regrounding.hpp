/// Standing a loaded world on navmeshes other than those that it was saved on.
#pragma once

#include "world/state/world.hpp"
#include "world/view/restoring.hpp"

namespace kith {

/// Moves every point to the nearest walkable ground, and empties the crowd. Returns those who had a body,
/// each with its place as their task's `origin`. It is an error if most sites have no ground near them.
std::vector<PersonId> reground(World& world, Simd simd, const Restoring& restoring);

} // namespace kith
