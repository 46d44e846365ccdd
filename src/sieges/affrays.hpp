/// What fighting does to the building that it happens in, and what the neighbours hear of it.
#pragma once

#include "sieges/standoffs.hpp"

namespace kith::sieges {

/// Of the shots since it was last called, and the grenades of this tick.
void note_fighting(Standoffs& standoffs);
void note_forced_door(Standoffs& standoffs, PlaceId venue);

} // namespace kith::sieges
