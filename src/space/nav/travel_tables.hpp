/// The tables behind a `TravelGraph`: walks between sites, with no links.
#pragma once

#include "space/nav/hubs.hpp"
#include "space/nav/search.hpp"
#include "space/nav/travel.hpp"

#include <bit>
#include <unordered_map>

namespace kith {

class TravelGraph::Tables {
public:
    Tables(const RouteMap& map, std::span<const NavPoint> points, const Jobs& jobs,
           const std::optional<Calibration>& calibration, Tables* earlier);

    /// Here and below, `first` is not after `second`.
    std::optional<float> distance_m(nav::Row first, nav::Row second) const;
    NavPoint point_along(nav::Row first, nav::Row second, double share) const;

    const NavPoint& point_of(nav::Row site) const { return sites_[site].point; }
    const Calibration& calibration() const { return metres_per_unit_; }

    std::size_t bytes() const;

private:
    struct Site {
        NavPoint point;
        IslandId island;
        nav::Row layer = nav::no_row;
        nav::Row place = 0; ///< Among the sites of its layer.
    };

    static std::size_t band_of(const nav::Hubs::Meeting& meeting) {
        return std::bit_width(static_cast<unsigned>(meeting.length()));
    }

    bool are_joined(nav::Row first, nav::Row second) const {
        return sites_[first].island && sites_[first].island == sites_[second].island;
    }

    std::optional<nav::Hubs::Meeting> meeting_of(nav::Row first, nav::Row second) const;

    double straight_m(nav::Row first, nav::Row second) const {
        return glm::distance(sites_[first].point.position, sites_[second].point.position);
    }

    Route route(nav::Row first, nav::Row second) const {
        return nav::Search(map_).run(sites_[first].point, sites_[second].point);
    }

    /// Of a short trip, with no mesh to search. The way by a gate is the longer by up to the gates' spacing.
    double estimate_m(nav::Row first, nav::Row second) const;
    NavPoint point_along_route(nav::Row first, nav::Row second, double share) const;
    NavPoint point_towards(nav::Row site, nav::Row hub, double walked) const;

    std::vector<nav::Hubs::Sites> sort_into_layers(std::span<const NavPoint> points);
    void stamp_layers(std::span<const nav::Hubs::Sites> sites_in);

    /// False if the earlier graph has no layer that is the same.
    bool take_layer(nav::Row layer, nav::Hubs::Sites& sites, Tables& earlier);
    void measure_layer(nav::Row layer, nav::Hubs::Sites& sites);

    /// Region by region, so that each is read once.
    void visit_layers(std::span<nav::Hubs::Sites> sites_in);
    void visit_layer(const nav::Surface& visited, nav::Row layer, nav::Hubs::Sites& sites);
    void table_pairs(const nav::Surface& surface, nav::Row layer, std::span<const nav::Row> sites);

    /// A roundabout way within a layer may have a short cut through the next tile.
    void take_short_cuts(nav::Row layer, std::span<const nav::Row> sites);

    /// Ways by gates and hubs are a little longer than real routes. A sample of both, at each doubling of
    /// length, gives the factor that takes the bias out.
    void calibrate(std::span<const nav::Hubs::Sites> sites_in, const Jobs& jobs);

    static constexpr std::size_t bands = std::tuple_size_v<Calibration>;

    const RouteMap& map_;
    const nav::Surface& surface_;
    nav::Visitor* visitor_; ///< Null unless the level is streamed.
    std::vector<Site> sites_;
    std::vector<std::vector<float>> pairs_m_; ///< By layer: a triangle of the walks between its sites.
    std::unique_ptr<const nav::Hubs> hubs_;
    Calibration metres_per_unit_{};

    // For a later graph to take over, unless the level is streamed. All but the last go by layer.
    std::vector<std::vector<std::pair<nav::Row, float>>> detours_; ///< The pairs that short cuts replaced.
    std::vector<nav::Hubs::Sites> sites_in_;
    std::vector<std::uint64_t> stamps_;
    std::unordered_map<std::uint64_t, nav::Row> stamped_;
};

} // namespace kith
