/// The middle of the town: buildings with interiors, packed along winding lanes from the centre outwards.
#pragma once

#include "space/town/site.hpp"

namespace kith::town {

/// Returns the ground that it took. For nobody, it builds the centre alone.
std::vector<Plot> build_old_town(Site& site, std::uint32_t population, Diagnostics& diagnostics);

} // namespace kith::town
