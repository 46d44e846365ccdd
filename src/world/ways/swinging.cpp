#include "world/ways/swinging.hpp"

#include <algorithm>

namespace kith {
namespace {

constexpr Tick ticks_between_swings = 6;
constexpr double reach_for_door_m = 1;

/// Whether the next step or so of a walk leads through a door. Only a link leads through a locked one.
bool is_about_to_pass(const Crowd& crowd, BodyId body, const WayDoor& door) {
    const Point waist(0, std::min(door.height_m / 2, 1.0F), 0);
    Point from = crowd.location(body).position;
    if (const std::optional<Transit> transit = crowd.transit(body))
        return door.is_crossed(from + waist, transit->to + waist);
    double left_m = door.state == DoorState::closed ? reach_for_door_m : 0;
    for (const NavPoint& corner : crowd.route_ahead(body)) {
        const double leg_m = glm::distance(from, corner.position);
        if (left_m <= 0)
            break;
        const Point to =
            leg_m > left_m ? from + (corner.position - from) * (left_m / leg_m) : corner.position;
        if (door.is_crossed(from + waist, to + waist))
            return true;
        from = to;
        left_m -= leg_m;
    }
    return false;
}

} // namespace

void swing_doors(World& world) {
    if (world.now % ticks_between_swings != 0 || world.ways.doors.empty() || world.crowd->is_idle())
        return;
    const Crowd& crowd = *world.crowd;
    const Tick until = world.now + static_cast<Tick>(world.way_tuning.door_swing_s * ticks_per_second);
    Recycled<BodyId> near;
    for (WayDoor& door : world.ways.doors) {
        if (door.state == DoorState::open)
            continue;
        // Which bodies are found beyond the reach is derived, so it has a margin: none of those is about to
        // pass.
        const auto reach_m = static_cast<float>(door.width_m / 2 + 2 * reach_for_door_m);
        near.clear();
        crowd.add_movers_near(door.position, reach_m, near);
        if (std::ranges::any_of(near, [&](BodyId body) { return is_about_to_pass(crowd, body, door); }))
            door.swung_until = until;
    }
}

} // namespace kith
