/// The kernel that turns the velocity that a body wants into one that hits nobody and no wall.
#pragma once

#include "space/crowd/batch.hpp"
#include "space/crowd/crowd.hpp"

namespace kith::crowd {

struct NeighbourRows {
    VectorRow offset; ///< Never zero.
    VectorRow velocity;
    Row<float> lead_s;  ///< How much later than this body's position the neighbour's was reached.
    Row<float> apart_m; ///< The distance between centres that it steers to keep.
    Row<float> touch_m; ///< The distance that it may never close to; 0 for no limit.
    Row<float> share;   ///< How much of the steering falls to this body.
};

struct WallRows {
    VectorRow toward; ///< Of length 1.
    Row<float> distance_m;
};

struct Avoidance {
    VectorRow velocity;
    VectorRow wanted;
    Row<float> top_speed_m_s;
    Row<float> most_change_m_s; ///< Of its own accord; keeping clear may ask for more.
    Row<float> foresight_s;
    Row<std::uint32_t> seeks_gap; ///< 1 if it may leave the wanted direction for a clearer one.
    Row<std::uint32_t> neighbour_count;
    Row<std::uint32_t> wall_count;
    std::array<NeighbourRows, most_neighbours> neighbours; ///< Nearest first.
    std::array<WallRows, most_walls> walls;
    VectorRow chosen; ///< The result.
};

using AvoidanceKernel = void (*)(Avoidance& batch, std::size_t lanes, const CrowdTuning& tuning);

AvoidanceKernel avoidance_kernel(Simd simd);

} // namespace kith::crowd
