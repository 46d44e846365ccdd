/// One tick of a fight.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// With nobody steered a fight stands still.
bool is_under_way(const Battle& battle);
/// Parties think together, so that stacks move as one. Fighters take turns.
void fight_on(Battle& battle);

} // namespace kith::squad
