/// The commands and the query for links, doors and obstacles.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

std::vector<CommandType> way_commands(World& world);
Reply report_ways(const World& world);

} // namespace kith
