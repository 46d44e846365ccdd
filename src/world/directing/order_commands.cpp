/// Taking someone for a cutscene, directing them, and letting them go; and keeping others out of a place.
#include "world/directing/directing.hpp"
#include "world/directing/staging.hpp"
#include "world/life/acting.hpp"
#include "world/life/orders.hpp"
#include "world/life/senses.hpp"
#include "world/life/tasks.hpp"
#include "world/life/tiering.hpp"
#include "world/life/whereabouts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

struct Take {
    std::string person;
};

void describe(Fields<Take>& fields) {
    fields.add("person", &Take::person, "A name or an id.").required();
}

Reply apply(const Take& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    if (find.failure())
        return *find.failure();
    Life& life = world.people.lives[who.index];
    if (life.control > Control::behaviour)
        return {Outcome::refused, fmt::format("'{}' already waits for the game's orders; use 'direct'",
                                              world.people.names[who.index])};
    break_off_behaviour(world, who, outbox);
    rouse(world, who, outbox);
    life.control = Control::director;
    review_tier(world, who, outbox);

    Situation self = settle(world, who, outbox);
    Task& suspended = world.direction.part_of(who).suspended = self.life.task;
    suspended.duration = suspended.time_left(world.now);
    // Someone who is in a sealed place comes to its door, where they can be seen.
    const Object& near = world.places[object_near(world, who)];
    const NavPoint at = location_of(world, who);
    const ObjectId here = near.is_hidden ? world.places[near.venue].door : object_near(world, who);
    change_task(self, std::nullopt, here);
    set_off(world, self, here, self.life.body ? NavPoint() : at);
    return {};
}

struct Release : Take {};

void describe(Fields<Release>& fields) {
    fields.add("person", &Take::person, "A name or an id.").required();
}

Reply apply(const Release& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const PersonId who = find.person(command.person);
    if (find.failure())
        return *find.failure();
    if (world.people.lives[who.index].control != Control::director)
        return {Outcome::refused,
                fmt::format("'{}' is not taken; only those whom 'take' took can be released",
                            world.people.names[who.index])};
    end_order(world, who, false);
    const Task suspended = std::exchange(world.direction.part_of(who).suspended, {});
    const bool is_agent = world.direction.part_of(who).is_agent;
    world.direction.drop_if_blank(who);

    Situation self = settle(world, who, outbox);
    halt(world, self);
    self.life.control = is_agent ? Control::behaviour : Control::own_mind;
    self.life.interrupted = {};
    if (!resume(world, self, suspended))
        commit_and_rouse(world, self);
    review_tier(world, who, outbox);
    return {};
}

struct Direct : Whereabouts {
    std::string person;
    std::optional<std::string> action;
    std::optional<Handle> object;
    std::optional<std::string> companion;
    std::optional<Vec3> stride;
    std::optional<Point> face;
    float pace = 1;
};

void describe(Fields<Direct>& fields) {
    fields.add("person", &Direct::person, "Someone who is taken, or a player.").required();
    fields.add("position", &Whereabouts::position, "A point to walk to.")
        .unit("m")
        .range(-farthest_m, farthest_m);
    fields.add("place", &Whereabouts::place, "Or a place to walk to.");
    fields
        .add("by", &Direct::stride,
             "Or a stride of up to 10 m from where they are, which slides along walls.")
        .range(-1e6, 1e6);
    fields.add("action", &Direct::action,
               "Or one of the pack's actions, to do whether or not its `when` holds.");
    fields.add("object", &Direct::object, "Where to do it. By default, where they would.");
    fields.add("with", &Direct::companion,
               "Or whom to go over to and do it with. They are invited to join in.");
    fields.add("face", &Direct::face, "Or a point to stop and turn to. With none of these, they just stop.")
        .unit("m")
        .range(-farthest_m, farthest_m);
    fields.add("pace", &Direct::pace, "How fast to walk, against their usual.").range(0.1, 5);
}

/// It changes nothing, so that a refusal leaves them at what they were doing.
std::optional<Intent> find_intent(const Direct& command, PersonId who, Lookup& find, const World& world) {
    const auto action = find.entry<ActionId>(*command.action, world.pack.actions, "action");
    const ObjectId object = command.object ? find.object(*command.object) : ObjectId();
    if (object && action && !world.rules.object_kinds[world.places[object].kind.index].offers(action))
        find.fail(Outcome::refused, fmt::format("the object does not offer '{}'; give one that does, or none",
                                                *command.action));
    const PersonId companion = command.companion ? find.person(*command.companion) : PersonId();
    if (companion == who)
        find.fail(Outcome::refused, "nobody is their own company; give another person as 'with'");
    if (find.failure())
        return std::nullopt;
    if (companion)
        return ordered(
            action,
            {.object = object_near(world, companion), .companion = companion, .refusal = Refusal::none});
    const Offer offer = offer_for_order(world, who, action, object);
    if (offer.refusal != Refusal::none)
        find.fail(Outcome::refused,
                  fmt::format("'{}' cannot '{}' now ({}); give another action or object",
                              world.people.names[who.index], *command.action,
                              choices_of(offer.refusal)[static_cast<std::size_t>(offer.refusal)]));
    return ordered(action, offer);
}

Whereabouts end_of_stride(const World& world, PersonId who, const Vec3& stride) {
    constexpr float longest_m = 10;
    const Vec2 level(stride.x, stride.z);
    const Vec2 offset = level * (longest_m / std::max(glm::length(level), longest_m));
    return {world.mesh().slide(location_of(world, who), offset).position};
}

Reply apply(const Direct& command, World& world, Outbox& outbox) {
    if (command.is_given() + command.stride.has_value() + command.action.has_value() +
                command.face.has_value() >
            1 ||
        command.object.has_value() + command.companion.has_value() > (command.action ? 1 : 0))
        return {Outcome::malformed,
                "the order is not one thing; give a 'position', a 'place', 'by', a 'face', or "
                "an 'action' and perhaps its 'object' or 'with'"};
    Lookup find(world);
    const PersonId who = find.person(command.person);
    if (who && world.people.lives[who.index].control <= Control::behaviour)
        find.fail(Outcome::refused, fmt::format("'{}' follows their own mind; 'take' them first",
                                                world.people.names[who.index]));
    if (find.failure())
        return *find.failure();
    const Whereabouts where =
        command.stride ? end_of_stride(world, who, *command.stride) : Whereabouts(command);
    const Mark goal = where.is_given() ? find_mark(where, Control::director, find, world) : Mark();
    const std::optional<Intent> intent =
        command.action ? find_intent(command, who, find, world) : std::nullopt;
    if (find.failure())
        return *find.failure();

    Order order{.intent = intent, .near = goal.near, .pace = command.pace};
    if (goal.near)
        order.goal = goal.at;
    else if (command.companion)
        order.goal = location_of(world, intent->offer.companion);
    give_order(world, who, order, outbox);
    if (const BodyId body = world.people.lives[who.index].body; body && command.face)
        world.crowd->face(body, Vec2(from_above(*command.face - world.crowd->position_at(body, world.now))));
    return {};
}

struct Reserve {
    std::string place;
    std::vector<std::string> guests;
};

void describe(Fields<Reserve>& fields) {
    fields.add("place", &Reserve::place, "A building, a ground or a room, by name or number.").required();
    fields.add("guests", &Reserve::guests, "Those who may still use it, besides players and the taken.");
}

void turn_out(World& world, PersonId who, Outbox& outbox) {
    const auto is_off_limits = [&](ObjectId object) {
        return is_barred(world, world.places[object].place, who);
    };
    rouse(world, who, outbox);
    if (!is_off_limits(world.people.lives[who.index].task.object))
        return;
    break_off_behaviour(world, who, outbox);
    Situation self = settle(world, who, outbox);
    const ObjectId here = object_near(world, who);
    const NavPoint origin = origin_of(self);
    const PlaceId refuge =
        !is_off_limits(here) ? PlaceId() : nearest_venue(world, world.places.site_of(here), [&](PlaceId id) {
            return is_barred(world, id, who) ? ruled_out : 0;
        });
    if (refuge)
        go_to(self, here, world.places[refuge].door);
    else
        change_task(self, std::nullopt, here);
    set_off(world, self, here, origin);
    wake_at(world, who, world.now + 1);
}

Reply apply(const Reserve& command, World& world, Outbox& outbox) {
    Lookup find(world);
    Booking booking{find.place(command.place)};
    for (const std::string& guest : command.guests)
        booking.guests.push_back(find.person(guest));
    if (find.failure())
        return *find.failure();
    if (std::erase_if(world.direction.bookings,
                      [&](const Booking& other) { return other.place == booking.place; }) > 0)
        reconsider_plans(world);
    world.direction.bookings.push_back(booking);
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (is_barred(world, booking.place, who) && is_involved(world, who, [&](ObjectId object) {
                return world.places.is_within(world.places[object].place, booking.place);
            }))
            turn_out(world, who, outbox);
    return {};
}

struct Unreserve {
    std::string place;
};

void describe(Fields<Unreserve>& fields) {
    fields.add("place", &Unreserve::place, "As it was given to `reserve`.").required();
}

Reply apply(const Unreserve& command, World& world, Outbox&) {
    Lookup find(world);
    const PlaceId place = find.place(command.place);
    if (find.failure())
        return *find.failure();
    if (std::erase_if(world.direction.bookings,
                      [&](const Booking& booking) { return booking.place == place; }) == 0)
        return {
            Outcome::refused,
            fmt::format("'{}' is not reserved; the query 'direction' lists those that are", command.place)};
    reconsider_plans(world);
    return {};
}

} // namespace

void add_order_commands(Door& door) {
    door.add<Take>("take", "Stops someone where they are, to wait for the game's orders.");
    door.add<Direct>("direct", "Gives an order, in place of any other. An event tells how it ends.");
    door.add<Release>("release", "Lets someone go back to what they were doing when they were taken.");
    door.add<Reserve>("reserve",
                      "Turns everyone but its guests out of a place, and keeps them from using it.");
    door.add<Unreserve>("unreserve", "Opens a reserved place again.");
}

} // namespace kith
