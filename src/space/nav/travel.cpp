#include "space/nav/travel.hpp"

#include "core/random.hpp"
#include "space/nav/hubs.hpp"
#include "space/nav/search.hpp"
#include "space/nav/spread.hpp"
#include "space/nav/visitor.hpp"

#include <bit>

namespace kith {

using namespace nav;

namespace {

/// Over this, a layer's table of pairs would be too large, and its trips are searched.
constexpr std::size_t most_tabled_sites = 1024;
/// On a walk of fewer cells than this, going by a gate would be too great a detour.
constexpr double least_cells_by_hubs = 128;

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

std::vector<NavPoint> with_ends_of_hops(std::span<const NavPoint> sites, const MeshLinks& links) {
    std::vector<NavPoint> all(sites.begin(), sites.end());
    for (const Hop& hop : links.hops())
        all.insert(all.end(), {hop.from, hop.to});
    return all;
}

} // namespace

class TravelGraph::Tables {
public:
    Tables(const RouteMap& map, std::span<const NavPoint> points, const Jobs& jobs)
        : map_(map), surface_(map.mesh().surface()), visitor_(map.mesh().visitor()),
          pairs_m_(surface_.layers.size()) {
        std::vector<Hubs::Sites> sites_in = sort_into_layers(points);
        const auto for_layers = [&](const auto& work) {
            jobs.for_chunks(sites_in.size(), 4, [&](std::size_t, std::size_t begin, std::size_t end) {
                for (std::size_t layer = begin; layer < end; ++layer)
                    if (!sites_in[layer].rows.empty())
                        work(static_cast<Row>(layer), sites_in[layer]);
            });
        };
        if (visitor_ != nullptr)
            visit_layers(sites_in);
        else
            for_layers([&](Row layer, Hubs::Sites& sites) { measure_layer(layer, sites); });
        hubs_ = std::make_unique<const Hubs>(map.gates(), sites_.size(), sites_in);
        for_layers([&](Row layer, const Hubs::Sites& sites) { take_short_cuts(layer, sites.rows); });
        if (visitor_ != nullptr)
            metres_per_unit_ = visitor_->atlas().head.calibration;
        else
            calibrate(sites_in, jobs);
    }

    /// Here and below, `first` is not after `second`.
    std::optional<float> distance_m(Row first, Row second) const {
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

    NavPoint point_along(Row first, Row second, double share) const {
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

    const NavPoint& point_of(Row site) const { return sites_[site].point; }
    const Calibration& calibration() const { return metres_per_unit_; }

    std::size_t bytes() const {
        std::size_t bytes = bytes_in(sites_, pairs_m_) + hubs_->bytes();
        for (const std::vector<float>& pairs_m : pairs_m_)
            bytes += bytes_in(pairs_m);
        return bytes;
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
        const Hubs::Meeting meeting = hubs_->meeting_of(first, second);
        if (meeting.hub == no_row ||
            meeting.length() < to_centimetres(least_cells_by_hubs * surface_.grid.cell_m))
            return std::nullopt;
        return meeting;
    }

    double straight_m(Row first, Row second) const {
        return glm::distance(sites_[first].point.position, sites_[second].point.position);
    }

    Route route(Row first, Row second) const {
        return Search(map_).run(sites_[first].point, sites_[second].point);
    }

    /// Of a short trip, with no mesh to search. The way by a gate is the longer by up to the gates' spacing.
    double estimate_m(Row first, Row second) const {
        const double by_gate_m = sites_[first].layer == sites_[second].layer
                                     ? 0
                                     : hubs_->meeting_of(first, second).length() / 100.0;
        return std::max(by_gate_m - Gates::sparse_cells * surface_.grid.cell_m / 2,
                        straight_m(first, second));
    }

    NavPoint point_along_route(Row first, Row second, double share) const {
        const Route found = route(first, second);
        if (found.points.empty() || found.coarse_points > 0)
            return sites_[share < 0.5 ? first : second].point;
        std::vector<Spot> corners;
        for (const NavPoint& corner : found.points)
            corners.push_back(spot_of(surface_, corner));
        return point_on(surface_, corners, share);
    }

    NavPoint point_towards(Row site, Row hub, double walked) const {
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
        std::vector<Spot> corners;
        strings.trace(funnel, gates[leg.gate].spot, corners);
        return point_on(surface_, corners, leg.share);
    }

    std::vector<Hubs::Sites> sort_into_layers(std::span<const NavPoint> points) {
        std::vector<Hubs::Sites> sites_in(surface_.layers.size());
        sites_.reserve(points.size());
        for (const NavPoint& point : points) {
            Site& site = sites_.emplace_back(Site{point, map_.mesh().patch_of(point.polygon)});
            if (!site.island)
                continue;
            site.layer = surface_.layer_of(point.polygon);
            site.place = static_cast<Row>(sites_in[site.layer].rows.size());
            sites_in[site.layer].rows.push_back(static_cast<Row>(sites_.size() - 1));
        }
        return sites_in;
    }

    void measure_layer(Row layer, Hubs::Sites& sites) {
        const Gates& gates = map_.gates();
        Strings strings;
        int work = 0;
        for (Row gate = gates.first_of(layer); gate < gates.first_of(layer + 1); ++gate)
            for (const Row site : sites.rows)
                sites.walks.push_back(
                    gates.walk_to(gate, spot_of(surface_, sites_[site].point), strings, work));
        table_pairs(surface_, layer, sites.rows);
    }

    /// Region by region, so that each is read once.
    void visit_layers(std::span<Hubs::Sites> sites_in) {
        const RegionGrid grid = visitor_->atlas().grid();
        for (RegionId region(0); region.index < grid.count(); ++region.index)
            for (const Row tile : grid.tiles_of(region))
                for (Row layer = surface_.first_layers[tile]; layer < surface_.first_layers[tile + 1];
                     ++layer)
                    if (!sites_in[layer].rows.empty())
                        visitor_->over_tile(tile, [&](const Surface& visited) {
                            visit_layer(visited, layer, sites_in[layer]);
                        });
    }

    void visit_layer(const Surface& visited, Row layer, Hubs::Sites& sites) {
        if (!visited.layers[layer].is_loaded()) {
            // The visitor reports the fault, and the world does not open.
            for (const Row site : std::exchange(sites.rows, {}))
                sites_[site].island = {};
            return;
        }
        const Gates& gates = map_.gates();
        Spread spread(visited, layer);
        for (Row gate = gates.first_of(layer); gate < gates.first_of(layer + 1); ++gate) {
            spread.run(spot_of(visited, gates.point_of(gate)));
            for (const Row site : sites.rows)
                sites.walks.push_back(to_centimetres(spread.length_to(spot_of(visited, sites_[site].point))));
        }
        table_pairs(visited, layer, sites.rows);
    }

    void table_pairs(const Surface& surface, Row layer, std::span<const Row> sites) {
        if (sites.size() > most_tabled_sites)
            return;
        Spread spread(surface, layer);
        std::vector<Spot> corners;
        pairs_m_[layer].reserve(sites.size() * (sites.size() + 1) / 2);
        for (Row place = 0; place < sites.size(); ++place) {
            spread.run(spot_of(surface, sites_[sites[place]].point));
            for (const Row other : sites.first(place + 1)) {
                spread.trace(spot_of(surface, sites_[other].point), corners);
                pairs_m_[layer].push_back(static_cast<float>(length_of(surface, corners)));
            }
        }
    }

    /// A roundabout way within a layer may have a short cut through the next tile.
    void take_short_cuts(Row layer, std::span<const Row> sites) {
        auto pair_m = pairs_m_[layer].begin();
        for (Row place = 0; pair_m != pairs_m_[layer].end(); ++place)
            for (const Row other : sites.first(place + 1)) {
                if (const double least_m = straight_m(sites[place], other); *pair_m >= 1.25 * least_m + 1)
                    *pair_m = static_cast<float>(std::clamp<double>(
                        hubs_->meeting_of(sites[place], other).length() / 100.0, least_m, *pair_m));
                ++pair_m;
            }
    }

    /// Ways by gates and hubs are a little longer than real routes. A sample of both, at each doubling of
    /// length, gives the factor that takes the bias out.
    void calibrate(std::span<const Hubs::Sites> sites_in, const Jobs& jobs) {
        constexpr std::size_t draws = 20000;
        constexpr std::size_t samples_a_band = 200;
        std::vector<Row> by_layer;
        for (const Hubs::Sites& sites : sites_in)
            by_layer.insert(by_layer.end(), sites.rows.begin(), sites.rows.end());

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
                ratios += route(first, second).length_m / hubs_->meeting_of(first, second).length();
            metres_per_unit_[band] = ratios / static_cast<double>(samples[band].size() + 1);
        });
    }

    static constexpr std::size_t bands = std::tuple_size_v<Calibration>;

    const RouteMap& map_;
    const Surface& surface_;
    Visitor* visitor_; ///< Null unless the level is streamed.
    std::vector<Site> sites_;
    std::vector<std::vector<float>> pairs_m_; ///< By layer: a triangle of the walks between its sites.
    std::unique_ptr<const Hubs> hubs_;
    Calibration metres_per_unit_{};
};

TravelGraph::TravelGraph(const RouteMap& map, std::span<const NavPoint> sites, const Jobs& jobs)
    : map_(map), given_sites_(sites.size()),
      tables_(std::make_unique<Tables>(map, with_ends_of_hops(sites, map.links()), jobs)) {}

TravelGraph::~TravelGraph() = default;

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
