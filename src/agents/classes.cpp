#include "agents/classes.hpp"

#include "agents/binding.hpp"
#include "agents/lint.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::agents {

using namespace behaviour;

namespace {

/// In the order of `sensed`.
void declare_sensed(Keys& keys, const GroupSpec* group, const Where& where, Diagnostics& diagnostics) {
    std::vector<std::string> jobs{"none"};
    if (group != nullptr)
        std::ranges::copy(group->jobs, std::back_inserter(jobs));
    using enum KeyType;
    const std::vector<std::pair<const char*, KeySpec>> all{
        {"threat", {number}},       {"alert", {choice, {"idle", "suspicious", "alert"}}},
        {"sees_target", {truth}},   {"searching", {truth}},
        {"hurt", {truth}},          {"job", {choice, jobs}},
        {"group.threat", {number}}, {"group.jobs", {number}},
        {"target", {object}},       {"last_known", {vector}},
        {"post", {vector}},         {"job_site", {object}},
        {"group.alarm", {vector}},
    };
    for (const auto& [name, spec] : all)
        keys.declare({name, where}, spec, diagnostics, true);
}

void declare_shared(Keys& keys, const GroupSpec& group, Diagnostics& diagnostics) {
    for (const auto& [name, spec] : group.keys)
        keys.declare({"group." + name.text, name.where}, spec, diagnostics);
}

Pattern pattern_of(const Program& program) {
    const std::string_view top = program.notes.empty() ? std::string_view() : program.notes.front().kind;
    return top == "Machine" ? Pattern::machine
           : top == "GOAP"  ? Pattern::goap
           : top == "HTN"   ? Pattern::htn
                            : Pattern::tree;
}

void compile_senses(ClassRule& rule, const SensesSpec& senses, const AgentsPack& pack,
                    const Vocabulary& vocabulary) {
    std::vector<std::string_view> known = names_of(pack.classes);
    known.emplace_back("player");
    for (const auto& [whom, when] : senses.notice)
        if (const auto index = vocabulary.find(whom, known, "classes",
                                               fmt::format("'{}' notices the unknown class", rule.name.text)))
            rule.quarries.push_back(
                {*index < pack.classes.size() ? index : std::nullopt, vocabulary.condition(when)});
    if (senses.notice.empty())
        rule.quarries.push_back({std::nullopt, Expression::constant(1)});
    if (senses.sight && !senses.sight->light.empty())
        rule.light = vocabulary.number(senses.sight->light);
    if (senses.threat.suspicious > senses.threat.alert)
        vocabulary.diagnostics().error(rule.name.where,
                                       fmt::format("'{}' is alert before it is suspicious", rule.name.text),
                                       "make 'threat.alert' the higher of the two");
}

std::optional<std::size_t> profile_of(const ClassRule& rule, const World& world,
                                      const Vocabulary& vocabulary) {
    const Text& name = rule.spec->navigation;
    if (name == "none")
        return std::nullopt;
    return vocabulary
        .find(name, names_of(world.pack.profiles), "profiles",
              fmt::format("'{}' walks as the unknown profile", rule.name.text))
        .value_or(world.rules.profile);
}

ClassRule compile_class(const Entry<ClassSpec>& entry, const Library& library, const AgentsPack& pack,
                        const World& world, const Vocabulary& vocabulary) {
    // A unit of work takes about a microsecond.
    constexpr float work_per_ms = 1000;
    constexpr float usual_budget_ms = 1;
    Diagnostics& diagnostics = vocabulary.diagnostics();
    const auto& [name, spec] = entry;
    ClassRule rule{name, &spec};
    rule.group = vocabulary.find(spec.group, names_of(pack.groups), "groups",
                                 fmt::format("'{}' is in the unknown group", name.text));
    const GroupSpec* group = rule.group ? &pack.groups[*rule.group].value : nullptr;

    Keys keys(vocabulary.symbols);
    declare_sensed(keys, group, name.where, diagnostics);
    for (const auto& [key, key_spec] : spec.keys)
        keys.declare(key, key_spec, diagnostics);
    const std::size_t own_keys = keys.all().size();
    if (group != nullptr)
        declare_shared(keys, *group, diagnostics);
    rule.own = Layout(keys, 0, own_keys);
    rule.shared = Layout(keys, own_keys, keys.all().size());
    rule.priority = spec.priority.empty() ? Expression() : keys.number(spec.priority, diagnostics);
    rule.program = compile(spec.does, std::move(keys), library, diagnostics);

    const auto person_slots = static_cast<SlotIndex>(vocabulary.symbols.size());
    rule.reads_person = rule.program.reads(0, person_slots) || rule.priority.reads(0, person_slots);
    for (SlotIndex slot = 0; slot < std::min<std::size_t>(person_slots, most_slots); ++slot)
        if (rule.program.reads(slot, slot + 1) || rule.priority.reads(slot, slot + 1))
            vocabulary.are_read[slot] = true;
    rule.pattern = spec.pattern.value_or(pattern_of(rule.program));
    rule.profile = profile_of(rule, world, vocabulary);
    rule.work_per_tick =
        static_cast<std::uint32_t>(std::max(spec.budget_ms.value_or(usual_budget_ms) * work_per_ms, 1.0F));
    if (spec.senses)
        compile_senses(rule, *spec.senses, pack, vocabulary);
    bind_leaves(rule, pack, world.pack, vocabulary);
    return rule;
}

} // namespace

void declare_leaves(const AgentsPack& pack, WorldPack& world_pack) {
    for (const auto& [name, leaf] : pack.leaves)
        if (leaf.action.empty() && leaf.condition.empty() && lookup(world_pack.actions, name.text) == nullptr)
            world_pack.actions.push_back(
                {name,
                 {.label = leaf.description,
                  .activity = {"idle", name.where},
                  .at = {Scope::here},
                  .minutes = static_cast<float>(leaf.seconds * world_pack.clock.ratio / 60),
                  .variation = 0,
                  .when = {"false", name.where},
                  .is_sociable = false}});
}

void compile_repertoire(Repertoire& repertoire, const AgentsPack& pack, const World& world,
                        const Vocabulary& vocabulary) {
    Diagnostics& diagnostics = vocabulary.diagnostics();
    repertoire.library = {list_models(pack.leaves, diagnostics), read_forest(pack.trees, diagnostics),
                          &pack.machines, &pack.planners};
    for (const auto& [name, action] : world.pack.actions)
        repertoire.run_by.push_back(vocabulary.find(action.runs, names_of(pack.classes), "classes",
                                                    fmt::format("'{}' runs the unknown class", name.text)));
    // What a file that could not be read would have declared must not be reported as missing.
    if (!vocabulary.pack().is_whole)
        return;
    check(repertoire.library, diagnostics);
    for (const auto& [name, spec] : pack.groups) {
        GroupRule& group = repertoire.groups.emplace_back(GroupRule{&spec});
        declare_shared(group.keys, spec, diagnostics);
        group.layout = Layout(group.keys, 0, group.keys.all().size());
    }
    for (const Entry<ClassSpec>& entry : pack.classes) {
        repertoire.classes.push_back(compile_class(entry, repertoire.library, pack, world, vocabulary));
        lint_class(repertoire.classes.back(), world, diagnostics);
    }
    for (const auto& [name, agent] : pack.agents)
        vocabulary.find(agent.kind, names_of(pack.classes), "classes",
                        fmt::format("'{}' is of the unknown class", name.text));
}

} // namespace kith::agents
