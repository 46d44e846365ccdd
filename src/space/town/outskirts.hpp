/// The ground that is left when all is built: roads run on across it, and trees grow on it.
#pragma once

#include "space/town/old_town.hpp"

namespace kith::town {

/// `city` is the land of the city's blocks, if there are any.
void landscape(Site& site, OldTown old_town, const std::vector<Plot>& city);

} // namespace kith::town
