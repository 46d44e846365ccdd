/// Flashbangs and smoke.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// The first of some who is able and has one.
FighterId carrier_of(const Battle& battle, std::span<const FighterId> fighters, GrenadeId kind);
/// Returns the tick of its burst.
Tick hurl(Battle& battle, const Fighter& thrower, GrenadeId kind, const Point& at);
/// Bursts those that are due, and clears away the spent.
void tend_grenades(Battle& battle);

} // namespace kith::squad
