/// Answers about the level: its places, its geometry, and routes across it.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

std::vector<QueryPath> place_queries(const World& world);

} // namespace kith
