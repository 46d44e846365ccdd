#include "space/crowd/crossing.hpp"

#include "space/crowd/driving.hpp"
#include "space/crowd/looks.hpp"
#include "space/crowd/workings.hpp"

#include <cmath>

namespace kith {
namespace crowd {

Passage cut_at_first_link(Route& route) {
    if (route.crossings.empty())
        return {};
    const Crossing first = route.crossings.front();
    const double whole_m = route.cost_m();
    const NavPoint far_end = route.points[first.point + 1];
    const auto dropped = static_cast<std::uint32_t>(route.points.size() - first.point - 1);
    route.coarse_points -= std::min(route.coarse_points, dropped);
    route.points.resize(first.point + 1);
    route.crossings.clear();
    route.length_m = 0;
    for (std::size_t i = 1; i < route.points.size(); ++i)
        route.length_m += glm::distance(route.points[i - 1].position, route.points[i].position);
    return {.to = far_end,
            .kind = first.kind,
            .ticks = static_cast<std::uint32_t>(std::max(std::round(first.seconds * ticks_per_second), 1.0F)),
            .cost_m = first.cost_m,
            .after_m = static_cast<float>(std::max(whole_m - route.length_m - first.cost_m, 0.0)),
            .is_route_known = true};
}

float seconds_left(const Passage& passage) {
    constexpr std::uint32_t ticks_when_late = 15;
    return static_cast<float>(passage.elapsed < passage.ticks ? passage.ticks - passage.elapsed
                                                              : ticks_when_late) /
           ticks_per_second;
}

Vec2 velocity_on_link(const Body& body, const Walker& walker) {
    const Passage& passage = walker.passage;
    return is_driven(body) ? offset_between(walker.reins.placed, passage.to.position) / seconds_left(passage)
                           : offset_between(passage.from, passage.to.position) *
                                 (ticks_per_second / static_cast<float>(passage.ticks));
}

bool is_near_link(const Passage& passage, const Point& position) {
    constexpr double leeway_m = 4;
    return glm::distance(passage.from, position) + glm::distance(position, passage.to.position) <
           2 * glm::distance(passage.from, passage.to.position) + leeway_m;
}

} // namespace crowd

using namespace crowd;

bool Crowd::Workings::put_off(BodyId id, Stance stance) {
    if (body(id).stance != Stance::crossing)
        return false;
    walker(id).passage.then = stance;
    walker(id).passage.is_route_known = false;
    return true;
}

void Crowd::Workings::board(std::uint32_t id, Tick now) {
    Walker& own = state_.walkers[id];
    Passage passage = own.passage;
    passage.from = position_of(mesh_of(BodyId(id)), state_.bodies[id], own, now - 1);
    stop(id, Stance::crossing);
    own.passage = passage;
    own.glide = {};
    constexpr float upright_m = 0.1F;
    if (const Vec2 across = offset_between(passage.from, passage.to.position);
        glm::length(across) > upright_m)
        own.facing = direction_of(across);
}

void Crowd::Workings::alight(std::uint32_t id, const NavPoint& at) {
    Walker& own = state_.walkers[id];
    const Stance then = own.passage.then;
    state_.bodies[id].at = at;
    own.walls = {};
    stop(id, then == Stance::resting ? then : Stance::standing);
    if (then == Stance::walking)
        search(id);
}

/// A game that moves a body has it on the link until it brings it to the far end.
void Crowd::Workings::move_crossers() {
    constexpr double landed_m = 0.75;
    for (const std::uint32_t id : Recycled<std::uint32_t>(crossers_.begin(), crossers_.end())) {
        const Body& body = state_.bodies[id];
        Walker& own = state_.walkers[id];
        Passage& passage = own.passage;
        if (++passage.elapsed < passage.ticks)
            continue;
        if (!is_driven(body) || glm::distance(own.reins.placed, passage.to.position) < landed_m) {
            alight(id, NavPoint(passage.to));
        } else if (static_cast<float>(passage.elapsed - passage.ticks) >=
                   tuning_.give_up_s * ticks_per_second) {
            const bool was_walking = passage.then == Stance::walking;
            alight(id, find_footing(mesh_of(BodyId(id)), body.at, own.reins.placed).at);
            if (was_walking)
                end_walk(id, WalkResult::stuck);
        }
    }
}

} // namespace kith
