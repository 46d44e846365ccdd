/// Debug drawing of a fight.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// Sectors, stations, shots and grenades, on the layer of the senses.
void draw_battle(const Battle& battle, const drawing::Sketch& sketch);

} // namespace kith::squad
