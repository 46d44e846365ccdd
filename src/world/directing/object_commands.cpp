/// Spawning, moving and removing objects.
#include "world/directing/directing.hpp"
#include "world/directing/props.hpp"

#include <fmt/core.h>

namespace kith {
namespace {

void check_reach(PlaceId place, const NavPoint& site, Lookup& find, const World& world) {
    const NavMesh& mesh = world.mesh();
    if (!find.failure() &&
        (!place || mesh.island_of(world.places.site_of(world.places[place].door).polygon) !=
                       mesh.island_of(site.polygon)))
        find.fail(Outcome::refused,
                  "nobody could walk to the object from the door of its place; put it on the same ground");
}

struct SpawnObject {
    std::string kind;
    std::optional<Point> position;
    std::optional<std::string> place;
    std::vector<Point> spots;
};

void describe(Fields<SpawnObject>& fields) {
    fields.add("kind", &SpawnObject::kind, "One of the pack's objects.").required();
    fields.add("position", &SpawnObject::position, "Leave it out for inside a sealed place.")
        .unit("m")
        .range(-farthest_m, farthest_m);
    fields.add("place", &SpawnObject::place,
               "Whose it is. By default the open place that it is in, or else the nearest public one.");
    fields.add("spots", &SpawnObject::spots, "Where its users sit or stand. Otherwise they stand around it.")
        .unit("m")
        .range(-farthest_m, farthest_m);
}

void find_site(const SpawnObject& command, Prop& prop, Lookup& find, const World& world) {
    if (!command.position) {
        prop.place = command.place ? find.place(*command.place) : PlaceId();
        if (!prop.place || !world.places[world.places[prop.place].venue].is_sealed || !command.spots.empty())
            find.fail(Outcome::malformed,
                      "the object has nowhere to be; give a 'position', or a sealed 'place' and no spots");
        return;
    }
    const NavPoint site = find.ground(*command.position);
    if (find.failure())
        return;
    prop.site = site;
    prop.place = command.place ? find.place(*command.place) : place_for(world, site);
    check_reach(prop.place, site, find, world);
    if (command.spots.size() > prop.slots)
        find.fail(Outcome::refused, fmt::format("'{}' has only {} slots; give no more spots than that",
                                                command.kind, prop.slots));
    for (std::size_t i = 0; i < command.spots.size() && !find.failure(); ++i)
        prop.spots.push_back(
            world.mesh().snap(command.spots[i], world.mesh().island_of(site.polygon)).value_or(site));
}

Reply apply(const SpawnObject& command, World& world, Outbox&) {
    Lookup find(world);
    Prop prop{find.entry<ObjectKindId>(command.kind, world.pack.objects, "object")};
    if (prop.kind) {
        prop.slots = world.rules.object_kinds[prop.kind.index].slots;
        find_site(command, prop, find, world);
    }
    if (find.failure())
        return *find.failure();
    const ObjectId id = add_object(world, prop);
    return Reply::of(Spawned{world.places.handle_of(id), command.kind, world.places.name_of(prop.place)});
}

struct MoveObject {
    Handle object = no_handle;
    Point position{};
    std::optional<std::string> place;
};

void describe(Fields<MoveObject>& fields) {
    fields.add("object", &MoveObject::object, "Its id.").required();
    fields.add("position", &MoveObject::position, "Where to.")
        .unit("m")
        .range(-farthest_m, farthest_m)
        .required();
    fields.add("place", &MoveObject::place, "Whose it now is, if that changes.");
}

Reply apply(const MoveObject& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const ObjectId id = find.object(command.object);
    if (id && world.places[id].is_hidden)
        find.fail(Outcome::refused, "the object is inside a sealed place; remove it, and spawn another");
    const NavPoint site = find.ground(command.position);
    const PlaceId place = command.place ? find.place(*command.place)
                          : id          ? world.places[id].place
                                        : PlaceId();
    check_reach(place, site, find, world);
    if (find.failure())
        return *find.failure();
    move_object(world, id, place, site, outbox);
    return {};
}

struct RemoveObject {
    Handle object = no_handle;
};

void describe(Fields<RemoveObject>& fields) {
    fields.add("object", &RemoveObject::object, "Its id.").required();
}

Reply apply(const RemoveObject& command, World& world, Outbox& outbox) {
    Lookup find(world);
    const ObjectId id = find.object(command.object);
    if (find.failure())
        return *find.failure();
    if (const PersonId worker = remove_object(world, id, outbox))
        return {
            Outcome::refused,
            fmt::format("'{}' works at it, and is protected from job_change; lift that with 'protect' first",
                        world.people.names[worker.index])};
    return {};
}

} // namespace

void add_object_commands(Door& door) {
    door.add<SpawnObject>("spawn_object", "Adds an object. The receipt has its `id` and `place`.");
    door.add<MoveObject>("move_object", "Moves an object. Its users follow, unless it changes place.");
    door.add<RemoveObject>(
        "remove_object", "Removes an object. Its users think again, and any who work at it lose their jobs.");
}

} // namespace kith
