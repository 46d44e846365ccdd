/// How far it is between places, for trips that nobody watches. Answers come from tables, save
/// that a trip of a few metres across a tile's border is measured on the mesh, unless that is streamed.
#pragma once

#include "space/nav/router.hpp"

namespace kith {

namespace nav {
class Chain;
}

/// A door or an object: somewhere that trips begin and end. Numbered as given to the TravelGraph.
using SiteId = Id<struct SiteTag>;

/// Immutable and thread-safe. The map must outlive it, and not be reshaped meanwhile.
class TravelGraph {
public:
    /// Metres of real route to a centimetre by the gates, at each doubling of length.
    using Calibration = std::array<double, 32>;
    /// It samples routes for a calibration, unless it is given one. An `earlier` graph, from before the map
    /// was reshaped, spares measuring the layers that are the same, and changes no answer.
    TravelGraph(const RouteMap& map, std::span<const NavPoint> sites, const Jobs& jobs,
                const std::optional<Calibration>& calibration = {},
                std::unique_ptr<TravelGraph> earlier = {});
    ~TravelGraph();

    /// The length of the walk, whatever is loaded, or nothing if there is no way. A link counts as its cost.
    /// Unless one runs one way, it is the same there and back.
    std::optional<float> distance_m(SiteId from, SiteId to, KeyRing keys = 0) const;

    /// Where a walker is after a share, from 0 to 1, of that walk. On a link it is the nearer end.
    /// On ground that is not loaded it is the nearest gate or site on the way.
    NavPoint point_along(SiteId from, SiteId to, float share, KeyRing keys = 0) const;

    const Calibration& calibration() const;
    std::size_t bytes() const; ///< Diagnostic.

private:
    class Tables;

    const NavPoint& point_of(SiteId site) const;
    std::optional<float> walk_m(SiteId from, SiteId to) const;
    NavPoint point_on_walk(SiteId from, SiteId to, double share) const;
    SiteId site_of(std::uint32_t hop, bool is_its_end, SiteId otherwise) const;
    void choose_links(SiteId from, SiteId to, KeyRing keys, nav::Chain& chain) const;

    const RouteMap& map_;
    std::size_t given_sites_; ///< The start and the end of each hop follow them.
    std::unique_ptr<Tables> tables_;
};

} // namespace kith
