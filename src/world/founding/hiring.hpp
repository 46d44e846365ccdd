/// Giving people posts, schedules and commutes.
#pragma once

#include "world/founding/roster.hpp"

namespace kith {

void hire(World& world, const Roster& roster, Diagnostics& diagnostics);

} // namespace kith
