#include "space/nav/travel_tables.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"
#include "space/nav/spread.hpp"
#include "space/nav/visitor.hpp"

namespace kith {

using namespace nav;

namespace {

/// Over this, a layer's table of pairs would be too large, and its trips are searched.
constexpr std::size_t most_tabled_sites = 1024;

double length_of(const Surface& surface, std::span<const Spot> corners) {
    double length_m = 0;
    Point last = surface.point_in(corners[0].polygon, corners[0].at).position;
    for (const Spot& corner : corners.subspan(1)) {
        const Point next = surface.point_in(corner.polygon, corner.at).position;
        length_m += glm::distance(std::exchange(last, next), next);
    }
    return length_m;
}

} // namespace

TravelGraph::Tables::Tables(const RouteMap& map, std::span<const NavPoint> points, const Jobs& jobs,
                            const std::optional<Calibration>& calibration, Tables* earlier)
    : map_(map), surface_(map.mesh().surface()), visitor_(map.mesh().visitor()),
      pairs_m_(surface_.layers.size()), detours_(pairs_m_.size()) {
    std::vector<Hubs::Sites> sites_in = sort_into_layers(points);
    const auto for_layers = [&](const auto& work) {
        jobs.for_chunks(sites_in.size(), 4, [&](std::size_t, std::size_t begin, std::size_t end) {
            for (std::size_t layer = begin; layer < end; ++layer)
                if (!sites_in[layer].rows.empty())
                    work(static_cast<Row>(layer), sites_in[layer]);
        });
    };
    if (visitor_ != nullptr) {
        visit_layers(sites_in);
    } else {
        stamp_layers(sites_in);
        for_layers([&](Row layer, Hubs::Sites& sites) {
            if (earlier == nullptr || !take_layer(layer, sites, *earlier))
                measure_layer(layer, sites);
        });
    }
    hubs_ = std::make_unique<const Hubs>(map.gates(), sites_.size(), sites_in);
    for_layers([&](Row layer, const Hubs::Sites& sites) { take_short_cuts(layer, sites.rows); });
    if (visitor_ != nullptr)
        metres_per_unit_ = visitor_->atlas().head.calibration;
    else if (calibration)
        metres_per_unit_ = *calibration;
    else
        calibrate(sites_in, jobs);
    if (visitor_ == nullptr)
        sites_in_ = std::move(sites_in);
}

std::vector<Hubs::Sites> TravelGraph::Tables::sort_into_layers(std::span<const NavPoint> points) {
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

void TravelGraph::Tables::stamp_layers(std::span<const Hubs::Sites> sites_in) {
    stamps_.resize(sites_in.size());
    for (Row layer = 0; layer < sites_in.size(); ++layer) {
        if (sites_in[layer].rows.empty())
            continue;
        stamps_[layer] = map_.gates().stamp_of(layer);
        for (const Row site : sites_in[layer].rows) {
            const NavPoint& point = sites_[site].point;
            const Row place = surface_.row_of(point.polygon) - surface_.layers[layer].first_polygon;
            stamps_[layer] = hash_bytes(&point.position, sizeof point.position, stamps_[layer] + place);
        }
        stamped_.emplace(stamps_[layer], layer);
    }
}

bool TravelGraph::Tables::take_layer(Row layer, Hubs::Sites& sites, Tables& earlier) {
    const auto same = earlier.stamped_.find(stamps_[layer]);
    if (same == earlier.stamped_.end())
        return false;
    sites.walks = std::move(earlier.sites_in_[same->second].walks);
    pairs_m_[layer] = std::move(earlier.pairs_m_[same->second]);
    for (const auto& [pair, length_m] : earlier.detours_[same->second])
        pairs_m_[layer][pair] = length_m;
    return true;
}

void TravelGraph::Tables::measure_layer(Row layer, Hubs::Sites& sites) {
    const Gates& gates = map_.gates();
    Strings strings;
    int work = 0;
    for (Row gate = gates.first_of(layer); gate < gates.first_of(layer + 1); ++gate)
        for (const Row site : sites.rows)
            sites.walks.push_back(gates.walk_to(gate, spot_of(surface_, sites_[site].point), strings, work));
    table_pairs(surface_, layer, sites.rows);
}

void TravelGraph::Tables::visit_layers(std::span<Hubs::Sites> sites_in) {
    const RegionGrid grid = visitor_->atlas().grid();
    for (RegionId region(0); region.index < grid.count(); ++region.index)
        for (const Row tile : grid.tiles_of(region))
            for (Row layer = surface_.first_layers[tile]; layer < surface_.first_layers[tile + 1]; ++layer)
                if (!sites_in[layer].rows.empty())
                    visitor_->over_tile(
                        tile, [&](const Surface& visited) { visit_layer(visited, layer, sites_in[layer]); });
}

void TravelGraph::Tables::visit_layer(const Surface& visited, Row layer, Hubs::Sites& sites) {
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

void TravelGraph::Tables::table_pairs(const Surface& surface, Row layer, std::span<const Row> sites) {
    if (sites.size() > most_tabled_sites)
        return;
    Spread spread(surface, layer);
    Recycled<Spot> corners;
    pairs_m_[layer].reserve(sites.size() * (sites.size() + 1) / 2);
    for (Row place = 0; place < sites.size(); ++place) {
        spread.run(spot_of(surface, sites_[sites[place]].point));
        for (const Row other : sites.first(place + 1)) {
            spread.trace(spot_of(surface, sites_[other].point), corners);
            pairs_m_[layer].push_back(static_cast<float>(length_of(surface, corners)));
        }
    }
}

void TravelGraph::Tables::take_short_cuts(Row layer, std::span<const Row> sites) {
    auto pair_m = pairs_m_[layer].begin();
    for (Row place = 0; pair_m != pairs_m_[layer].end(); ++place)
        for (const Row other : sites.first(place + 1)) {
            const float within_m = *pair_m;
            if (const double least_m = straight_m(sites[place], other); *pair_m >= 1.25 * least_m + 1)
                *pair_m = static_cast<float>(std::clamp<double>(
                    hubs_->meeting_of(sites[place], other).length() / 100.0, least_m, *pair_m));
            if (*pair_m != within_m && visitor_ == nullptr)
                detours_[layer].emplace_back(static_cast<Row>(pair_m - pairs_m_[layer].begin()), within_m);
            ++pair_m;
        }
}

void TravelGraph::Tables::calibrate(std::span<const Hubs::Sites> sites_in, const Jobs& jobs) {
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
        const auto [first, second] = std::minmax(by_layer[one], by_layer[(one + apart) % by_layer.size()]);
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

} // namespace kith
