/// The bodily side of conversation: stopping for it, and going on afterwards.
#pragma once

#include "language/parlour.hpp"

namespace kith::language {

/// The person comes to tier 0, unless they are pinned already.
Talk& open_talk(Parlour& parlour, PersonId person, PersonId player);
void close_talk(Parlour& parlour, const Parties& parties);
/// Ends those that have lapsed, and stops anyone who would walk out of the rest.
void attend_to_talks(Parlour& parlour);

/// Whether their own mind moves them, and has nothing that will not wait.
bool is_at_leisure(const World& world, PersonId who);

/// Sets someone going at an action, until something urgent comes up. False if there is nowhere to do it.
bool take_up(Parlour& parlour, PersonId who, ActionId action);
/// The same, for an action that is done beside a player. They walk over if they are more than `within_m`
/// away.
void keep_company(Parlour& parlour, PersonId who, PersonId player, ActionId action, float within_m);
/// If that is what they are doing, they think again.
void leave_off(Parlour& parlour, PersonId who, ActionId action);

} // namespace kith::language
