#include "world/life/whereabouts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kith {
namespace {

float share_of(Tick now, Tick departs, Tick arrives) {
    if (now >= arrives)
        return 1;
    return now <= departs ? 0 : static_cast<float>(now - departs) / static_cast<float>(arrives - departs);
}

NavPoint point_along_route(const World& world, const NavPoint& from, const NavPoint& to, float share) {
    const Route route = world.maps[world.rules.profile]->find(from, to.position);
    double left_m = share * route.length_m;
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const NavPoint& corner = route.points[i - 1];
        const Point step = route.points[i].position - corner.position;
        const double step_m = glm::length(step);
        if (left_m < step_m) {
            const NavMesh& mesh = world.mesh();
            return mesh
                .nearest(corner.position + step * (left_m / step_m), 1 + std::abs(step.y),
                         mesh.island_of(from.polygon))
                .value_or(corner);
        }
        left_m -= step_m;
    }
    return route.points.empty() ? from : route.points.back();
}

} // namespace

Presence presence_of(const World& world, PersonId who) {
    const Life& life = world.people.lives[who.index];
    if (life.legs_ahead > 0) {
        const std::span ahead = std::span(world.people.diaries[who.index]).last(life.legs_ahead);
        const auto next = std::partition_point(ahead.begin(), ahead.end(),
                                               [&](const Leg& leg) { return leg.begins() <= world.now; });
        if (next != ahead.begin()) {
            const Leg& leg = next[-1];
            const Tick arrives = leg.begins() + leg.travel_s * ticks_per_second;
            return {leg.action,
                    next - 1 == ahead.begin() ? life.task.object : next[-2].object,
                    leg.object,
                    {},
                    world.now < arrives,
                    nullptr,
                    share_of(world.now, leg.begins(), arrives)};
        }
    }
    const Task& task = life.task;
    return {task.action,
            task.from,
            task.object,
            task.slot,
            task.is_travelling && world.now < task.arrives,
            task.origin.polygon && (!task.is_travelling || world.now < task.arrives) ? &task.origin : nullptr,
            share_of(world.now, task.departs, task.arrives)};
}

NavPoint location_of(const World& world, PersonId who, const Presence& presence) {
    const Places& places = world.places;
    if (const BodyId body = world.people.lives[who.index].body)
        return world.crowd->location(body);
    if (presence.origin != nullptr)
        return presence.is_travelling ? point_along_route(world, *presence.origin,
                                                          places.site_of(presence.object), presence.share)
                                      : *presence.origin;
    if (presence.is_travelling)
        return world.travel->point_along(places[presence.from].site, places[presence.object].site,
                                         presence.share);
    const NavPoint* spot = places.spot_of(presence.object, presence.slot);
    return spot != nullptr ? *spot : places.site_of(presence.object);
}

Point rough_position_of(const World& world, PersonId who, Presence presence) {
    const NavPoint* origin = presence.is_travelling ? std::exchange(presence.origin, nullptr) : nullptr;
    const Point position = location_of(world, who, presence).position;
    if (origin == nullptr)
        return position;
    return position +
           (origin->position - world.places.site_of(presence.from).position) * (1.0 - presence.share);
}

ObjectId object_near(const World& world, PersonId who) {
    const Presence presence = presence_of(world, who);
    if (!presence.is_travelling)
        return presence.object;
    const ObjectId nearest = world.adverts.nearest_object(location_of(world, who, presence), world.mesh());
    return nearest ? nearest : presence.from;
}

} // namespace kith
