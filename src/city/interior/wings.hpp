/// From a footprint, with its bends and courtyards, to wings that are nearly convex.
#pragma once

#include "city/interior/shapes.hpp"
#include "space/level/level.hpp"

#include <span>

namespace kith::interior {

/// Why no building can stand on an outline and its courtyards, with what to do; empty if one can.
std::string fault_of(std::span<const Outline> rings);

/// The largest first. The rings must have no fault. Each wall between wings takes a line from `next_line`.
std::vector<Shape> wings_of(std::span<const Outline> rings, Line& next_line);

} // namespace kith::interior
