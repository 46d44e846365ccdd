#include "world/watching/watching.hpp"

#include "world/lookup.hpp"

namespace kith {
namespace {

struct WatchCommand {
    std::optional<std::string> person;
    std::optional<bool> everyone;
    std::optional<bool> costs;
};

void describe(Fields<WatchCommand>& fields) {
    fields.add("person", &WatchCommand::person, "A name or an id. The latest 16 who were named are watched.");
    fields.add("everyone", &WatchCommand::everyone,
               "Whether to watch them all, while there are at most 500.");
    fields.add("costs", &WatchCommand::costs, "Whether to time the phases of the step.");
}

Reply watch(const WatchCommand& command, World& world) {
    Lookup find(world);
    const PersonId who = command.person ? find.person(*command.person) : PersonId();
    if (find.failure())
        return *find.failure();
    Watch& watch = world.watch;
    if (who)
        watch.choose(world.people, who);
    watch.covers_small_world = command.everyone.value_or(watch.covers_small_world);
    watch.times_phases = command.costs.value_or(watch.times_phases);
    std::erase_if(watch.records,
                  [&](const auto& kept) { return !watch.covers(world.people, PersonId(kept.first)); });
    return {};
}

} // namespace

Module watching_module(World& world, const Pack& pack) {
    CommandType command =
        command_type<WatchCommand>("watch",
                                   "Keeps people's needs and decisions from now on. It is no input: it is "
                                   "not recorded, and changes no hash.",
                                   [&world](const WatchCommand& fields) { return watch(fields, world); });
    command.journaled = Journaled::not_at_all;
    Module module{.key = "watching", .commands = {std::move(command)}};
    add_catalogue_queries(module.queries, world, pack);
    add_view_queries(module.queries, world);
    add_history_queries(module.queries, world);
    add_census_queries(module.queries, world);
    return module;
}

} // namespace kith
