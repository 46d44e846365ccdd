/// From a stack at a door to a room that is clear.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// One thought's worth, once they have stacked up.
void make_entry(Battle& battle, Party& party, std::span<const FighterId> able);

} // namespace kith::squad
