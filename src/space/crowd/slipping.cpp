#include "space/crowd/slipping.hpp"

#include <algorithm>

namespace kith::crowd {
namespace {

/// The width of mesh, in radii, below which two cannot pass without brushing.
constexpr float single_file_radii = 1.8F;
constexpr std::uint8_t cramped_turns = 30; // Long enough to cross a junction or round a bend.

constexpr float throng_gap_m = 0.2F;
constexpr int least_throng = 4;

constexpr float forgiven_share = 0.1F; // Of each second, taken off the time lost.
constexpr float most_excess_s = 1;     // Beyond `slip_after`; it bounds how long slipping outlasts a jam.

constexpr float slipping_reach_m = 1;
constexpr float trailing_share = 0.7F; // Of its pace.

} // namespace

bool is_cramped(const Situation& situation, const Body& body) {
    if (is_between_walls(situation, single_file_radii))
        return true;
    if (!asks_for_room(body.mood))
        return false;
    int near = 0;
    int standing = 0;
    for (const Neighbour& other : situation.neighbours) {
        if (other.gap_m() > throng_gap_m)
            break;
        ++near;
        standing += other.body->stance != Stance::walking ? 1 : 0;
    }
    return near >= least_throng && 2 * standing >= least_throng;
}

void note_delay(const Body& moved, Vec2 route_velocity, bool is_cramped, const CrowdTuning& tuning,
                Progress& progress) {
    progress.cramped = is_cramped ? cramped_turns : progress.cramped - (progress.cramped > 0 ? 1 : 0);
    if (progress.cramped == 0 && progress.lost_s == 0)
        return;
    const float wanted = glm::dot(route_velocity, route_velocity);
    float lost_share = 0;
    if (progress.cramped > 0 && wanted > 0)
        lost_share = std::clamp(1 - glm::dot(moved.velocity, route_velocity) / wanted, 0.0F, 1.0F);
    progress.lost_s = std::clamp(progress.lost_s + (lost_share - forgiven_share) * turn_s, 0.0F,
                                 tuning.slip_after_s + most_excess_s);
}

bool must_slip(const Situation& situation) {
    const CrowdTuning& tuning = situation.tuning;
    const Progress& progress = situation.walker.progress;
    const bool has_waited = (progress.cramped > 0 && progress.lost_s > tuning.slip_after_s) ||
                            static_cast<float>(progress.stalled) * turn_s > tuning.squeeze_after_s;
    if (!has_waited && situation.body.mood != Mood::slipping)
        return false;
    if (tuning.tightest_squeeze >= 1 || situation.neighbours.empty() || situation.route_velocity == Vec2(0))
        return false;
    // Once begun it lasts until the walker is clear, so that it does not stop inside someone.
    return situation.neighbours.front().gap_m() < (has_waited ? slipping_reach_m : 0);
}

void slip(const Situation& situation, Intent& intent) {
    Body& body = intent.body;
    body.mood = Mood::slipping;
    // Two of much the same pace would walk on as one, so the one behind drops back.
    const float trailing_m_s = trailing_share * glm::length(intent.velocity);
    const auto leads = [&](const Neighbour& other) {
        return other.gap_m() < 0 && goes_along(*other.body, body.heading) &&
               glm::dot(other.offset, body.heading + other.body->heading) > 0 &&
               glm::dot(other.body->velocity, body.heading) > trailing_m_s;
    };
    if (std::any_of(situation.neighbours.begin(), situation.neighbours.end(), leads))
        intent.velocity *= trailing_share;
}

} // namespace kith::crowd
