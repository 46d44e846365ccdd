#include "world/directing/directing.hpp"

namespace kith {
namespace {

struct OwnershipReport {
    std::optional<Handle> person;
    bool body = false;
    bool actions = false;
    bool goods = false;
    std::vector<std::string> properties;
};

void describe(Fields<OwnershipReport>& fields) {
    fields.add("person", &OwnershipReport::person, "Null for everyone who is not listed.");
    fields.add("body", &OwnershipReport::body, "Whether the game moves it.");
    fields.add("actions", &OwnershipReport::actions, "Whether they go out as tickets.");
    fields.add("goods", &OwnershipReport::goods, "Whether the game keeps the inventory.");
    fields.add("properties", &OwnershipReport::properties, "Those that only the game changes.");
}

struct DirectionReport {
    std::vector<OwnershipReport> owned;
    bool owns_rays = false;
    bool is_clock_held = false;
    Table<Handle> players;
    std::vector<Handle> taken;
    Table<std::vector<Handle>> reserved;
    Table<float> variables;
};

void describe(Fields<DirectionReport>& fields) {
    fields.add("owned", &DirectionReport::owned,
               "What the game owns of everyone, and then of each exception.");
    fields.add("rays", &DirectionReport::owns_rays, "Whether the game tests lines of sight.");
    fields.add("clock_held", &DirectionReport::is_clock_held, "Whether the calendar stands still.");
    fields.add("players", &DirectionReport::players, "Those who are present.");
    fields.add("taken", &DirectionReport::taken, "People who wait for the game's orders.");
    fields.add("reserved", &DirectionReport::reserved, "Places, with their guests.");
    fields.add("variables", &DirectionReport::variables, "The story's.");
}

OwnershipReport report_of(const Ownership& owned, std::optional<Handle> person, const World& world) {
    OwnershipReport report{person, owned.body, owned.actions, owned.goods};
    for (const GaugeId gauge : owned.properties)
        report.properties.push_back(world.rules.gauge_specs[gauge.index].name.text);
    return report;
}

DirectionReport report_of(const World& world) {
    const Direction& direction = world.direction;
    const People& people = world.people;
    DirectionReport report{{report_of(direction.owned, std::nullopt, world)},
                           direction.owns_rays,
                           world.rules.clock.is_held_at(world.now)};
    for (const PersonId who : people.players)
        report.players.push_back({{people.names[who.index]}, people.handle_of(who)});
    for (const Part& part : direction.parts) {
        if (part.owned)
            report.owned.push_back(report_of(*part.owned, people.handle_of(part.who), world));
        if (people.lives[part.who.index].control == Control::director)
            report.taken.push_back(people.handle_of(part.who));
    }
    for (const Booking& booking : direction.bookings) {
        report.reserved.push_back({{world.places.name_of(booking.place)}});
        for (const PersonId guest : booking.guests)
            report.reserved.back().value.push_back(people.handle_of(guest));
    }
    for (const auto& [name, variable] : world.pack.variables)
        report.variables.push_back({name, variable.start});
    for (const Variable& variable : direction.variables)
        report.variables[variable.id.index].value = variable.at(world.now);
    return report;
}

} // namespace

void describe(Fields<Spawned>& fields) {
    fields.add("id", &Spawned::id, "What commands and the typed arrays know it by.");
    fields.add("name", &Spawned::name, "A person's name, or an object's kind.");
    fields.add("place", &Spawned::place, "A person's home, or the place that a player or an object is in.");
}

Module directing_module(World& world, Outbox& outbox) {
    Door door(world, outbox);
    for (const auto add_commands : {add_cast_commands, add_object_commands, add_order_commands,
                                    add_ownership_commands, add_story_commands, add_time_commands})
        add_commands(door);
    return {
        .key = "directing",
        .commands = std::move(door.commands),
        .queries = {{"direction", "What the game owns, has taken, has reserved and has set.",
                     [&world](std::span<const std::string>) { return Reply::of(report_of(world)); }}},
    };
}

} // namespace kith
