/// The friends that people have before the first tick. In a city, talk alone would take months to make any.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

/// Gives everyone two neighbours of about their own age, from other households, if there are enough people.
void make_old_friends(Folk& folk);

} // namespace kith::cognition
