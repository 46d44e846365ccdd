/// The city around the old town: as many blocks as its people need, each with a mix of sealed buildings.
#pragma once

#include "space/town/site.hpp"

#include <span>

namespace kith::town {

/// Keeps off the ground that is `taken`. A city that stands alone has at least one of every kind that it can.
/// Returns the land that it took.
std::vector<Plot> build_city(Site& site, std::uint32_t population, std::span<const Plot> taken,
                             bool stands_alone, Diagnostics& diagnostics);

} // namespace kith::town
