#include "space/nav/travel.hpp"

#include "core/random.hpp"
#include "space/nav/hubs.hpp"
#include "space/nav/search.hpp"
#include "space/nav/spread.hpp"

#include <bit>

namespace kith {

using namespace nav;

namespace {

/// Over this, a layer's table of pairs would be too large, and its trips are searched.
constexpr std::size_t most_tabled_sites = 1024;
/// On a walk of fewer cells than this, going by a gate would be too great a detour.
constexpr double least_cells_by_hubs = 128;

std::vector<Spot> spots_of(const NavMesh& mesh, std::span<const NavPoint> sites) {
    std::vector<Spot> spots;
    spots.reserve(sites.size());
    for (const NavPoint& site : sites)
        spots.push_back(mesh.holds(site.polygon) ? spot_of(mesh.surface(), site) : Spot{});
    return spots;
}

std::vector<std::vector<Row>> sort_into_layers(const Surface& surface, std::span<const Spot> spots) {
    std::vector<std::vector<Row>> sites_in(surface.layers.size());
    for (Row site = 0; site < spots.size(); ++site)
        if (spots[site].polygon != no_row)
            sites_in[surface.polygons[spots[site].polygon].layer].push_back(site);
    return sites_in;
}

double length_of(const Surface& surface, std::span<const Spot> corners) {
    double length_m = 0;
    Point last = surface.point_in(corners[0].polygon, corners[0].at).position;
    for (const Spot& corner : corners.subspan(1)) {
        const Point next = surface.point_in(corner.polygon, corner.at).position;
        length_m += glm::distance(std::exchange(last, next), next);
    }
    return length_m;
}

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

} // namespace

class TravelGraph::Tables {
public:
    Tables(const RouteMap& map, std::span<const NavPoint> points, const Jobs& jobs)
        : map_(map), surface_(map.mesh().surface()), spots_(spots_of(map.mesh(), points)),
          sites_in_(sort_into_layers(surface_, spots_)), pairs_m_(sites_in_.size()),
          hubs_(map.gates(), spots_, sites_in_, jobs) {
        for (const NavPoint& point : points)
            sites_.push_back({point, map.mesh().island_of(point.polygon)});
        jobs.for_chunks(sites_in_.size(), 4, [&](std::size_t, std::size_t begin, std::size_t end) {
            for (std::size_t layer = begin; layer < end; ++layer)
                table_layer(static_cast<Row>(layer));
        });
        calibrate(jobs);
    }

    /// Here and below, `first` is not after `second`.
    std::optional<float> distance_m(Row first, Row second) const {
        if (!are_joined(first, second))
            return std::nullopt;
        const Site& a = sites_[first];
        const Site& b = sites_[second];
        if (a.layer == b.layer && !pairs_m_[a.layer].empty())
            return pairs_m_[a.layer][std::size_t{b.place} * (b.place + 1) / 2 + a.place];
        const std::optional<Hubs::Meeting> meeting = meeting_of(first, second);
        return static_cast<float>(meeting ? std::max(meeting->length() * metres_per_unit_[band_of(*meeting)],
                                                     glm::distance(a.point.position, b.point.position))
                                          : route(first, second).length_m);
    }

    NavPoint point_along(Row first, Row second, double share) const {
        if (share >= 1)
            return sites_[second].point;
        if (!(share > 0) || !are_joined(first, second))
            return sites_[first].point;
        std::vector<Spot> corners;
        const std::optional<Hubs::Meeting> meeting = meeting_of(first, second);
        if (!meeting) {
            for (const NavPoint& corner : route(first, second).points)
                corners.push_back(spot_of(surface_, corner));
            return corners.empty() ? sites_[first].point : point_on(surface_, corners, share);
        }
        const double walked = share * meeting->length();
        const Hubs::Leg leg = walked <= meeting->first_leg
                                  ? hubs_.leg_towards(first, meeting->hub, walked)
                                  : hubs_.leg_towards(second, meeting->hub, meeting->length() - walked);
        Strings strings;
        int work = 0;
        const Funnel funnel = map_.gates().string_to(leg.gate, leg.from, strings, work);
        strings.trace(funnel, map_.gates()[leg.gate].spot, corners);
        return point_on(surface_, corners, leg.share);
    }

private:
    struct Site {
        NavPoint point;
        IslandId island;
        Row layer = no_row;
        Row place = 0; ///< Among the sites of its layer.
    };

    static std::size_t band_of(const Hubs::Meeting& meeting) {
        return std::bit_width(static_cast<unsigned>(meeting.length()));
    }

    bool are_joined(Row first, Row second) const {
        return sites_[first].island && sites_[first].island == sites_[second].island;
    }

    std::optional<Hubs::Meeting> meeting_of(Row first, Row second) const {
        if (sites_[first].layer == sites_[second].layer)
            return std::nullopt;
        const Hubs::Meeting meeting = hubs_.meeting_of(first, second);
        if (meeting.hub == no_row ||
            meeting.length() < to_centimetres(least_cells_by_hubs * surface_.grid.cell_m))
            return std::nullopt;
        return meeting;
    }

    Route route(Row first, Row second) const {
        Search search(map_.mesh(), map_.gates());
        search.begin(sites_[first].point, sites_[second].point);
        search.advance_to(std::numeric_limits<int>::max());
        return search.take_route();
    }

    /// A roundabout way within a layer may have a short cut through the next tile.
    double shortest_m(Row one, Row other, double within_layer_m) const {
        const double straight_m = glm::distance(sites_[one].point.position, sites_[other].point.position);
        if (within_layer_m < 1.25 * straight_m + 1)
            return within_layer_m;
        return std::clamp(hubs_.meeting_of(one, other).length() / 100.0, straight_m, within_layer_m);
    }

    void table_layer(Row layer) {
        const std::vector<Row>& sites = sites_in_[layer];
        for (Row place = 0; place < sites.size(); ++place) {
            sites_[sites[place]].layer = layer;
            sites_[sites[place]].place = place;
        }
        if (sites.empty() || sites.size() > most_tabled_sites)
            return;
        Spread spread(surface_, layer);
        std::vector<Spot> corners;
        pairs_m_[layer].reserve(sites.size() * (sites.size() + 1) / 2);
        for (Row place = 0; place < sites.size(); ++place) {
            spread.run(spots_[sites[place]]);
            for (const Row other : std::span(sites).first(place + 1)) {
                spread.trace(spots_[other], corners);
                pairs_m_[layer].push_back(
                    static_cast<float>(shortest_m(sites[place], other, length_of(surface_, corners))));
            }
        }
    }

    /// Ways by gates and hubs are a little longer than real routes. A sample of both, at each doubling of
    /// length, gives the factor that takes the bias out.
    void calibrate(const Jobs& jobs) {
        constexpr std::size_t draws = 20000;
        constexpr std::size_t samples_a_band = 200;
        std::vector<Row> by_layer;
        for (const std::vector<Row>& sites : sites_in_)
            by_layer.insert(by_layer.end(), sites.begin(), sites.end());

        std::array<std::vector<std::pair<Row, Row>>, bands> samples;
        for (std::size_t draw = 0; draw < draws && !by_layer.empty(); ++draw) {
            Random random(0, draw, "travel calibration");
            const std::size_t one = random.below(by_layer.size());
            const std::size_t apart =
                1 + (random.below(by_layer.size()) >> random.below(std::bit_width(by_layer.size())));
            const auto [first, second] =
                std::minmax(by_layer[one], by_layer[(one + apart) % by_layer.size()]);
            const auto meeting = are_joined(first, second) ? meeting_of(first, second) : std::nullopt;
            if (meeting && samples[band_of(*meeting)].size() < samples_a_band)
                samples[band_of(*meeting)].emplace_back(first, second);
        }
        jobs.for_chunks(bands, 1, [&](std::size_t band, std::size_t, std::size_t) {
            // One unbiased trip is assumed, so that a band with no samples is left as it is.
            double ratios = 0.01;
            for (const auto& [first, second] : samples[band])
                ratios += route(first, second).length_m / hubs_.meeting_of(first, second).length();
            metres_per_unit_[band] = ratios / static_cast<double>(samples[band].size() + 1);
        });
    }

    static constexpr std::size_t bands = 32;

    const RouteMap& map_;
    const Surface& surface_;
    std::vector<Site> sites_;
    std::vector<Spot> spots_;                 ///< By site.
    std::vector<std::vector<Row>> sites_in_;  ///< By layer.
    std::vector<std::vector<float>> pairs_m_; ///< By layer: a triangle of the walks between its sites.
    Hubs hubs_;
    std::array<double, bands> metres_per_unit_{};
};

TravelGraph::TravelGraph(const RouteMap& map, std::span<const NavPoint> sites, const Jobs& jobs)
    : tables_(std::make_unique<Tables>(map, sites, jobs)) {}

TravelGraph::~TravelGraph() = default;

std::optional<float> TravelGraph::distance_m(SiteId from, SiteId to) const {
    return tables_->distance_m(std::min(from, to).index, std::max(from, to).index);
}

NavPoint TravelGraph::point_along(SiteId from, SiteId to, float share) const {
    return from <= to ? tables_->point_along(from.index, to.index, share)
                      : tables_->point_along(to.index, from.index, 1.0 - share);
}

} // namespace kith
