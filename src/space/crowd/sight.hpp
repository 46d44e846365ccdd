/// The kernel that finds each body's nearest neighbours.
#pragma once

#include "space/crowd/batch.hpp"
#include "space/crowd/crowd.hpp"
#include "space/crowd/grid.hpp"

namespace kith::crowd {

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

struct SightKernel {
    std::string_view instructions;
    /// Adds to one lane's sightings. When they are full it keeps the nearest.
    void (*look)(const Grid& grid, const Look& look, Sightings& sightings, std::size_t lane);
    /// Leaves at most `most_neighbours` sightings in each lane, nearest first.
    void (*keep_nearest)(Sightings& sightings, std::size_t lanes);
};

SightKernel sight_kernel(Simd simd);

} // namespace kith::crowd
