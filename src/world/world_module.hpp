/// The world as a module of a simulation.
#pragma once

#include "world/life/thinking.hpp"
#include "world/view/module.hpp"

namespace kith {

Module world_module(World& world, Thoughts& thoughts, Simd simd);

/// Gives a founded world its crowd, and everyone their first tier.
void open_world(World& world, Thoughts& thoughts, Simd simd);

} // namespace kith
