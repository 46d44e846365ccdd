/// A party's thought: it takes its errand a stage further, and tells each member their duty.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

void lead(Battle& battle, Party& party);

} // namespace kith::squad
