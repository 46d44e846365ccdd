/// The old town's streets: a way around the centre, roads that leave it, and lanes that circle it.
#pragma once

#include "space/town/site.hpp"

namespace kith::town {

struct Lane {
    enum class Role : std::uint8_t { rim, road, circle };

    Role role = Role::rim;
    double width_m = 0;
    std::vector<Point2> points;

    /// The ground between `points[first]` and the next.
    Plot stretch(std::size_t first) const;
};

/// The rim of a centre of this size, then the roads, then the lanes outwards, until `reach_m` from the
/// origin.
std::vector<Lane> lay_lanes(const OldTownLayout& layout, Point2 centre_size, double reach_m,
                            std::uint64_t seed);

/// Paves the stretches from `first` up to but not including `end`.
void pave_lane(Site& site, const Lane& lane, std::size_t first, std::size_t end);

} // namespace kith::town
