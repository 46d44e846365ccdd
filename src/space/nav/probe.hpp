/// The two mesh queries that searches share with NavMesh. Each adds the polygons that it visits to `work`.
#pragma once

#include "space/nav/surface.hpp"

namespace kith::nav {

/// A point of the mesh, seen from above.
struct Spot {
    Point2 at{};
    Row polygon = no_row; ///< no_row for ground that is not loaded.
};

inline Spot spot_of(const Surface& surface, const NavPoint& point) {
    return {from_above(point.position), surface.row_of(point.polygon)};
}

struct NearestQuery {
    Point point;
    double reach_m;
    IslandId island{};
    /// Ground that is higher above the point than this counts as three times as far above it.
    double overhead_m = std::numeric_limits<double>::infinity();
    std::span<const IslandId> islands{}; ///< By patch. Without it, `island` stands for one patch.
};

std::optional<NavPoint> find_nearest(const Surface& surface, const NearestQuery& query, int& work);

/// The polygon in which a straight walk from `from` reaches `to.at`, or no_row if a wall is in the way.
/// Grazing a wall or a corner is allowed. `to.polygon` is the floor to arrive on; no_row takes any.
Row walk_straight(const Surface& surface, const Spot& from, const Spot& to, int& work);

} // namespace kith::nav
