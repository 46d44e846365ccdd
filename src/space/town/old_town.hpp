/// The middle of the town: buildings with interiors, packed along winding lanes from the centre outwards.
#pragma once

#include "space/town/site.hpp"

namespace kith::town {

struct OldTown {
    std::vector<Plot> taken;     ///< Its buildings and its paving.
    std::vector<Plot> road_ends; ///< The last stretch of each road, facing out of town.
};

/// For nobody, it builds the centre alone.
OldTown build_old_town(Site& site, std::uint32_t population, Diagnostics& diagnostics);

} // namespace kith::town
