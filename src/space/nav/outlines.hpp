/// From a picture of a tile's walkable cells to convex polygons, in exact whole numbers throughout.
#pragma once

#include "space/nav/tile.hpp"

#include <cstring>

namespace kith::nav {

using Cell = glm::ivec2; ///< A corner between cells.

/// Closed, with the walkable side on its left: so holes wind the other way.
using Loop = std::vector<Cell>;

/// Row by row over the padded tile: 1 where a body's centre may be, else 0.
using Picture = std::vector<std::uint8_t>;

/// The first cell of a row from `first` on that has `value`, or else `end`.
inline int find_cell(const std::uint8_t* row, int first, int end, int value) {
    const void* found = std::memchr(row + first, value, static_cast<std::size_t>(end - first));
    return found == nullptr ? end : static_cast<int>(static_cast<const std::uint8_t*>(found) - row);
}

/// Positive when `point` is on the left.
inline int turn_of(Cell from, Cell to, Cell point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// Whether two segments have more in common than one end.
inline bool clash(Cell a, Cell b, Cell c, Cell d) {
    const std::int64_t turn_c = turn_of(a, b, c);
    const std::int64_t turn_d = turn_of(a, b, d);
    if (turn_c * turn_d > 0)
        return false;
    if (turn_c == 0 && turn_d == 0) {
        const int axis = a.x != b.x ? 0 : 1;
        return std::max(std::min(a[axis], b[axis]), std::min(c[axis], d[axis])) <
               std::min(std::max(a[axis], b[axis]), std::max(c[axis], d[axis]));
    }
    return a != c && a != d && b != c && b != d && std::int64_t{turn_of(c, d, a)} * turn_of(c, d, b) <= 0;
}

/// The outlines of the picture within the tile, with its stair-steps smoothed out. None cross.
std::vector<Loop> trace_outlines(Picture picture);

/// Nothing if the loops are too tangled to bound a region.
std::optional<TileMesh> cut_into_polygons(std::span<const Loop> loops, float height_m);

} // namespace kith::nav
