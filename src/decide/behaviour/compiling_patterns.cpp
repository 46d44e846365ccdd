/// State machines and planners become nodes, whose children are their states and steps.
#include "content/clauses.hpp"
#include "content/words.hpp"
#include "core/id.hpp"
#include "decide/behaviour/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::behaviour {
namespace {

void warn_of_unreached_goal(const Text& goal, const Domain& domain, const Keys& keys,
                            Diagnostics& diagnostics) {
    std::vector<float> first(keys.symbols().size());
    for (const Key& key : keys.all()) {
        first[key.slot] = key.start;
        if (key.is_mark())
            first[key.slot + 1] = std::numeric_limits<float>::max(); // An unknown point is far off.
    }
    for (const Clause& clause : clauses_of(goal.text, keys.symbols())) {
        const std::vector<SlotIndex> read = keys.condition({clause.text()}, diagnostics).slots_read();
        // One that is set only ever to what does not satisfy it is no better off.
        const auto could_satisfy = [&](const Assignment& effect) {
            std::vector<float> after = first;
            after[effect.slot] = effect.value.constant_value().value_or(0);
            return std::ranges::binary_search(read, effect.slot) &&
                   (read.size() > 1 || !effect.value.constant_value() || clause.holds(after));
        };
        if (!clause.holds(first) && std::ranges::none_of(domain.steps, [&](const Step& step) {
                return std::ranges::any_of(step.effects, could_satisfy);
            }))
            diagnostics.warning(goal.where,
                                fmt::format("no step reaches the goal {}", in_quotes(clause.text())),
                                "give one a 'set' that makes it true");
    }
}

} // namespace

void Compiler::add_states(const Table<StateSpec>& specs, const Remapping& ports, Index parent,
                          Table<std::pair<Index, const StateSpec*>>& all) {
    for (const auto& [name, spec] : specs) {
        const std::optional<Index> node = open(Op::state, "State", name.text, name.where, parent);
        if (!node)
            return;
        if (lookup(all, name.text) != nullptr)
            diagnostics_.error(name.where, fmt::format("the machine has two states called '{}'", name.text),
                               "rename one");
        all.push_back({name, {*node, &spec}});
        State state{.on_enter = program_.keys.script(take(spec.on_enter, ports), diagnostics_),
                    .on_exit = program_.keys.script(take(spec.on_exit, ports), diagnostics_),
                    .ending = spec.ending};
        if (!spec.does.empty()) {
            state.does = *node + 1;
            add_does(spec.does, ports, *node);
        }
        if (!spec.states.empty())
            state.first_inner = program_.nodes.size();
        add_states(spec.states, ports, *node, all);
        program_.nodes[*node].detail = static_cast<Index>(program_.states.size());
        program_.states.push_back(std::move(state));
        close(*node);
    }
}

void Compiler::add_machine(Index machine, const MachineSpec& spec, const Remapping& ports) {
    Table<std::pair<Index, const StateSpec*>> all;
    add_states(spec.states, ports, machine, all);
    if (all.empty())
        diagnostics_.error(program_.notes[machine].where, "the machine has no states", "add one");
    for (const auto& [name, own] : all)
        for (const auto& [target, when] : own.second->transitions) {
            const auto* to = lookup(all, target.text);
            if (to == nullptr)
                diagnostics_.error(
                    target.where,
                    fmt::format("'{}' goes to the unknown state {}", name.text, in_quotes(target.text)),
                    suggest(target.text, names_of(all)));
            else
                program_.states[program_.nodes[own.first].detail].transitions.push_back(
                    {program_.keys.condition(take(when, ports, true), diagnostics_), to->first});
        }
}

void Compiler::add_planner(Index node, const PlannerSpec& spec, const Remapping& ports) {
    const Keys& keys = program_.keys;
    const std::vector<std::string_view> names = names_of(spec.steps);
    // Any that is unknown has been reported by `check`.
    const auto index_of = [&](const Text& name) {
        return static_cast<StepIndex>(std::ranges::find(names, name.text) - names.begin());
    };
    const Text goal = take(spec.goal, ports);
    Planner planner{{.goal = keys.condition(goal, diagnostics_),
                     .task = spec.task.empty() ? std::nullopt : std::optional(index_of(spec.task)),
                     .longest = spec.longest},
                    spec.task.empty() ? goal.text : spec.task.text,
                    {},
                    spec.most_nodes,
                    spec.nodes_per_tick,
                    static_cast<std::uint8_t>(spec.attempts),
                    static_cast<std::uint32_t>(spec.retry_s * ticks_per_second)};
    for (const auto& [name, written] : spec.steps) {
        if (planner.domain.steps.size() == Domain::most_steps)
            break;
        Step& step = planner.domain.steps.emplace_back(
            Step{take(name, {}).text, keys.condition(take(written.when, ports), diagnostics_)});
        step.cost = written.cost.empty() ? Expression::constant(1)
                                         : keys.number(take(written.cost, ports), diagnostics_);
        for (const auto& [key, value] : written.effects) {
            const Text given = take(value, ports); // Before the key, since the fingerprint is saved.
            if (auto effect = keys.assignment(take(key, ports), given, true, diagnostics_);
                effect && step.effects.size() < Keys::most_slots)
                step.effects.push_back(std::move(*effect));
        }
        for (const auto& [method_name, method] : written.methods) {
            step.methods.push_back({keys.condition(take(method.when, ports), diagnostics_)});
            for (const Text& task : method.tasks)
                step.methods.back().tasks.push_back(index_of({take(task, {}).text}));
        }
        const std::optional<Index> child =
            written.methods.empty() ? open(Op::subtree, "Step", name.text, name.where, node) : std::nullopt;
        planner.nodes.push_back(child.value_or(0));
        if (child) {
            add_does({written.does.text, written.does.empty() ? name.where : written.does.where}, ports,
                     *child);
            close(*child);
        }
    }
    planner.domain.list_slots();
    warn_of_unreached_goal(goal, planner.domain, keys, diagnostics_);
    program_.nodes[node].detail = static_cast<Index>(program_.planners.size());
    program_.planners.push_back(std::move(planner));
}

} // namespace kith::behaviour
