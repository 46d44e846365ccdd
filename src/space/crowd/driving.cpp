#include "space/crowd/driving.hpp"

#include "space/crowd/following.hpp"

#include <algorithm>
#include <cmath>

namespace kith::crowd {
namespace {

constexpr double furthest_ground_m = 30;
constexpr float most_setback_m = 2;
constexpr float returning_s = 0.4F; // In which a walker means to be back on the mesh.

/// Seen from above; but a point on another floor is far.
double gap_m(const NavMesh& mesh, const NavPoint& ground, const Point& position) {
    const double rise_m = std::abs(position.y - ground.position.y);
    return rise_m > mesh.profile().height_m
               ? glm::distance(ground.position, position) + mesh.snap_reach_m()
               : glm::distance(from_above(ground.position), from_above(position));
}

std::optional<NavPoint> ground_near(const NavMesh& mesh, const Point& position) {
    const std::optional<NavPoint> underfoot = mesh.snap(position);
    return underfoot ? underfoot : mesh.nearest(position, furthest_ground_m);
}

} // namespace

Footing find_footing(const NavMesh& mesh, const NavPoint& before, const Point& position) {
    const double radius_m = mesh.profile().radius_m;
    const bool is_near = glm::distance(before.position, position) < 2 * mesh.snap_reach_m();
    const NavPoint slid = is_near ? mesh.slide(before, offset_between(before.position, position)) : before;
    // The mesh stops a radius short of walls, so a slimmer body is often that far off it.
    const double slid_gap_m = gap_m(mesh, slid, position);
    if (slid_gap_m <= radius_m)
        return {slid};
    const std::optional<NavPoint> found = ground_near(mesh, position);
    if (!found)
        return {slid};
    // Someone on a bed by a wall is not in the next room for being a little nearer to its floor.
    const double found_gap_m = gap_m(mesh, *found, position);
    if (found_gap_m + radius_m >= slid_gap_m || (found_gap_m > radius_m && slid_gap_m < mesh.snap_reach_m()))
        return {slid};
    return {*found, true};
}

void forgive_setback(const NavPoint& at, Walker& walker) {
    walker.progress.least_m = std::max(walker.progress.least_m, remaining_m(at, walker.leg) - most_setback_m);
}

Vec2 velocity_to_follow(const Body& body, const Walker& walker) {
    Vec2 velocity = walker.reins.desired;
    if (body.stance != Stance::walking)
        return velocity;
    if (body.mood == Mood::easy)
        velocity = at_most(velocity, remaining_m(body.at, walker.leg) * ticks_per_second);
    const Vec2 back_to_mesh = offset_between(walker.reins.placed, body.at.position) / returning_s;
    return at_most(velocity + back_to_mesh, std::max(glm::length(velocity), walker.walk.speed_m_s));
}

} // namespace kith::crowd
