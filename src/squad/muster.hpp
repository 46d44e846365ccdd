/// Bringing people into a fight, and letting them out of it.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// Makes a fighter of someone who is in the world, or with a position or a place adds someone new.
Reply enlist(Battle& battle, const std::string& person, const FighterSpec& spec);
/// They have their own mind back, and keep their kit.
void discharge(Battle& battle, Fighter& fighter);
/// Checks a loaded fight, and drops whatever named content that the pack has lost.
void restore_forces(Battle& battle);

} // namespace kith::squad
