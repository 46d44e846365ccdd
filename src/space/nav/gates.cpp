#include "space/nav/gates.hpp"

#include "core/hash.hpp"
#include "space/nav/spread.hpp"

#include <glm/common.hpp>

#include <tuple>
#include <unordered_map>

namespace kith::nav {

namespace {

/// An edge between two layers, from its lower coordinate along the border to its higher.
struct Threshold {
    std::array<Row, 2> layers;
    std::array<Row, 2> polygons;
    Point2 low;
    Point2 high;
};

/// Those between one pair of layers are together, in order along the border.
std::vector<Threshold> thresholds_of(const Surface& surface) {
    std::vector<Threshold> thresholds;
    for (Row polygon = 0; polygon < surface.polygons.size(); ++polygon) {
        const Row layer = surface.polygons[polygon].layer;
        for (const Edge& edge : surface.edges_of(polygon))
            if (edge.neighbour != no_row && surface.polygons[edge.neighbour].layer > layer)
                thresholds.push_back({{layer, surface.polygons[edge.neighbour].layer},
                                      {polygon, edge.neighbour},
                                      glm::min(edge.from, end_of(edge)),
                                      glm::max(edge.from, end_of(edge))});
    }
    std::sort(thresholds.begin(), thresholds.end(), [](const Threshold& a, const Threshold& b) {
        return std::tie(a.layers, a.low.x, a.low.y, a.polygons) <
               std::tie(b.layers, b.low.x, b.low.y, b.polygons);
    });
    return thresholds;
}

/// Spaces pairs of twins evenly along one unbroken opening.
void add_gates(std::span<const Threshold> opening, double spacing_m, std::vector<Gate>& gates) {
    const Point2 low = opening.front().low;
    const Point2 whole = opening.back().high - low;
    const int count = static_cast<int>(std::ceil(glm::length(whole) / spacing_m));
    auto threshold = opening.begin();
    for (int i = 0; i < count; ++i) {
        const Point2 at = low + whole * ((i + 0.5) / count);
        while (at.x > threshold->high.x || at.y > threshold->high.y)
            ++threshold;
        const auto first = static_cast<Row>(gates.size());
        for (Row side = 0; side < 2; ++side)
            gates.push_back({{at, threshold->polygons[side]}, threshold->layers[side], first + 1 - side});
    }
}

} // namespace

Gates::Gates(const Surface& surface, int cells_apart, const Jobs& jobs, const Gates* earlier)
    : surface_(surface), stamps_(surface.layers.size()) {
    place_gates(cells_apart);
    std::unordered_map<std::uint64_t, Row> charted;
    for (Row layer = 0; earlier != nullptr && layer < earlier->stamps_.size(); ++layer)
        charted.emplace(earlier->stamps_[layer], layer);
    std::vector<Row> same_layers(surface.layers.size(), no_row);
    jobs.for_chunks(surface.layers.size(), 16, [&](std::size_t, std::size_t begin, std::size_t end) {
        for (auto layer = static_cast<Row>(begin); layer < end; ++layer) {
            stamps_[layer] = stamp_layer(layer);
            if (const auto same = charted.find(stamps_[layer]); same != charted.end() && earlier != nullptr)
                copy_layer(layer, *earlier, same_layers[layer] = same->second);
            else
                chart_layer(layer);
        }
    });
    take_bearings(jobs, earlier, same_layers);
}

Gates::Gates(const Surface& surface, GateChart chart)
    : surface_(surface), bearings_(std::move(chart.bearings)), bearing_unit_(chart.bearing_unit),
      walks_(std::move(chart.walks)) {
    std::vector<Row> counts(surface.layers.size());
    gates_.reserve(chart.posts.size());
    footings_.reserve(chart.posts.size());
    for (const GateChart::Post& post : chart.posts) {
        gates_.push_back({{post.at}, post.layer, post.twin});
        footings_.push_back({post.height_m, post.place});
        ++counts[post.layer];
    }
    lay_tables(counts);
}

GateChart Gates::chart() const {
    GateChart chart{{}, walks_, bearings_, bearing_unit_};
    for (const auto& [spot, layer, twin] : gates_)
        chart.posts.push_back(
            {spot.at, static_cast<float>(surface_.height_at(spot.polygon, spot.at) - surface_.grid.origin.y),
             spot.polygon - surface_.layers[layer].first_polygon, layer, twin});
    return chart;
}

void Gates::page(Row layer, std::vector<std::uint16_t> steps) {
    const Layer& ground = surface_.layers[layer];
    for (Row gate = first_of(layer); gate < first_of(layer + 1); ++gate)
        gates_[gate].spot.polygon =
            ground.is_loaded() ? ground.first_polygon + footings_[gate].place : no_row;
    steps_[layer] = std::move(steps);
}

NavPoint Gates::point_of(Row gate) const {
    const auto [height_m, place] = footings_[gate];
    return {at_height(gates_[gate].spot.at, surface_.grid.origin.y + height_m),
            surface_.id_of(gates_[gate].layer, place)};
}

std::size_t Gates::bytes() const {
    std::size_t bytes = bytes_in(gates_, bearings_, tables_, walks_, steps_, footings_);
    for (const std::vector<std::uint16_t>& steps : steps_)
        bytes += bytes_in(steps);
    return bytes;
}

void Gates::lay_tables(std::span<const Row> counts) {
    tables_.push_back({0, 0});
    for (const Row count : counts)
        tables_.push_back(
            {tables_.back().first_gate + count, tables_.back().first_walk + std::size_t{count} * count});
    steps_.resize(counts.size());
}

void Gates::place_gates(int cells_apart) {
    const std::vector<Threshold> thresholds = thresholds_of(surface_);
    std::vector<Gate> pairs;
    for (auto first = thresholds.begin(), last = first; first != thresholds.end(); first = ++last) {
        while (last + 1 != thresholds.end() && last[1].layers == last->layers && last[1].low == last->high)
            ++last;
        add_gates({first, last + 1}, cells_apart * surface_.grid.cell_m, pairs);
    }

    std::vector<Row> counts(surface_.layers.size());
    std::vector<Row> rows;
    rows.reserve(pairs.size());
    for (const Gate& gate : pairs)
        rows.push_back(counts[gate.layer]++);
    lay_tables(counts);
    const auto row_of = [&](Row gate) { return first_of(pairs[gate].layer) + rows[gate]; };
    gates_.resize(pairs.size());
    for (Row gate = 0; gate < pairs.size(); ++gate)
        gates_[row_of(gate)] = {pairs[gate].spot, pairs[gate].layer, row_of(pairs[gate].twin)};
    walks_.resize(tables_.back().first_walk);
}

std::uint64_t Gates::stamp_layer(Row layer) const {
    const Layer& ground = surface_.layers[layer];
    std::vector<double> numbers{static_cast<double>(ground.tile)};
    const auto add_place = [&](Point2 at, Row polygon) {
        numbers.insert(numbers.end(),
                       {at.x, at.y,
                        static_cast<double>(std::min(polygon - ground.first_polygon, ground.polygon_count))});
    };
    std::uint64_t hash = 0;
    for (Row row = ground.first_polygon; row < ground.first_polygon + ground.polygon_count; ++row) {
        const Polygon& polygon = surface_.polygons[row];
        numbers.insert(numbers.end(), {static_cast<double>(polygon.edge_count), polygon.height_m});
        for (const Edge& edge : surface_.edges_of(row))
            add_place(edge.from, edge.neighbour);
        if (polygon.triangle_count > 0)
            hash = hash_bytes(&surface_.triangles[polygon.first_triangle],
                              polygon.triangle_count * sizeof(TileTriangle), hash);
    }
    for (Row gate = first_of(layer); gate < first_of(layer + 1); ++gate)
        add_place(gates_[gate].spot.at, gates_[gate].spot.polygon);
    return hash_bytes(numbers.data(), numbers.size() * sizeof(double), hash);
}

void Gates::copy_layer(Row layer, const Gates& earlier, Row twin) {
    steps_[layer] = earlier.steps_[twin];
    std::copy_n(earlier.walks_.data() + earlier.tables_[twin].first_walk,
                std::size_t{count_of(layer)} * count_of(layer), walks_.data() + tables_[layer].first_walk);
}

void Gates::chart_layer(Row layer) {
    const Row first = first_of(layer);
    const std::size_t count = count_of(layer);
    Spread spread(surface_, layer);
    steps_[layer].resize(count * spread.steps().size());
    for (Row to = 0; to < count; ++to) {
        spread.run(gates_[first + to].spot);
        std::copy(spread.steps().begin(), spread.steps().end(), &steps_[layer][first_step_of(first + to)]);
        for (Row from = 0; from < count; ++from)
            walks_[tables_[layer].first_walk + from * count + to] =
                to_centimetres(spread.length_to(gates_[first + from].spot));
    }
}

Funnel Gates::string_to(Row gate, const Spot& from, Strings& strings, int& work) const {
    strings.reset(from);
    Funnel funnel;
    for_steps_to(gate, from.polygon, [&](Row polygon, Row next) {
        funnel = strings.through(funnel, surface_.edge_between(polygon, next));
        ++work;
    });
    return funnel;
}

Centimetres Gates::walk_to(Row gate, const Spot& from, Strings& strings, int& work) const {
    const Funnel funnel = string_to(gate, from, strings, work);
    return to_centimetres(strings.length_to(funnel, gates_[gate].spot.at));
}

} // namespace kith::nav
