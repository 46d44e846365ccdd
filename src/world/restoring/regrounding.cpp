#include "world/restoring/regrounding.hpp"

#include "space/crowd/body.hpp"
#include "space/nav/regions.hpp"
#include "world/life/outbox.hpp"
#include "world/restoring/restoring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kith {
namespace {

constexpr double unmoved_m = 0.5;
constexpr double near_m = 10;
constexpr double widest_search_m = 200;

/// Where the sites stand on the new mesh, before any is moved.
struct Footing {
    std::size_t grounded = 0;
    IslandId main_island;
    NavPoint last_resort; ///< On the main island.
};

Footing find_footing(std::span<const NavPoint> sites, const NavMesh& mesh) {
    Footing footing;
    std::vector<std::size_t> counts(mesh.island_areas_m2().size());
    for (const NavPoint& site : sites) {
        const std::optional<NavPoint> found = mesh.snap(site.position);
        if (!found)
            continue;
        ++footing.grounded;
        const IslandId island = mesh.island_of(found->polygon);
        if (++counts[island.index] > (footing.main_island ? counts[footing.main_island.index] : 0)) {
            footing.main_island = island;
            footing.last_resort = *found;
        }
    }
    return footing;
}

/// What has lost its ground goes to the main island, or it might end on top of whatever now stands there.
NavPoint nearest_ground(const Point& point, const NavMesh& mesh, const Footing& footing) {
    const std::optional<NavPoint> under = mesh.snap(point);
    if (under && glm::distance(under->position, point) < unmoved_m)
        return *under;
    if (const std::optional<NavPoint> found = mesh.nearest(point, near_m, footing.main_island))
        return *found;
    return under ? *under
                 : mesh.nearest(point, widest_search_m, footing.main_island).value_or(footing.last_resort);
}

/// The crowd cannot be asked, since it is never taken up.
std::vector<PersonId> take_bodies(World& world) {
    const std::vector<crowd::Body>& bodies = world.crowd->state().front().as<crowd::CrowdState>().bodies;
    std::vector<PersonId> owners;
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        Life& life = world.people.lives[who.index];
        if (const BodyId body = std::exchange(life.body, {})) {
            require(body.index < bodies.size() && bodies[body.index].at.polygon, "someone's body is missing");
            life.task.origin = bodies[body.index].at;
            announce(world, who, {Event::Kind::body_removed});
            owners.push_back(who);
        }
    }
    return owners;
}

} // namespace

std::vector<PersonId> reground(World& world, Simd simd, const Restoring& restoring) {
    const NavMesh& mesh = world.mesh();
    Places& places = world.places;
    const Footing footing = find_footing(places.sites, mesh);
    if (2 * footing.grounded < places.sites.size()) {
        restoring.diagnostics().error(
            restoring.where(),
            fmt::format("the level has ground under only {} of the save's {} doors and objects",
                        footing.grounded, places.sites.size()),
            "load it with the level that it was made on");
        return {};
    }
    std::vector<PersonId> owners = take_bodies(world);
    make_crowd(world, simd);

    std::size_t moved = 0;
    restoring.for_each<NavPoint>([&](NavPoint& point) {
        if (!point.polygon)
            return;
        const Point before = point.position;
        point = nearest_ground(before, mesh, footing);
        moved += glm::distance(before, point.position) >= unmoved_m;
    });
    for (Place& place : places.places)
        if (&places[place.venue] == &place)
            place.position = places.site_of(place.door).position;
    // Routes over ground that is not loaded end at these, and it was opened with them as they were.
    if (Regions* regions = world.maps[world.rules.profile]->regions())
        regions->set_sites(places.founding_sites());
    if (footing.main_island)
        world.ground_m2 = mesh.island_areas_m2()[footing.main_island.index];
    restoring.diagnostics().warning(
        restoring.where(),
        fmt::format("the navmesh has changed since the save, and {} doors, objects and people were moved to "
                    "the nearest walkable ground",
                    moved),
        "routes are searched again, and the places stay those of the save");
    return owners;
}

} // namespace kith
