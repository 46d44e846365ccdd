/// The sea, which OpenStreetMap does not draw: it lies to the right of each coastline.
#pragma once

#include "import/polygons.hpp"

namespace kith::importing {

/// The parts of `ground` that `coastlines` cut off from the land. Where they leave that in doubt, as a
/// coast with a gap in it does, the ground stays dry.
Region sea_within(const Box& ground, const std::vector<Outline>& coastlines);

} // namespace kith::importing
