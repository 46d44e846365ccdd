/// Answers about the world as a whole: its time, its account of the run, and its facts.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

std::vector<QueryPath> world_queries(const World& world);

} // namespace kith
