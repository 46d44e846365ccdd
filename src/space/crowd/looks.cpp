#include "space/crowd/looks.hpp"

#include "space/crowd/crossing.hpp"

#include <algorithm>
#include <utility>

namespace kith::crowd {
namespace {

/// Below about this speed a walker looks where it means to go, and not where it is jostled.
constexpr float shuffling_m_s = 0.4F;

} // namespace

Point position_of(const NavMesh& mesh, const Body& body, const Walker& walker, Tick now) {
    if (is_driven(body))
        return walker.reins.placed;
    if (const Passage& passage = walker.passage; body.stance == Stance::crossing)
        return passage.from + (passage.to.position - passage.from) * double{share_of(passage)};
    const Tick next = now + 1;
    const Tick gliding = std::clamp<Tick>(walker.glide.until, next, next + turn_count) - next;
    const Vec2 to_go = (body.velocity * static_cast<float>(ticks_between(turn_at(next), body.as_of)) +
                        walker.glide.velocity * static_cast<float>(gliding)) /
                       float{ticks_per_second};
    if (to_go == Vec2(0))
        return body.at.position;
    return at_height(from_above(body.at.position) - Point2(to_go), mesh.slide(body.at, -to_go).position.y);
}

Vec2 facing_of(const Body& body, const Walker& walker) {
    if (body.stance != Stance::walking || body.heading == Vec2(0))
        return walker.facing;
    const Vec2 velocity = is_driven(body) ? walker.reins.desired : body.velocity;
    // One who gives ground steps back or sideways, and does not turn round.
    const Vec2 onward = velocity - body.heading * std::min(glm::dot(velocity, body.heading), 0.0F);
    return direction_of(onward + body.heading * shuffling_m_s);
}

void come_to_rest(Body& body, Walker& walker, Tick now) {
    // So near the goal, the way to it may lie in any direction.
    if (glm::length(body.velocity) > shuffling_m_s / 4)
        body.heading = direction_of(body.velocity);
    walker.reins.desired = {};
    if (!is_driven(body))
        walker.glide = {now + turn_count, std::exchange(body.velocity, {})};
}

} // namespace kith::crowd
