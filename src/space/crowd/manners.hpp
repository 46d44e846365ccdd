/// What a body would like to do about the people around it: keep to one side, queue, give way, squeeze past.
/// Avoidance alone keeps bodies apart, but jams at doors; these rules get them through.
#pragma once

#include "space/crowd/body.hpp"
#include "space/crowd/walls.hpp"

#include <limits>

namespace kith::crowd {

struct Neighbour {
    const Body* body = nullptr;
    std::uint32_t id = 0;
    Vec2 offset{}; ///< Never zero.
    float distance_m = 0;
    float touching_m = 0; ///< The two radii together.

    float gap_m() const { return distance_m - touching_m; }
};

struct Situation {
    const Body& body;
    const Walker& walker;
    Vec2 route_velocity; ///< Zero for a body that stands.
    std::span<const Neighbour> neighbours;
    const NearWalls& walls;
    const CrowdTuning& tuning;
};

struct Intent {
    Body body; ///< As others will see it, but for the move itself.
    Vec2 velocity{};
    float foresight_s = 0;
    /// The distance to its deepest overlap. To get out of that it may come as near to others.
    float crushed_to_m = std::numeric_limits<float>::max();
};

Intent decide(const Situation& situation);

/// How to treat one neighbour while avoiding it.
struct Regard {
    float apart_m = 0;
    float share = 0;
};

Regard regard_for(const Neighbour& neighbour, const Body& body, const CrowdTuning& tuning);

/// Counts a turn towards the walker's feeling held up, or against it.
void note_hindrance(const Body& moved, Vec2 route_velocity, Progress& progress);

} // namespace kith::crowd
