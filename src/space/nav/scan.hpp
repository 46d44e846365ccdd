/// Shapes as runs of the cells whose centres they cover. Points are in a tile's cells.
#pragma once

#include "space/nav/tile.hpp"

namespace kith::nav {

struct Segment {
    Point2 from;
    Point2 to;
};

/// What closed outlines enclose an odd number of times.
void scan_inside(std::span<const Segment> outlines, std::vector<Run>& runs);

/// All within `radius` of a segment.
void scan_around(const Segment& segment, double radius, std::vector<Run>& runs);

} // namespace kith::nav
