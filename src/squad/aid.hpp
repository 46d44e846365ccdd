/// Going to someone: to drag and treat them, to hand them ammunition, or to tie or untie them.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// The nearest who needs it and whom nobody else attends to, for `rescue`, `resupply` or `secure`.
FighterId charge_for(const Battle& battle, const Fighter& fighter, Urge urge);

// Each is one thought's worth, for someone who has a `charge`.
void rescue(Battle& battle, Fighter& fighter);
void resupply(Battle& battle, Fighter& fighter);
void secure(Battle& battle, Fighter& fighter);

} // namespace kith::squad
