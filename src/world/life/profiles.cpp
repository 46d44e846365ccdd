#include "world/life/profiles.hpp"

#include "world/view/module.hpp"

namespace kith {
namespace {

/// Ground of `next` that a body could walk straight to on its own mesh, within the reach of a snap.
std::optional<NavPoint> step_across(const NavMesh& own, const NavPoint& at, const NavMesh& next) {
    constexpr int directions = 12;
    constexpr int rings = 4;
    const auto ground_near = [&](const Point& point) -> std::optional<NavPoint> {
        const std::optional<NavPoint> found = next.snap(point);
        if (!found || glm::distance(found->position, at.position) > next.snap_reach_m())
            return std::nullopt;
        const NavPoint reached = own.slide(at, Vec2(from_above(found->position - at.position)));
        const double short_m = glm::distance(from_above(reached.position), from_above(found->position));
        return short_m <= own.profile().radius_m ? found : std::nullopt;
    };
    std::optional<NavPoint> found = ground_near(at.position);
    if (found || !next.snap(at.position))
        return found;
    // The nearest is beyond a wall.
    for (int ring = 1; ring <= rings && !found; ++ring)
        for (int i = 0; i < directions && !found; ++i) {
            const Point2 direction(cosine(2 * pi * i / directions), sine(2 * pi * i / directions));
            found = ground_near(at.position + at_height(direction * (next.snap_reach_m() * ring / rings), 0));
        }
    return found;
}

} // namespace

NavPoint peoples_ground_near(const World& world, const Point& point) {
    const NavMesh& mesh = world.mesh();
    std::optional<NavPoint> found = mesh.snap(point);
    for (double reach_m = 4 * mesh.snap_reach_m(); !found && reach_m < 16 * farthest_m;) {
        found = mesh.nearest(point, reach_m);
        reach_m *= 4;
    }
    return found ? *found : mesh.random_point(IslandId(0), 0);
}

NavPoint location_of_body(const World& world, BodyId body) {
    const NavPoint at = world.crowd->location(body);
    const std::size_t profile = world.crowd->profile(body);
    if (profile == world.rules.profile)
        return at;
    const std::optional<NavPoint> beside = step_across(world.maps[profile]->mesh(), at, world.mesh());
    return beside ? *beside : peoples_ground_near(world, at.position);
}

void walk_as(World& world, Life& life, std::size_t profile) {
    Crowd& crowd = *world.crowd;
    if (world.maps.size() == 1 || !life.body || crowd.profile(life.body) == profile ||
        crowd.transit(life.body))
        return;
    const NavMesh& own = world.maps[crowd.profile(life.body)]->mesh();
    const NavPoint at = crowd.location(life.body);
    const std::optional<NavPoint> beside = step_across(own, at, world.maps[profile]->mesh());
    if (!beside)
        return;
    crowd.set_profile(life.body, profile, *beside);
    if (crowd.driver(life.body) == Driver::crowd &&
        glm::distance(at.position, beside->position) > world.mesh().profile().radius_m)
        ++life.placement;
}

} // namespace kith
