#include "agents/reports.hpp"

#include "agents/teams.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

namespace kith::agents {
namespace {

struct ClassReport {
    Pattern pattern = Pattern::tree;
    std::string rationale;
    Table<std::string> rejected;
    std::size_t nodes = 0;
    std::size_t state_bytes = 0;
    std::size_t awake = 0;
    std::size_t dormant = 0;
    std::vector<Handle> some;
    std::optional<float> budget_ms;
    std::uint32_t budget_work = 0;
    Expense expense;
};

} // namespace

void describe(Fields<Expense>& fields) {
    fields.add("ticks", &Expense::ticks, "In which any was awake, since the world or the pack was loaded.");
    fields.add("work", &Expense::work, "Over those.");
    fields.add("put_off", &Expense::put_off, "Those in which the budget made one wait.");
    fields.add("timed", &Expense::timed, "Those that `watch` has timed.");
    fields.add("total_ms", &Expense::total_ms, "Over these.");
}

namespace {

void describe(Fields<ClassReport>& fields) {
    fields.add("pattern", &ClassReport::pattern, "The one that was chosen.");
    fields.add("rationale", &ClassReport::rationale, "Why.");
    fields.add("rejected", &ClassReport::rejected, "Others, with why not.");
    fields.add("nodes", &ClassReport::nodes, "Of its behaviour, which its agents share.");
    fields.add("state_bytes", &ClassReport::state_bytes, "What each agent keeps of those.");
    fields.add("awake", &ClassReport::awake, "Its agents that are running.");
    fields.add("dormant", &ClassReport::dormant, "Those that are too far off to.");
    fields.add("some", &ClassReport::some, "The ids of the first twenty.");
    fields.add("budget_ms", &ClassReport::budget_ms, "For a tick.");
    fields.add("budget_work", &ClassReport::budget_work, "The same, as it is counted.");
    fields.add("spent", &ClassReport::expense, "What it has cost.");
}

Reply report_classes(const Agency& agency) {
    constexpr std::size_t most_listed = 20;
    Table<ClassReport> reports;
    for (std::size_t kind = 0; kind < agency.cast.troops.size(); ++kind) {
        const ClassRule& rule = agency.rules.classes[kind];
        const Troop& troop = agency.cast.troops[kind];
        ClassReport report{rule.pattern,
                           rule.spec->rationale,
                           rule.spec->rejected,
                           rule.program.nodes.size(),
                           rule.program.state_bytes,
                           troop.awake.size(),
                           troop.dormant.size(),
                           {},
                           rule.spec->budget_ms,
                           rule.work_per_tick,
                           agency.expenses[kind]};
        for (const std::vector<Agent>* list : {&troop.awake, &troop.dormant})
            for (std::size_t i = 0; i < list->size() && report.some.size() < most_listed; ++i)
                report.some.push_back(agency.world.people.handle_of((*list)[i].who));
        reports.push_back({rule.name, std::move(report)});
    }
    return Reply::of(Table<Table<ClassReport>>{{{"classes"}, std::move(reports)}});
}

struct ThreatReport {
    Point position{};
    float strength = 0;
};

void describe(Fields<ThreatReport>& fields) {
    fields.add("position", &ThreatReport::position, "Where it was perceived.").unit("m");
    fields.add("strength", &ThreatReport::strength, "From 1, fading.");
}

struct ChoreReport {
    std::string job;
    std::optional<Point> position;
    std::optional<Handle> taker;
};

void describe(Fields<ChoreReport>& fields) {
    fields.add("job", &ChoreReport::job, "Its kind.");
    fields.add("position", &ChoreReport::position, "Its site.").unit("m");
    fields.add("taker", &ChoreReport::taker, "Who is at it.");
}

struct TeamReport {
    std::string group;
    std::string team;
    Table<KeyReport> keys;
    std::vector<ThreatReport> threats;
    std::vector<ChoreReport> queue;
};

void describe(Fields<TeamReport>& fields) {
    fields.add("group", &TeamReport::group, "One of the pack's.");
    fields.add("team", &TeamReport::team, "Within it.");
    fields.add("keys", &TeamReport::keys, "Its blackboard.");
    fields.add("threats", &TeamReport::threats, "The marks on its threat map.");
    fields.add("queue", &TeamReport::queue, "Its jobs, in order.");
}

struct TeamsReport {
    std::vector<TeamReport> teams;
};

void describe(Fields<TeamsReport>& fields) {
    fields.add("teams", &TeamsReport::teams, "Of every group.");
}

Reply report_teams(const Agency& agency) {
    const World& world = agency.world;
    TeamsReport all;
    for (std::size_t group = 0; group < agency.cast.bands.size(); ++group)
        for (const Team& team : agency.cast.bands[group].teams) {
            const GroupRule& rule = agency.rules.groups[group];
            TeamReport& report = all.teams.emplace_back(TeamReport{agency.cast.bands[group].name, team.name});
            report_keys(world, rule.keys, rule.layout, team.board, report.keys);
            for (const Threat& threat : team.threats)
                if (const float strength = strength_of(threat, *rule.spec, world.now); strength > 0)
                    report.threats.push_back({threat.position, strength});
            for (const Chore& chore : team.queue)
                report.queue.push_back(
                    {chore.job, chore.site.is_known ? std::optional(chore.site.position) : std::nullopt,
                     chore.taker ? std::optional(world.people.handle_of(chore.taker)) : std::nullopt});
        }
    return Reply::of(std::move(all));
}

std::string name_of(const World& world, const Spot& spot) {
    if (const PersonId who = world.people.find(spot.thing))
        return world.people.names[who.index];
    const ObjectId object = world.places.find(spot.thing);
    return object          ? world.pack.objects[world.places[object].kind.index].name.text
           : spot.is_known ? "a point"
                           : "unknown";
}

} // namespace

void describe(Fields<KeyReport>& fields) {
    fields.add("type", &KeyReport::type, "What it holds.");
    fields.add("value", &KeyReport::value, "As a pack would write it. Of a vector or an object, what it is.");
    fields.add("position", &KeyReport::position, "Where that is known to be.").unit("m");
    fields.add("built_in", &KeyReport::is_sensed, "Whether Kith keeps it.");
}

void report_keys(const World& world, const behaviour::Keys& keys, const Layout& layout, const Board& board,
                 Table<KeyReport>& reports) {
    for (std::size_t i = 0; i < layout.keys.size(); ++i) {
        const behaviour::Key& key = layout.keys[i];
        const Spot* spot = key.is_mark() ? &board.spots[layout.cells[i]] : nullptr;
        reports.push_back(
            {{key.name},
             {key.type,
              spot != nullptr ? name_of(world, *spot) : keys.text_of(key, board.numbers[layout.cells[i]]),
              spot != nullptr && spot->is_known ? std::optional(spot->position) : std::nullopt,
              key.is_sensed}});
    }
}

std::vector<QueryPath> agent_queries(Agency& agency) {
    using Arguments = std::span<const std::string>;
    const auto of_one = [&agency](Arguments arguments) {
        Lookup find(agency.world);
        const PersonId who = find.anyone(arguments[0]);
        return find.failure() ? *find.failure() : report_behaviour(agency, who);
    };
    return {
        {"people/{person}/behaviour", "An agent's nodes, plans, blackboard and last spatial query.", of_one},
        {"classes", "Each class of agent, with why its pattern was chosen and what it costs.",
         [&agency](Arguments) { return report_classes(agency); }},
        {"teams", "What each team of agents shares.", [&agency](Arguments) { return report_teams(agency); }},
        {"nodes", "The palette for Groot2, as `xml`.",
         [&agency](Arguments) {
             return Reply::of(
                 Table<std::string>{{{"xml"}, behaviour::palette_xml(agency.rules.library.models)}});
         }},
    };
}

} // namespace kith::agents
