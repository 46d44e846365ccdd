/// The vectorised work on a batch of bodies, one to a lane: who is nearest, and which velocity avoids them.
/// A lane's result depends on its own column alone, and is the same bit for bit at every vector width.
#pragma once

#include "space/crowd/crowd.hpp"
#include "space/crowd/grid.hpp"

namespace kith::crowd {

constexpr std::size_t batch_size = 16;
constexpr std::size_t most_neighbours = 8;
constexpr std::size_t most_walls = 4;

/// A number for each body of a batch.
template <class Number>
struct alignas(64) Row : std::array<Number, batch_size> {};

struct VectorRow {
    Row<float> x;
    Row<float> z;

    Vec2 at(std::size_t lane) const { return {x[lane], z[lane]}; }
    void set(std::size_t lane, Vec2 vector) { x[lane] = vector.x, z[lane] = vector.y; }
};

/// A body that was seen: how near it is in the high bits and its id in the low, so that sorting the
/// numbers gives a total order.
using Sighting = std::uint32_t;
constexpr int sighting_id_bits = 20;
constexpr Sighting no_sighting = 0xffffffff;

constexpr std::uint32_t body_of(Sighting sighting) {
    return sighting & ((1U << sighting_id_bits) - 1);
}

struct Sightings {
    static constexpr std::size_t capacity = 48;

    Row<std::uint32_t> count;
    std::array<Row<Sighting>, capacity> rows;
};

/// One body's look at the bodies of one profile.
struct Look {
    std::uint32_t body = 0;
    GridPoint from{};
    Vec2 focus_m{};       ///< The centre of the circle that it sees, from itself.
    float radius_m = 0;   ///< Of that circle.
    float touching_m = 0; ///< The distance between centres at which it touches one of them.
    float above_m = 0;    ///< Feet further above or below its own are on another floor.
    float below_m = 0;
};

struct NeighbourRows {
    VectorRow offset; ///< Never zero.
    VectorRow velocity;
    Row<float> lead_s;  ///< How much later than this body's position the neighbour's was reached.
    Row<float> apart_m; ///< The distance to keep between centres.
    Row<float> touch_m; ///< The least distance that it may close to; 0 for no limit.
    Row<float> share;   ///< How much of the avoiding falls to this body; 0 only to keep from touching.
};

struct WallRows {
    VectorRow toward; ///< Of length 1.
    Row<float> distance_m;
};

struct Avoidance {
    float most_change_m_s = 0;
    float keep_right = 0;
    float look_s = 0;
    Row<float> roams;
    VectorRow velocity;
    VectorRow wanted;
    Row<float> top_speed_m_s;
    Row<float> foresight_s;
    Row<std::uint32_t> neighbour_count;
    Row<std::uint32_t> wall_count;
    std::array<NeighbourRows, most_neighbours> neighbours; ///< Nearest first.
    std::array<WallRows, most_walls> walls;
    VectorRow chosen; ///< The result.
};

struct Kernels {
    std::string_view name;
    /// Adds to one lane's sightings. When they are full it keeps the nearest.
    void (*look)(const Grid& grid, const Look& look, Sightings& sightings, std::size_t lane);
    /// Leaves at most `most_neighbours` sightings in each lane, nearest first.
    void (*keep_nearest)(Sightings& sightings, std::size_t lanes);
    /// Chooses the velocity nearest to the wanted one that the walls and the neighbours allow.
    void (*avoid)(Avoidance& batch, std::size_t lanes);
};

Kernels kernels_for(Simd simd);

} // namespace kith::crowd
