/// Who talks with whom. Both were really there: by their bodies, by their slots, or by their diaries.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

/// Of those who have just thought, any who are in company may talk.
void strike_up_talks(Folk& folk, std::span<const std::uint32_t> thinkers);
/// For someone at tier 0 or 1, who has another in view.
void talk_in_passing(Folk& folk, PersonId who, PersonId other);
/// For someone at tier 4: meets, and passes their news on to, some of those whom they have been with since
/// yesterday.
void talk_from_afar(Folk& folk, PersonId who);

/// Learns what their circles have shared since they last looked.
void catch_up_with_circles(Folk& folk, PersonId who);

/// Tells someone a thing outright. False if they knew.
bool tell(Folk& folk, PersonId teller, PersonId hearer, LoreId lore, std::uint8_t confidence);
/// The same, for what may be new to the teller too. If it is false, they are the one who made it up.
void tell_story(Folk& folk, PersonId teller, PersonId hearer, Lore lore);

} // namespace kith::cognition
