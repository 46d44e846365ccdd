/// Giving people posts, schedules and commutes.
#pragma once

#include "world/founding/roster.hpp"

namespace kith {

void hire(World& world, const Roster& roster, Diagnostics& diagnostics);

/// Draws someone's pace, and fits their hours to their schedule and post. With no schedule they get that of
/// the jobless.
void set_hours(World& world, PersonId who);

} // namespace kith
