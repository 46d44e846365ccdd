#include "world/world_module.hpp"

#include "world/commands.hpp"
#include "world/life/acting.hpp"
#include "world/life/tiering.hpp"
#include "world/person_reports.hpp"
#include "world/place_reports.hpp"
#include "world/restoring/restoring.hpp"
#include "world/state/wording.hpp"
#include "world/world_reports.hpp"

#include <algorithm>

namespace kith {
namespace {

/// The bodies, and then the searches of each profile.
constexpr std::array<std::string_view, 17> crowd_keys{
    "crowd",     "routes",    "routes_2",  "routes_3",  "routes_4",  "routes_5",
    "routes_6",  "routes_7",  "routes_8",  "routes_9",  "routes_10", "routes_11",
    "routes_12", "routes_13", "routes_14", "routes_15", "routes_16"};

std::vector<StateTable> tables_of(World& world) {
    std::vector<StateTable> tables{
        StateTable::of("seed", world.seed),           StateTable::of("now", world.now),
        StateTable::of("places", world.places),       StateTable::of("people", world.people),
        StateTable::of("ledger", world.ledger),       StateTable::of("facts", world.facts),
        StateTable::of("tiers", world.tiers),         StateTable::of("tally", world.tally),
        StateTable::of("direction", world.direction), StateTable::of("rays", world.rays),
        StateTable::of("agenda", world.agenda)};
    for (std::size_t i = 0; const Value& table : world.crowd->state())
        tables.push_back({crowd_keys.at(i++), table.type, const_cast<void*>(table.data)});
    // What the founding learned, which only the summary reads.
    for (StateTable table : {StateTable::of("ground_area", world.ground_m2),
                             StateTable::of("room_in_homes", world.room_in_homes)}) {
        table.is_hashed = false;
        tables.push_back(table);
    }
    return tables;
}

std::vector<QueryPath> queries_of(const World& world) {
    std::vector<QueryPath> queries = world_queries(world);
    for (const std::vector<QueryPath>& more : {person_queries(world), place_queries(world)})
        queries.insert(queries.end(), more.begin(), more.end());
    return queries;
}

} // namespace

Module world_module(World& world, Thoughts& thoughts, Simd simd) {
    return {
        .key = "world",
        .sections = sections_of(world.pack),
        .declare = [&](Vocabulary& vocabulary) { declare(world.pack, vocabulary); },
        .compile =
            [&](const Vocabulary& vocabulary) {
                world.rules = compile_rulebook(world.pack, vocabulary);

                list_phrases(world.pack, vocabulary);
            },
        .tables = [&] { return tables_of(world); },
        .explain = [&](Legend& legend) { explain_world(world, legend); },
        .restore =
            [&, simd](const Restoring& restoring) { restore_world(world, thoughts.outbox, simd, restoring); },
        .next_due =
            [&] {
                return world.crowd->is_idle() && world.facts.stirs.empty()
                           ? std::min(world.sleepers.next_due(), next_sweep(world))
                           : 0;
            },
        .phases = {{Phase::assign_tiers,
                    [&](const Jobs& jobs) { assign_tiers(world, thoughts.outbox, jobs); }},
                   {Phase::perceive,
                    [&](const Jobs&) {
                        thoughts.stirs.swap(world.facts.stirs);
                        world.facts.stirs.clear();
                    }},
                   {Phase::wake_sleepers, [&](const Jobs&) { wake_sleepers(world, thoughts); }},
                   {Phase::think, [&](const Jobs& jobs) { think(world, thoughts, jobs); }},
                   {Phase::act, [&](const Jobs&) { act(world, thoughts); }},
                   {Phase::move_bodies,
                    [&](const Jobs& jobs) { move_bodies(world, thoughts.outbox, jobs); }}},
        .commands = world_commands(world, thoughts.outbox),
        .queries = queries_of(world),
    };
}

void open_world(World& world, Thoughts& thoughts, Simd simd) {
    make_crowd(world, simd);
    const std::vector<PersonRow>& rows = world.pack.people;
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const auto tier =
                who.index < rows.size() && rows[who.index].tier ? rows[who.index].tier : world.pack.tiers.pin)
            pin_tier(world, who, tier, thoughts.outbox);
    reconsider_tiers(world, thoughts.outbox);
}

} // namespace kith
