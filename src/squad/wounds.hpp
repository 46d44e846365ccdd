/// Being shot at, hurt, brought down and taken out of a fight.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// A round from `from` has passed close by, or hit.
void come_under_fire(Battle& battle, Fighter& fighter, const Point& from, float suppression);
void credit_hit(const Battle& battle, Fighter& shooter, const Fighter& victim);
/// `by` may be null.
void wound(Battle& battle, Fighter& fighter, float damage, const Fighter* by);
/// Unless the game owns the property.
void set_health(Battle& battle, const Fighter& fighter, float health);
/// Has them bleed, fall, rise or die, as their health says, whoever changed it.
void follow_health(Battle& battle, Fighter& fighter);
/// They stop whatever they were doing.
void set_condition(Battle& battle, Fighter& fighter, Condition condition);

} // namespace kith::squad
