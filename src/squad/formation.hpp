/// Where each of a party stands, and which way each watches.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// From its first slot to its last.
float depth_of(const Battle& battle, std::span<const FighterId> able);
/// Sets the stations of a formation whose head is so far along the party's path. A slot that a wall cuts off
/// folds into file. Those before `first_slot` are left for others.
void form_up(Battle& battle, const Party& party, std::span<const FighterId> able, std::size_t first_slot = 0);
/// Shares an arc about the party's front out among them, with neither gap nor overlap. Each takes the part
/// that they stand nearest to, or with `looks_in` that across from them.
void share_sectors(Battle& battle, const Party& party, std::span<const FighterId> able, float arc_degrees,
                   bool looks_in = false);
float arc_of(const Battle& battle, std::span<const FighterId> able);

} // namespace kith::squad
