/// The hierarchy over a mesh. Gates stand along the borders of tiles. Each layer knows how far apart its
/// gates are and the way to each from every polygon, so a long search steps a whole tile at a time.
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

class Gates {
public:
    Gates(const Surface& surface, const Jobs& jobs);

    const Surface& surface() const { return surface_; }
    std::size_t size() const { return gates_.size(); }
    const Gate& operator[](Row gate) const { return gates_[gate]; }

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
        const Row first = surface_.layers[gates_[gate].layer].first_polygon;
        const std::uint16_t* steps = &steps_[first_step_of(gate)];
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
        std::size_t first_step;
    };

    std::size_t first_step_of(Row gate) const {
        const Row layer = gates_[gate].layer;
        return tables_[layer].first_step +
               std::size_t{gate - first_of(layer)} * surface_.layers[layer].polygon_count;
    }

    void place_gates();
    void chart_layer(Row layer);
    void take_bearings(const Jobs& jobs);
    std::vector<Centimetres> walks_from_all(std::span<const Row> sources) const;

    const Surface& surface_;
    std::vector<Gate> gates_;
    std::vector<Bearings> bearings_; ///< By gate.
    Centimetres bearing_unit_ = 1;
    std::vector<Tables> tables_; ///< By layer, and one more.
    std::vector<Centimetres> walks_;
    std::vector<std::uint16_t> steps_; ///< By gate and polygon: the next polygon, counted within the layer.
};

} // namespace kith::nav
