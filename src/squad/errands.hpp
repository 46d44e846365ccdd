/// Parties and their queues: beginning an errand, holding one for its moment, and giving it up.
#pragma once

#include "squad/planning.hpp"

namespace kith::squad {

/// It waits for a signal or a shot.
bool is_held(const Errand& errand);

/// The party of just these, as it is or as it would be made.
Party party_for(const Battle& battle, const std::string& name, std::span<const FighterId> members);
/// Makes it so, taking them out of any other. References to other parties do not survive it.
Party& gather(Battle& battle, const std::string& name, std::span<const FighterId> members);

/// Sets about the first of its errands, on this very tick.
void begin(Battle& battle, Party& party, Planned planned);
/// Begins the next errand if its time has come.
void take_up_next(Battle& battle, Party& party);
/// Drops all but its first so many errands, and whatever was to follow those that were not done.
void give_up(Battle& battle, Party& party, std::size_t kept);
/// Drops every errand, and has them stay where they are.
void stand_down(Battle& battle, Party& party);
/// Lets go what waits for a signal or a shot, among some of a side or with none named all. Returns whether
/// anything did.
bool release(Battle& battle, SideId side, orders::When when, std::span<const FighterId> among);

/// Sends those who were sent off for one shot back to their teams, once it is taken.
void rejoin_teams(Battle& battle);

void change_stance(Battle& battle, std::span<const FighterId> members, const Errand& errand);
/// Makes the changes of stance whose time has come.
void take_up_pending(Battle& battle);

/// The blanks of its acknowledgement.
Particulars particulars_of(const Battle& battle, const Errand& errand);

} // namespace kith::squad
