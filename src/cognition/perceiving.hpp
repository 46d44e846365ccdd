/// Who comes to know of what happens.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

bool is_asleep(const World& world, PersonId who);

/// Takes each new fact to those whom it is about, to those whom word of it reaches, and to its witnesses.
void take_facts_round(Folk& folk, std::span<const Stir> stirs);

/// Those at tiers 0 and 1 look round, if it is time to.
void look_round(Folk& folk, const Jobs& jobs);
Tick next_look(const Folk& folk);

} // namespace kith::cognition
