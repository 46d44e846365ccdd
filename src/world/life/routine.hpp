/// Abridged days, in which years pass quickly. Nobody weighs their options: each stretch of their schedule
/// goes to the first fitting step of the pack's routine. They go there, pay and are paid as on any day, and
/// their needs stand still.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

/// Takes a copy of someone through their routine until `horizon` is passed, writing at most so many legs.
void follow_routine(Situation& future, Tick horizon, std::size_t most_legs);

} // namespace kith
