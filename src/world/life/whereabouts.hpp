/// Where anyone is now, at any tier, without settling them.
#pragma once

#include "world/state/world.hpp"

namespace kith {

struct Presence {
    ActionId action;
    ObjectId from;
    ObjectId object;
    SlotId slot;
    bool is_travelling = false;
    const NavPoint* origin = nullptr; ///< If they set out, or stand, away from any object.
    float share = 1;                  ///< Of the way, for a traveller with no body.
    Tick departs = 0;
    Tick arrives = 0;
};

/// `tick` may be ahead, and they are then taken to keep to their plans.
Presence presence_at(const World& world, PersonId who, Tick tick);

inline Presence presence_of(const World& world, PersonId who) {
    return presence_at(world, who, world.now);
}

/// On the people's mesh, even if their body is on another.
NavPoint location_of(const World& world, PersonId who, const Presence& presence);

inline NavPoint location_of(const World& world, PersonId who) {
    return location_of(world, who, presence_of(world, who));
}

/// Of a timed trip, on the map that the travel graph heeds: the people's, or that from just before a change.
NavPoint point_on_trip(const World& world, PersonId who, const Presence& trip, const RouteMap& map);

/// Near enough for tiers, and it never searches for a route.
Point rough_position_of(const World& world, PersonId who, const Presence& presence);

/// The length of the walk, with each link as the walk that takes as long. Nothing if there is no way.
std::optional<float> walk_between(const World& world, SiteId from, SiteId to, KeyRing keys = 0);

/// Where a task's trip ends.
const NavPoint& destination_of(const World& world, PersonId who, const Task& task);

/// Whether a gap, an obstacle or a locked door parts someone from the task's object. Timed trips go from
/// object to object, and would carry them over it. `from` may be no point, for someone who is at an object.
bool is_cut_off(const World& world, PersonId who, const NavPoint& from, const Task& task);

/// Whether a behaviour may have left someone away from the object of their task.
bool has_strayed(const World& world, PersonId who);

/// The object that a person is at. For a traveller it is the nearest one.
ObjectId object_near(const World& world, PersonId who);

} // namespace kith
