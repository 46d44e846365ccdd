/// How far it is between places, for trips that nobody watches. Answers come from tables, save
/// that a trip of a few metres across a tile's border is measured on the mesh, unless that is streamed.
#pragma once

#include "space/nav/router.hpp"

namespace kith {

/// A door or an object: somewhere that trips begin and end. Numbered as given to the TravelGraph.
using SiteId = Id<struct SiteTag>;

/// Immutable and thread-safe. The map must outlive it.
class TravelGraph {
public:
    /// Metres of real route to a centimetre by the gates, at each doubling of length.
    using Calibration = std::array<double, 32>;
    TravelGraph(const RouteMap& map, std::span<const NavPoint> sites, const Jobs& jobs);
    ~TravelGraph();

    /// The length of the walk, or nothing between islands. It is the same both ways, whatever is loaded.
    std::optional<float> distance_m(SiteId from, SiteId to) const;

    /// Where a walker is after a share, from 0 to 1, of that walk. The sites must be on one island.
    /// On ground that is not loaded it is the nearest gate or site on the way.
    NavPoint point_along(SiteId from, SiteId to, float share) const;

    const Calibration& calibration() const;
    std::size_t bytes() const; ///< Diagnostic.

private:
    class Tables;
    std::unique_ptr<const Tables> tables_;
};

} // namespace kith
