/// How far it is between places, for trips that nobody watches. Answers come from tables, save
/// that a trip of a few metres across a tile's border is measured on the mesh.
#pragma once

#include "space/nav/router.hpp"

namespace kith {

/// A door or an object: somewhere that trips begin and end. Numbered as given to the TravelGraph.
using SiteId = Id<struct SiteTag>;

/// Immutable and thread-safe. The map must outlive it.
class TravelGraph {
public:
    TravelGraph(const RouteMap& map, std::span<const NavPoint> sites, const Jobs& jobs);
    ~TravelGraph();

    /// The length of the walk, or nothing between islands. It is the same both ways.
    std::optional<float> distance_m(SiteId from, SiteId to) const;

    /// Where a walker is after a share, from 0 to 1, of that walk. The sites must be on one island.
    NavPoint point_along(SiteId from, SiteId to, float share) const;

private:
    class Tables;
    std::unique_ptr<const Tables> tables_;
};

} // namespace kith
