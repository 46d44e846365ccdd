#include "space/nav/travel.hpp"

#include "space/nav/clutter.hpp"
#include "space/nav/travel_tables.hpp"

namespace kith {

using namespace nav;

namespace {

/// On a walk of fewer cells than this, going by a gate would be too great a detour.
constexpr double least_cells_by_hubs = 128;

NavPoint point_on(const Surface& surface, std::span<const Spot> corners, double share) {
    double left_m = 0;
    for (std::size_t i = 1; i < corners.size(); ++i)
        left_m += share * glm::distance(corners[i - 1].at, corners[i].at);
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Spot& from = corners[i - 1];
        const double length_m = glm::distance(from.at, corners[i].at);
        if (left_m < length_m) {
            const Point2 at = from.at + (corners[i].at - from.at) * (left_m / length_m);
            int work = 0;
            const Row polygon = walk_straight(surface, from, {at}, work);
            return polygon != no_row ? surface.point_in(polygon, at)
                                     : surface.point_in(from.polygon, from.at);
        }
        left_m -= length_m;
    }
    return surface.point_in(corners.back().polygon, corners.back().at);
}

std::vector<NavPoint> with_ends_of_hops(std::span<const NavPoint> sites, const MeshLinks& links) {
    std::vector<NavPoint> all(sites.begin(), sites.end());
    for (const Hop& hop : links.hops())
        all.insert(all.end(), {hop.from, hop.to});
    return all;
}

} // namespace

std::optional<float> TravelGraph::Tables::distance_m(Row first, Row second) const {
    if (!are_joined(first, second))
        return std::nullopt;
    const Site& a = sites_[first];
    const Site& b = sites_[second];
    if (a.layer == b.layer && !pairs_m_[a.layer].empty())
        return pairs_m_[a.layer][std::size_t{b.place} * (b.place + 1) / 2 + a.place];
    if (const std::optional<Hubs::Meeting> meeting = meeting_of(first, second))
        return static_cast<float>(
            std::max(meeting->length() * metres_per_unit_[band_of(*meeting)], straight_m(first, second)));
    return static_cast<float>(visitor_ != nullptr ? estimate_m(first, second)
                                                  : route(first, second).length_m);
}

NavPoint TravelGraph::Tables::point_along(Row first, Row second, double share) const {
    if (share >= 1)
        return sites_[second].point;
    if (!(share > 0) || !are_joined(first, second))
        return sites_[first].point;
    const std::optional<Hubs::Meeting> meeting = meeting_of(first, second);
    if (!meeting)
        return point_along_route(first, second, share);
    const double walked = share * meeting->length();
    return walked <= meeting->first_leg ? point_towards(first, meeting->hub, walked)
                                        : point_towards(second, meeting->hub, meeting->length() - walked);
}

std::size_t TravelGraph::Tables::bytes() const {
    std::size_t bytes = bytes_in(sites_, pairs_m_) + hubs_->bytes();
    for (const std::vector<float>& pairs_m : pairs_m_)
        bytes += bytes_in(pairs_m);
    return bytes;
}

std::optional<Hubs::Meeting> TravelGraph::Tables::meeting_of(Row first, Row second) const {
    if (sites_[first].layer == sites_[second].layer)
        return std::nullopt;
    const Hubs::Meeting meeting = hubs_->meeting_of(first, second);
    if (meeting.hub == no_row ||
        meeting.length() < to_centimetres(least_cells_by_hubs * surface_.grid.cell_m))
        return std::nullopt;
    return meeting;
}

double TravelGraph::Tables::estimate_m(Row first, Row second) const {
    const double by_gate_m =
        sites_[first].layer == sites_[second].layer ? 0 : hubs_->meeting_of(first, second).length() / 100.0;
    return std::max(by_gate_m - Gates::sparse_cells * surface_.grid.cell_m / 2, straight_m(first, second));
}

NavPoint TravelGraph::Tables::point_along_route(Row first, Row second, double share) const {
    const Route found = route(first, second);
    if (found.points.empty() || found.coarse_points > 0)
        return sites_[share < 0.5 ? first : second].point;
    Recycled<Spot> corners;
    for (const NavPoint& corner : found.points)
        corners.push_back(spot_of(surface_, corner));
    return point_on(surface_, corners, share);
}

NavPoint TravelGraph::Tables::point_towards(Row site, Row hub, double walked) const {
    const Gates& gates = map_.gates();
    const Hubs::Leg leg = hubs_->leg_towards(site, hub, walked);
    if (gates[leg.gate].spot.polygon == no_row) {
        const Row nearer = leg.share < 0.5 ? leg.from : leg.gate;
        return nearer == no_row ? sites_[site].point : gates.point_of(nearer);
    }
    const Spot from = leg.from == no_row ? spot_of(surface_, sites_[site].point) : gates[leg.from].spot;
    Strings strings;
    int work = 0;
    const Funnel funnel = gates.string_to(leg.gate, from, strings, work);
    Recycled<Spot> corners;
    strings.trace(funnel, gates[leg.gate].spot, corners);
    return point_on(surface_, corners, leg.share);
}

TravelGraph::TravelGraph(const RouteMap& map, std::span<const NavPoint> sites, const Jobs& jobs,
                         const std::optional<Calibration>& calibration, std::unique_ptr<TravelGraph> earlier)
    : own_map_(map.mesh().visitor() == nullptr ? map.share() : nullptr), map_(own_map_ ? *own_map_ : map),
      given_sites_(sites.size()),
      tables_(std::make_unique<Tables>(map_, with_ends_of_hops(sites, map.links()), jobs, calibration,
                                       earlier ? earlier->tables_.get() : nullptr)) {}

TravelGraph::~TravelGraph() = default;

void TravelGraph::heed(const RouteMap* cluttered, std::span<const NavPoint> sites) {
    clutter_ = cluttered != nullptr ? std::make_unique<const Clutter>(*cluttered, sites) : nullptr;
}

std::optional<float> TravelGraph::distance_m(SiteId from, SiteId to, KeyRing keys) const {
    if (!clutter_)
        return measured_m(from, to, keys);
    if (!clutter_->joins(from, to, keys))
        return std::nullopt;
    const std::optional<float> length_m = measured_m(from, to, keys);
    return length_m ? length_m : clutter_->search_m(from, to, keys);
}

NavPoint TravelGraph::point_along(SiteId from, SiteId to, float share, KeyRing keys) const {
    const NavPoint point = measured_point(from, to, share, keys);
    return clutter_ ? clutter_->place(point, from, to, share, keys) : point;
}

const NavPoint& TravelGraph::point_of(SiteId site) const {
    return tables_->point_of(site.index);
}

std::optional<float> TravelGraph::walk_m(SiteId from, SiteId to) const {
    return tables_->distance_m(std::min(from, to).index, std::max(from, to).index);
}

NavPoint TravelGraph::point_on_walk(SiteId from, SiteId to, double share) const {
    return from <= to ? tables_->point_along(from.index, to.index, share)
                      : tables_->point_along(to.index, from.index, 1.0 - share);
}

const TravelGraph::Calibration& TravelGraph::calibration() const {
    return tables_->calibration();
}

std::size_t TravelGraph::bytes() const {
    return tables_->bytes();
}

} // namespace kith
