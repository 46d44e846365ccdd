/// Furnishing one room. Each piece takes the best position that breaks no constraint, the most important
/// first, and the room is begun again a few times if one that matters finds none.
#pragma once

#include "city/interior/floor.hpp"

namespace kith::interior {

/// Before the room has doors. It does nothing if the room has no piece that climbs, or none fits.
void build_stairs(const Style& style, const Brief& brief, Room& room);
/// `floor` is the room's as it stands.
void furnish(const Style& style, const Brief& brief, int storey, Room& room, const Floor& floor);

/// Whether two pieces on these layers may not share any floor.
bool exclude_each_other(Layer one, Layer other);

} // namespace kith::interior
