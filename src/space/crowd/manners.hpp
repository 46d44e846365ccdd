/// What a body would like to do about the people around it: queue, give way, squeeze past, part.
/// Avoidance alone keeps bodies apart, but jams at doors; these rules get them through.
#pragma once

#include "space/crowd/body.hpp"
#include "space/crowd/walls.hpp"

#include <limits>

namespace kith::crowd {

/// Bodies that overlap by less than this share of their width do not trouble to part.
constexpr float tolerated_overlap = 0.04F;

struct Neighbour {
    const Body* body = nullptr;
    const Point* goal = nullptr; ///< Of its latest walk.
    std::uint32_t id = 0;
    Vec2 offset{}; ///< Never zero.
    float distance_m = 0;
    float touching_m = 0; ///< The two radii together.

    float gap_m() const { return distance_m - touching_m; }
};

struct Situation {
    const Body& body;
    const Walker& walker;
    float radius_m;
    Vec2 route_velocity;                   ///< Zero for a body that stands.
    std::span<const Neighbour> neighbours; ///< Nearest first.
    const NearWalls& walls;
    const CrowdTuning& tuning;
};

struct Intent {
    Body body; ///< As others will see it, but for the move itself.
    Vec2 velocity{};
    float foresight_s = 0;
    bool is_cramped = false; ///< In a tight place, where time lost counts towards slipping.
    /// The distance to its deepest overlap. To get out of that it may come as near to others.
    float crushed_to_m = std::numeric_limits<float>::max();
};

void decide(const Situation& situation, Intent& intent);

/// Counts a turn towards the walker's feeling held up, or against it.
void note_hindrance(const Body& moved, Vec2 route_velocity, Progress& progress);

/// Whether the mesh is narrower here than this many of the body's radii.
inline bool is_between_walls(const Situation& situation, float radii) {
    return situation.walls.count > 0 && situation.walls.passage_m < radii * situation.radius_m;
}

inline bool goes_along(const Body& body, Vec2 heading) {
    return glm::dot(body.heading, heading) > 0.55F;
}

/// The distance that a body keeps between its centre and a neighbour's.
inline float apart_m(const Body& body, const Neighbour& other, const CrowdTuning& tuning) {
    const std::uint8_t percent = std::min(body.squeeze, other.body->squeeze);
    if (percent == 100)
        return other.touching_m;
    // Nobody but one who slips squeezes past someone who goes the same way.
    const bool keeps_order =
        goes_along(*other.body, body.heading) && percent >= to_percent(tuning.narrow_squeeze);
    return keeps_order ? other.touching_m : other.touching_m * 0.01F * static_cast<float>(percent);
}

/// Two walkers share the steering, and someone who only stands leaves it all to the other.
inline float share_of_steering(const Body& body, const Body& other) {
    if (body.stance != Stance::walking && body.mood != Mood::giving_way)
        return 0;
    return other.stance == Stance::walking ? 0.5F : 1.0F;
}

} // namespace kith::crowd
