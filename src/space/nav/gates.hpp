/// The hierarchy over a mesh. Gates stand along the borders of tiles. Each layer knows how far apart its
/// gates are and the way to each from every polygon, so a long search steps a whole tile at a time.
/// Of a streamed level all is kept but the ways from polygons, which come and go with them.
#pragma once

#include "core/jobs.hpp"
#include "space/nav/frontier.hpp"
#include "space/nav/strings.hpp"

namespace kith::nav {

/// One side of a point on a border. Its twin is the same point, in the layer on the other side.
struct Gate {
    Spot spot;
    Row layer;
    Row twin;
};

/// Walking distances to a few far-flung gates of the island. Two of these bound the walk between them.
/// They are in a unit large enough to keep them to 16 bits, so that all are compared at once.
using Bearings = std::array<std::int16_t, 16>;

/// Gates as a file holds them.
struct GateChart {
    struct Post {
        Point2 at;
        float height_m; ///< Above the grid's origin.
        Row place;      ///< Of its polygon, within the layer.
        Row layer;
        Row twin;
    };

    std::vector<Post> posts; ///< In order of layer.
    std::vector<Centimetres> walks;
    std::vector<Bearings> bearings;
    Centimetres bearing_unit = 1;
};

class Gates {
public:
    /// The most cells between two gates of one opening. A streamed level has fewer gates, as it keeps them
    /// all.
    static constexpr int close_cells = 64;
    static constexpr int sparse_cells = 128;

    /// Whatever `earlier` worked out for a layer that is the same here is copied. Its surface is not read.
    Gates(const Surface& surface, int cells_apart, const Jobs& jobs, const Gates* earlier = nullptr);
    /// With no layer loaded.
    Gates(const Surface& surface, GateChart chart);

    GateChart chart() const;
    std::span<const std::uint16_t> steps_of(Row layer) const { return steps_[layer]; }
    /// To be called when a layer's polygons have come, with its steps, or gone, with none.
    void page(Row layer, std::vector<std::uint16_t> steps);
    /// Only gates that were made from a chart know this.
    NavPoint point_of(Row gate) const;
    std::size_t bytes() const;

    const Surface& surface() const { return surface_; }
    std::size_t size() const { return gates_.size(); }
    const Gate& operator[](Row gate) const { return gates_[gate]; }

    /// A hash of a layer's polygons and gates, which are all that walks within it depend on. Not of gates
    /// that were made from a chart.
    std::uint64_t stamp_of(Row layer) const { return stamps_[layer]; }

    /// Of a point in a layer, given its walk to each of the layer's gates.
    Bearings bearings_of(Row layer, std::span<const Centimetres> walks) const;

    Centimetres least_walk(Row gate, const Bearings& to) const {
        std::int16_t least = 0;
        for (std::size_t i = 0; i < to.size(); ++i) {
            const auto apart = static_cast<std::int16_t>(bearings_[gate][i] - to[i]);
            least = std::max(least, std::max(apart, static_cast<std::int16_t>(-apart)));
        }
        return least * bearing_unit_;
    }

    /// A layer's gates are consecutive.
    Row first_of(Row layer) const { return tables_[layer].first_gate; }
    Row count_of(Row layer) const { return tables_[layer + 1].first_gate - first_of(layer); }

    /// From a gate to each gate of its layer.
    std::span<const Centimetres> walks_from(Row gate) const {
        const Row layer = gates_[gate].layer;
        return {&walks_[tables_[layer].first_walk + std::size_t{gate - first_of(layer)} * count_of(layer)],
                count_of(layer)};
    }

    /// To a gate from a spot in its layer. Both start `strings` afresh.
    Funnel string_to(Row gate, const Spot& from, Strings& strings, int& work) const;
    Centimetres walk_to(Row gate, const Spot& from, Strings& strings, int& work) const;

    /// Calls `visit(polygon, next)` for each step to a gate from a polygon of its layer.
    template <class Visit>
    void for_steps_to(Row gate, Row polygon, const Visit& visit) const {
        const Row layer = gates_[gate].layer;
        const Row first = surface_.layers[layer].first_polygon;
        const std::uint16_t* steps = &steps_[layer][first_step_of(gate)];
        while (polygon != gates_[gate].spot.polygon) {
            const Row next = first + steps[polygon - first];
            visit(polygon, next);
            polygon = next;
        }
    }

private:
    struct Tables {
        Row first_gate;
        std::size_t first_walk;
    };
    struct Footing {
        float height_m;
        Row place;
    };

    std::size_t first_step_of(Row gate) const {
        const Row layer = gates_[gate].layer;
        return std::size_t{gate - first_of(layer)} * surface_.layers[layer].polygon_count;
    }

    void place_gates(int cells_apart);
    void lay_tables(std::span<const Row> counts);
    std::uint64_t stamp_layer(Row layer) const;
    void chart_layer(Row layer);
    void copy_layer(Row layer, const Gates& earlier, Row twin);
    /// `same_layers` has, by layer, the one of `earlier` that is the same, or no_row.
    void take_bearings(const Jobs& jobs, const Gates* earlier, std::span<const Row> same_layers);

    const Surface& surface_;
    std::vector<Gate> gates_;
    std::vector<Bearings> bearings_; ///< By gate.
    Centimetres bearing_unit_ = 1;
    /// The bearings before rounding, by direction and then gate, for later gates to begin from.
    std::array<std::vector<Centimetres>, std::tuple_size_v<Bearings>> from_landmarks_;
    std::vector<Tables> tables_; ///< By layer, and one more.
    std::vector<Centimetres> walks_;
    /// By layer, then gate, then polygon: the next polygon, counted within the layer.
    std::vector<std::vector<std::uint16_t>> steps_;
    std::vector<std::uint64_t> stamps_; ///< By layer.
    std::vector<Footing> footings_;     ///< By gate, for a streamed level.
};

} // namespace kith::nav
