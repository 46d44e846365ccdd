/// Choosing whom to shoot, whether it is safe to, and what a round then does.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// The first who is no foe, and whom a round towards a point might hit.
const Fighter* friend_in_lane(const Battle& battle, const Fighter& shooter, const Point& from,
                              const Point& to);
/// One thought's worth of ranking, aiming, firing and reloading.
void use_weapon(Battle& battle, Fighter& fighter);
/// Spends a round, which the shooter must have. `aimed_at` may be null. Returns whoever it hit.
FighterId fire(Battle& battle, Fighter& shooter, const Point& at, Fighter* aimed_at, float chance);
Amount rounds_of(const Battle& battle, const Fighter& fighter);

} // namespace kith::squad
