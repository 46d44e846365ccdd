#include "world/ways/way_commands.hpp"

#include "world/lookup.hpp"
#include "world/state/doors.hpp"
#include "world/ways/adding.hpp"

#include <algorithm>

namespace kith {
namespace {

struct NamedWay {
    std::string name;
};

void describe(Fields<NamedWay>& fields) {
    fields.add("name", &NamedWay::name, "As the query `ways` lists it.").required();
}

struct AddLink : NamedWay, LinkSpec {};

void describe(Fields<AddLink>& fields) {
    fields.add("name", &NamedWay::name, "Tells it from other links.").required();
    describe_link(fields);
}

struct AddDoor : NamedWay, DoorSpec {};

void describe(Fields<AddDoor>& fields) {
    fields.add("name", &NamedWay::name, "Tells it from other doors.").required();
    describe_door(fields);
}

struct SetDoor : NamedWay {
    DoorState state = DoorState::open;
};

void describe(Fields<SetDoor>& fields) {
    fields.add("name", &NamedWay::name, "As the query `ways` lists it.").required();
    fields.add("state", &SetDoor::state, "How to leave it.").required();
}

struct AddObstacle : NamedWay, ObstacleSpec {};

void describe(Fields<AddObstacle>& fields) {
    fields.add("name", &NamedWay::name, "Tells it from other obstacles.").required();
    describe_obstacle(fields);
}

struct MoveObstacle : NamedWay {
    Point position{};
    std::optional<Vec3> along;
};

void describe(Fields<MoveObstacle>& fields) {
    fields.add("name", &NamedWay::name, "As the query `ways` lists it.").required();
    fields.add("position", &MoveObstacle::position, "The middle of its base.")
        .unit("m")
        .range(-farthest_m, farthest_m)
        .required();
    fields.add("along", &MoveObstacle::along, "The direction of its length. By default, as it was.")
        .range(-1e6, 1e6);
}

struct WayReceipt {
    std::optional<Tick> due;
};

void describe(Fields<WayReceipt>& fields) {
    fields.add("due", &WayReceipt::due, "When routes will follow, unless they do already.").unit("ticks");
}

Reply receipt_or_refusal(const World& world, const Diagnostics& faults = {}) {
    if (faults.failed())
        return {Outcome::refused, faults.errors().front().problem + "; " + faults.errors().front().remedy};
    return Reply::of(WayReceipt{world.ways.due == never ? std::nullopt : std::optional(world.ways.due)});
}

/// Has `change` work on the row of that name, and say what is wrong.
template <class Row, class Change>
Reply change_way(World& world, std::vector<Row>& rows, const std::string& name, std::string_view noun,
                 const Change& change) {
    std::vector<std::string_view> names;
    for (const Row& row : rows)
        if (!row.name.empty())
            names.emplace_back(row.name);
    Lookup find(world);
    find.among(name, names, noun);
    if (const std::optional<Reply>& failure = find.failure())
        return *failure;
    Diagnostics faults;
    change(std::ranges::find(rows, name, &Row::name), faults);
    return receipt_or_refusal(world, faults);
}

template <class Command, class Add>
CommandType adding_command(std::string_view name, std::string_view doc, World& world, Add add) {
    return command_type<Command>(name, doc, [&world, add](const Command& command) {
        Diagnostics faults;
        add(world, {command.name}, command, faults);
        return receipt_or_refusal(world, faults);
    });
}

template <class Row>
CommandType removing_command(std::string_view name, std::string_view doc, std::string_view noun, World& world,
                             std::vector<Row>& rows) {
    return command_type<NamedWay>(name, doc, [&world, &rows, noun](const NamedWay& command) {
        return change_way(world, rows, command.name, noun, [&](auto row, Diagnostics&) {
            rows.erase(row);
            lay_ways_soon(world);
        });
    });
}

Reply set_door_by_name(const SetDoor& command, World& world) {
    return change_way(world, world.ways.doors, command.name, "door", [&](auto, Diagnostics& faults) {
        if (!set_door(world, world.ways.find_door(command.name), command.state))
            check_carving(world, {}, faults);
    });
}

Reply remove_door(const NamedWay& command, World& world) {
    return change_way(world, world.ways.doors, command.name, "door", [&](auto door, Diagnostics&) {
        set_door(world, world.ways.find_door(command.name), DoorState::open);
        *door = {};
    });
}

Reply move_obstacle(const MoveObstacle& command, World& world) {
    return change_way(world, world.ways.obstacles, command.name, "obstacle",
                      [&](auto obstacle, Diagnostics& faults) {
                          const std::optional<Vec3> along =
                              command.along ? level_direction(*command.along, {}, faults) : obstacle->along;
                          if (!along || !check_reach(command.position, {}, faults))
                              return;
                          obstacle->position = command.position;
                          obstacle->along = *along;
                          lay_ways_soon(world);
                      });
}

} // namespace

std::vector<CommandType> way_commands(World& world) {
    return {
        adding_command<AddLink>("add_link", "Adds a jump, a ladder, a lift or the like.", world, add_link),
        removing_command("remove_link", "Whoever is on it gets to the far end.", "link", world,
                         world.ways.links),
        adding_command<AddDoor>("add_door", "Hangs a door in a doorway.", world, add_door),
        command_type<SetDoor>("set_door", "Opens, closes or locks a door.",
                              [&world](const SetDoor& command) { return set_door_by_name(command, world); }),
        command_type<NamedWay>("remove_door", "Leaves its doorway open.",
                               [&world](const NamedWay& command) { return remove_door(command, world); }),
        adding_command<AddObstacle>("add_obstacle", "Carves an upright box out of the navmeshes.", world,
                                    add_obstacle),
        command_type<MoveObstacle>(
            "move_obstacle", "Carves it out somewhere else.",
            [&world](const MoveObstacle& command) { return move_obstacle(command, world); }),
        removing_command("remove_obstacle", "Gives its ground back.", "obstacle", world,
                         world.ways.obstacles),
    };
}

} // namespace kith
