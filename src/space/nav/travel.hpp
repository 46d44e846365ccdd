/// How far it is between places, for trips that nobody watches. Answers come from tables, save
/// that a trip of a few metres across a tile's border is measured on the mesh, unless that is streamed.
#pragma once

#include "space/nav/router.hpp"

namespace kith {

namespace nav {
class Chain;
class Clutter;
} // namespace nav

/// A door or an object: somewhere that trips begin and end. Numbered as given to the TravelGraph.
using SiteId = Id<struct SiteTag>;

/// Thread-safe, but for `heed`. It keeps the map as it was given; a streamed one must outlive it instead.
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

    /// Heeds a map with more carved out of it, and the same sites as they stand there, without measuring
    /// anything. Trips that it cuts have no way, others keep their lengths, and points are on its mesh. Null
    /// heeds none.
    void heed(const RouteMap* cluttered, std::span<const NavPoint> sites);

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

    std::optional<float> measured_m(SiteId from, SiteId to, KeyRing keys) const;
    NavPoint measured_point(SiteId from, SiteId to, float share, KeyRing keys) const;
    const NavPoint& point_of(SiteId site) const;
    std::optional<float> walk_m(SiteId from, SiteId to) const;
    NavPoint point_on_walk(SiteId from, SiteId to, double share) const;
    SiteId site_of(std::uint32_t hop, bool is_its_end, SiteId otherwise) const;
    void choose_links(SiteId from, SiteId to, KeyRing keys, nav::Chain& chain) const;

    std::unique_ptr<const RouteMap> own_map_; ///< Null if the level is streamed.
    const RouteMap& map_;
    std::size_t given_sites_; ///< The start and the end of each hop follow them.
    std::unique_ptr<Tables> tables_;
    std::unique_ptr<const nav::Clutter> clutter_;
};

} // namespace kith
