/// Objects that come, move and go while the world runs.
#pragma once

#include "world/directing/staging.hpp"

namespace kith {

struct Prop {
    ObjectKindId kind;
    PlaceId place;
    std::optional<NavPoint> site; ///< None inside a sealed place.
    std::uint32_t slots = 1;
    std::vector<NavPoint> spots;
};

/// The place that an object at a point belongs to: the open one that it is in, or else the nearest public
/// one.
PlaceId place_for(const World& world, const NavPoint& site);

ObjectId add_object(World& world, const Prop& prop);

/// Its users follow it within its place. If it leaves that, they stop and think again.
void move_object(World& world, ObjectId id, PlaceId place, const NavPoint& site, Outbox& outbox);

/// Those who work at it lose their jobs. Returns one who is protected from that, having changed nothing.
PersonId remove_object(World& world, ObjectId id, Outbox& outbox);

} // namespace kith
