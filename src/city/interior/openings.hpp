/// Doors and windows. Rooms are joined by the least private ways from the street or the stairs.
#pragma once

#include "city/interior/floor.hpp"

namespace kith::interior {

/// There is a floor for each room. A room that no door can serve becomes solid, and one that lies between two
/// passages may become a passage.
void make_openings(const Style& style, const Brief& brief, bool is_ground, Storey& rooms,
                   std::span<const Floor> floors);

} // namespace kith::interior
