/// Relationships: familiarity, trust, affinity and grievance, each held apart.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// With a stranger it is blank, and with someone of the household it begins as the pack says.
Bond bond_with(const Inside& self, PersonId other);
/// The same, to be changed. If there is no room for it, the faintest gives way.
Bond& keep_bond(const Inside& self, PersonId other);

/// Fractions count as chances.
void add_regard(const Inside& self, PersonId other, Regard part, float amount);

/// One side of a talk: they know each other better, and may grate.
void meet(const Inside& self, PersonId other, PlaceId place);

/// From 0 to 1: how strongly they feel about someone, either way.
float charge_of(const Bond& bond);

} // namespace kith::psyche
