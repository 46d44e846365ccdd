/// Putting people where the game wants them, and getting them out of its way.
#pragma once

#include "world/commands.hpp"
#include "world/life/situation.hpp"
#include "world/lookup.hpp"

namespace kith {

/// How a command says where.
struct Whereabouts {
    std::optional<Point> position;
    std::optional<std::string> place;

    bool is_given() const { return position || place; }
};

template <class Command>
void describe_whereabouts(Fields<Command>& fields) {
    fields.add("position", &Whereabouts::position, "A point on walkable ground.")
        .unit("m")
        .range(-farthest_m, farthest_m);
    fields.add("place", &Whereabouts::place, "Instead, the door of a place, by name or number.");
}

/// A point, with the object from which trips that begin there are timed.
struct Mark {
    NavPoint at;
    ObjectId near;
};

/// Only a player may be put on an island that has no place on it.
Mark find_mark(const Whereabouts& where, Control control, Lookup& find, const World& world);

/// The venue on the point's island whose door is nearest, once `handicap_m` is added. An infinite one rules a
/// venue out.
PlaceId nearest_venue(const World& world, const NavPoint& point,
                      const std::function<double(PlaceId)>& handicap_m);
constexpr double ruled_out = std::numeric_limits<double>::infinity();

/// Stands someone at a mark with nothing to do, and with no body until their tier is reviewed.
void set_down(World& world, PersonId who, const Mark& mark, Outbox& outbox);

/// Sets out to finish a task whose `duration` is what is left of it. False if it can no longer be done there.
bool resume(World& world, Situation& self, const Task& task);

/// For someone who has been parted from what they are doing: they walk back to finish it, or else give it up.
void go_back_to_task(World& world, PersonId who, Outbox& outbox);

/// Whether someone is at, on the way to or from, or planning to go to an object that `counts`.
template <class Counts>
bool is_involved(const World& world, PersonId who, const Counts& counts) {
    const Life& life = world.people.lives[who.index];
    const std::span ahead = std::span(world.people.diaries[who.index]).last(life.legs_ahead);
    return life.is_present() &&
           (counts(life.task.object) || counts(life.task.from) ||
            std::any_of(ahead.begin(), ahead.end(), [&](const Leg& leg) { return counts(leg.object); }));
}

} // namespace kith
