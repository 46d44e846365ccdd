/// Once a day, each at their own hour, everyone forgets, reflects and plans. No tick takes more than its
/// share.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

void go_round(Folk& folk);

} // namespace kith::cognition
