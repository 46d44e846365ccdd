#include "world/ways/rerouting.hpp"

#include "world/life/acting.hpp"
#include "world/life/tasks.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/doors.hpp"

#include <cmath>

namespace kith {
namespace {

std::optional<float> length_of_trip(const World& world, PersonId who, const Presence& trip) {
    return walk_between(world, world.places[trip.from].site, world.places[trip.object].site,
                        keys_of(world, who));
}

bool has_trip_changed(const World& world, const Traveller& traveller) {
    // The tables are made afresh, and are only so exact.
    constexpr float same_share = 0.03F;
    const Presence trip = presence_of(world, traveller.who);
    const std::optional<float> length_m = length_of_trip(world, traveller.who, trip);
    return trip.origin != nullptr || !length_m || !traveller.length_m ||
           std::abs(*length_m - *traveller.length_m) > 1 + same_share * *length_m;
}

void time_afresh(World& world, const Traveller& traveller, Outbox& outbox) {
    Situation self = settle(world, traveller.who, outbox);
    Task& task = self.life.task;
    if (task.is_travelling) {
        const ObjectId near = world.adverts.nearest_object(traveller.at, world.mesh());
        const Route route = world.maps[world.rules.profile]->find(
            traveller.at, destination_of(world, self.who, task).position, keys_of(world, self.who));
        task.origin = traveller.at;
        task.from = near ? near : task.from;
        if (route.status == RouteStatus::complete) {
            task.departs = world.now;
            task.arrives =
                world.now + 1 + static_cast<Tick>(route.cost_m() * ticks_per_second / self.set_out());
        } else {
            fail_trip(self, WalkResult::unreachable, task.from);
        }
    }
    commit(world, self);
    world.tiers.look_again_at(traveller.who.index);
}

bool passes_change(const Crowd& crowd, BodyId body, const GroundChange& change) {
    if (change.refootings.empty())
        return false;
    const Refooting& refooting = change.refootings[crowd.profile(body)];
    Point from = crowd.location(body).position;
    for (const NavPoint& corner : crowd.route_ahead(body))
        if (refooting.is_near(std::exchange(from, corner.position), corner.position))
            return true;
    return refooting.is_near(from, from);
}

} // namespace

std::vector<Traveller> note_travellers(const World& world) {
    std::vector<Traveller> travellers;
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        const Life& life = world.people.lives[who.index];
        if (life.body || !life.is_present())
            continue;
        if (const Presence trip = presence_of(world, who); trip.is_travelling)
            travellers.push_back({who, location_of(world, who, trip), length_of_trip(world, who, trip)});
    }
    return travellers;
}

void retime(World& world, std::span<const Traveller> travellers, Outbox& outbox) {
    for (const Traveller& traveller : travellers)
        if (has_trip_changed(world, traveller))
            time_afresh(world, traveller, outbox);
}

BodyPositions note_bodies(const World& world) {
    BodyPositions bodies;
    for (const OwnedBody& owned : world.crowd->owners())
        bodies.emplace_back(owned, world.crowd->location(owned.body).position);
    return bodies;
}

void mend_walks(World& world, const BodyPositions& bodies, const GroundChange& change) {
    Crowd& crowd = *world.crowd;
    for (const auto& [owned, was] : bodies) {
        const Point at = crowd.location(owned.body).position;
        const bool is_near = at != was || passes_change(crowd, owned.body, change);
        if (!is_near && !change.is_far_reaching)
            continue;
        crowd.mend(owned.body, keys_of(world, PersonId(owned.owner)), change.opens_a_way, is_near);
        if (crowd.driver(owned.body) != Driver::crowd || crowd.transit(owned.body) ||
            glm::distance(at, was) <= world.mesh().profile().radius_m)
            continue;
        ++world.people.lives[owned.owner].placement;
        // Several may have been pushed to one spot, and must wake to part.
        if (!crowd.is_walking(owned.body) && !crowd.is_resting(owned.body)) {
            crowd.rest(owned.body);
            crowd.stand(owned.body);
        }
    }
}

} // namespace kith
