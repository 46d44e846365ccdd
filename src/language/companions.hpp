/// Companions and lovers. What they think of a player's deeds opens and closes both.
#pragma once

#include "language/turn.hpp"

namespace kith::language {

void weigh_joining(Turn& turn);
void dismiss(Turn& turn);
void weigh_courting(Turn& turn);

/// They keep up with their player, speak their mind at rest, and leave if they have had enough.
void attend_to_companions(Parlour& parlour);

} // namespace kith::language
