/// What follows in the world when someone learns something, and the choices that an adviser may make for
/// them.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

/// They learn of it, and may think again, speak their mind, accept an invitation or reflect. False if they
/// knew.
bool take_in(Folk& folk, PersonId who, const Memory& memory);

/// Neither at work, asleep nor promised elsewhere, for the first half of it.
bool is_free(const Folk& folk, PersonId who, const Lore& gathering);
/// False if there is no way there, or they have too many.
bool make_appointment(Folk& folk, PersonId who, const Lore& gathering);

void reflect(Folk& folk, PersonId who);
void choose_ambition(Folk& folk, PersonId who);
/// For someone who is leaving the world.
void call_off_gatherings(Folk& folk, PersonId host);

/// Carries out a choice.
void heed(Folk& folk, const Request& request, const std::string& option);

} // namespace kith::cognition
