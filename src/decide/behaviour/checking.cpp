#include "decide/behaviour/checking.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace kith::behaviour {
namespace {

constexpr std::size_t largest_tree = 100;
constexpr std::size_t most_states = 6;
constexpr const char* in_place_of_queues = "its keys hold no queues or stamps, so use a counter and a Script";

/// What any node may have. The last four change nothing, except for `_autoremap` on a subtree.
constexpr std::array<std::string_view, 12> common_attributes{
    "_failureIf", "_successIf", "_skipIf",    "_while",       "_onSuccess", "_onFailure",
    "_onHalted",  "_post",      "_autoremap", "_description", "_uid",       "_fullpath"};

bool has_behaviour(const Library& library, std::string_view name) {
    return lookup(library.forest.trees, name) != nullptr || lookup(*library.machines, name) != nullptr ||
           lookup(*library.planners, name) != nullptr;
}

std::pair<std::size_t, std::size_t> children_allowed(const NodeModel& model) {
    if (model.op == Op::if_then_else || model.op == Op::while_do_else)
        return {2, 3};
    if (model.op == Op::choose_case)
        return {model.ports.size(), model.ports.size()};
    if (model.category == Category::control)
        return {model.op == Op::try_catch ? 2 : 1, Program::most_nodes};
    return model.category == Category::decorator ? std::pair(1, 1) : std::pair(0, 0);
}

/// Walks every tree once, whether or not a class runs it.
class TreeChecker {
public:
    TreeChecker(const Library& library, Diagnostics& diagnostics)
        : library_(library), diagnostics_(diagnostics) {}

    void check_all() {
        for (const auto& [name, top] : library_.forest.trees) {
            visit_tree(name);
            if (const std::size_t size = size_of(top); size > largest_tree)
                diagnostics_.warning(
                    name.where, fmt::format("the tree '{}' has {} nodes", name.text, size),
                    fmt::format(
                        "split it by concern into subtrees of up to {}, or give each concern its own class",
                        largest_tree));
        }
        for (const auto& [file, custom] : custom_) {
            if (!custom.leaves.empty())
                diagnostics_.warning({file},
                                     fmt::format("a game would have to supply these nodes: {}",
                                                 fmt::join(custom.leaves, ", ")),
                                     "declare each in 'leaves'");
            if (!custom.parents.empty())
                diagnostics_.warning(
                    {file},
                    fmt::format("these custom nodes have children, so no game can supply them: {}",
                                fmt::join(custom.parents, ", ")),
                    "build the same from standard nodes");
        }
    }

private:
    struct Custom {
        std::set<std::string> leaves;
        std::set<std::string> parents;
    };

    static std::size_t size_of(const NodeSpec& spec) {
        std::size_t size = 1;
        for (const NodeSpec& child : spec.children)
            size += size_of(child);
        return size;
    }

    void visit_tree(const Text& name) {
        const NodeSpec* top = lookup(library_.forest.trees, name.text);
        if (std::ranges::find(chain_, name.text) != chain_.end() || chain_.size() == limits::nesting)
            return report_cycle(name, chain_, diagnostics_);
        if (top == nullptr || !visited_.insert(name.text).second)
            return;
        chain_.emplace_back(name.text);
        std::vector<const Text*> called;
        visit(*top, called);
        for (const Text* subtree : called)
            visit_tree(*subtree);
        chain_.pop_back();
    }

    void visit(const NodeSpec& spec, std::vector<const Text*>& called) {
        const NodeModel* model = spec.is_subtree ? nullptr : library_.model(spec.id.text);
        if (model != nullptr)
            fits_model(spec, *model, diagnostics_);
        else if (spec.is_subtree && !has_behaviour(library_, spec.id.text))
            report_unknown_behaviour(spec.id, library_, diagnostics_);
        else if (names_a_behaviour(spec, library_))
            fits_subtree(spec, diagnostics_), called.push_back(&spec.id);
        else if (is_lacking(spec.id.text))
            diagnostics_.warning(spec.id.where,
                                 fmt::format("Kith lacks BehaviorTree.CPP's '{}'", spec.id.text),
                                 in_place_of_queues);
        else
            (spec.children.empty() ? custom_[spec.id.where.file].leaves : custom_[spec.id.where.file].parents)
                .insert(spec.id.text);
        for (const NodeSpec& child : spec.children)
            visit(child, called);
    }

    const Library& library_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> chain_;
    std::set<std::string> visited_;
    std::map<std::string, Custom> custom_; ///< By file.
};

void check_states(const Text& name, const Table<StateSpec>& states, Diagnostics& diagnostics) {
    if (states.size() > most_states)
        diagnostics.warning(
            name.where, fmt::format("'{}' has {} states side by side", name.text, states.size()),
            fmt::format("past {} their transitions get out of hand; nest some, or use a tree", most_states));
    for (const auto& [inner, state] : states) {
        if (state.ending != Ending::none && !state.states.empty())
            diagnostics.error(
                inner.where,
                fmt::format("'{}' ends its machine, so the states within it would never run", inner.text),
                "give 'ends' to the last of those instead");
        check_states(inner, state.states, diagnostics);
    }
}

/// Whether a method comes back to its own task before anything can have changed, and so is chosen again.
bool leads_straight_back(const PlannerSpec& spec, const StepSpec& owner, const MethodSpec& method) {
    const MethodSpec* next = &method;
    for (std::size_t hops = 0; hops < spec.steps.size() && !next->tasks.empty(); ++hops) {
        const StepSpec* step = lookup(spec.steps, next->tasks.front().text);
        if (step == &owner)
            return true;
        if (step->methods.empty() || !step->when.empty() || !step->methods.front().value.when.empty())
            return false;
        next = &step->methods.front().value;
    }
    return false;
}

/// A task can end if some method is made only of tasks that can. One that leads straight back hides those
/// after it.
void check_ending(const PlannerSpec& spec, Diagnostics& diagnostics) {
    std::set<const MethodSpec*> endless;
    for (const auto& [name, step] : spec.steps)
        for (const auto& [method_name, method] : step.methods)
            if (leads_straight_back(spec, step, method))
                endless.insert(&method);
    std::set<std::string_view> ending;
    const auto can_end = [&](const StepSpec& step) {
        for (const auto& [name, method] : step.methods) {
            if (endless.contains(&method))
                return false;
            if (std::ranges::all_of(method.tasks,
                                    [&](const Text& task) { return ending.contains(task.text); }))
                return true;
        }
        return step.methods.empty();
    };
    for (std::size_t known = SIZE_MAX; known != ending.size();) {
        known = ending.size();
        for (const auto& [name, step] : spec.steps)
            if (can_end(step))
                ending.insert(name.text);
    }
    for (const auto& [name, step] : spec.steps)
        if (!ending.contains(name.text))
            diagnostics.error(
                name.where, fmt::format("breaking down '{}' can never end", name.text),
                "give it, or the task that it leads to, a method that is tried and does not come back to it");
}

void check_planner(const Text& name, const PlannerSpec& spec, Diagnostics& diagnostics) {
    if (spec.goal.empty() == spec.task.empty())
        return diagnostics.error(name.where, fmt::format("'{}' is neither GOAP nor HTN", name.text),
                                 "give it either a 'goal' or a 'task'");
    if (spec.steps.size() > Domain::most_steps)
        return diagnostics.error(name.where, fmt::format("'{}' has too many steps", name.text),
                                 fmt::format("keep them to {}", Domain::most_steps));
    bool are_all_known = true;
    const auto require = [&](const Text& task) {
        if (lookup(spec.steps, task.text) != nullptr)
            return;
        diagnostics.error(task.where, fmt::format("'{}' has no step {}", name.text, in_quotes(task.text)),
                          suggest(task.text, names_of(spec.steps)));
        are_all_known = false;
    };
    if (!spec.task.empty())
        require(spec.task);
    for (const auto& [step_name, step] : spec.steps) {
        if (!step.methods.empty() && (spec.task.empty() || !step.does.empty() || !step.effects.empty()))
            diagnostics.error(step_name.where, fmt::format("'{}' cannot have methods", step_name.text),
                              "only a step of HTN has them, and then no 'do' or 'set'");
        for (const auto& [method_name, method] : step.methods)
            std::ranges::for_each(method.tasks, require);
    }
    if (are_all_known)
        check_ending(spec, diagnostics);
}

} // namespace

bool names_a_behaviour(const NodeSpec& spec, const Library& library) {
    return spec.is_subtree || (spec.children.empty() && has_behaviour(library, spec.id.text));
}

bool fits_subtree(const NodeSpec& spec, Diagnostics& diagnostics) {
    NodeModel model{spec.id.text};
    for (const auto& [port, value] : spec.ports)
        if (!port.text.starts_with('_'))
            model.ports.push_back({port.text, PortType::anything, {}, ""});
    return fits_model(spec, model, diagnostics);
}

void check_thresholds(const NodeSpec& spec, const NodeModel& model, std::span<const Argument> arguments,
                      Diagnostics& diagnostics) {
    if (model.op != Op::parallel && model.op != Op::parallel_all)
        return;
    for (std::size_t i = 0; i < model.ports.size(); ++i)
        if (arguments[i].value.constant_value().value_or(0) > static_cast<float>(spec.children.size()))
            diagnostics.error(arguments[i].text.where,
                              fmt::format("'{}' is more than the {} children of '{}'", model.ports[i].name,
                                          spec.children.size(), model.id),
                              "lower it, or write -1 for all of them");
}

bool fits_model(const NodeSpec& spec, const NodeModel& model, Diagnostics& diagnostics) {
    std::vector<std::string_view> known(common_attributes.begin(), common_attributes.end());
    bool fits = true;
    const auto refuse = [&](const Text& at, std::string problem, std::string remedy) {
        diagnostics.error(at.where, std::move(problem), std::move(remedy));
        fits = false;
    };
    for (const Port& port : model.ports) {
        known.insert(known.begin(), port.name);
        if (const Text* given = lookup(spec.ports, port.name);
            port.otherwise == nullptr && (given == nullptr || trimmed(given->text).empty()))
            refuse(spec.id, fmt::format("'{}' lacks its port '{}'", model.id, port.name),
                   "add it as an attribute");
    }
    for (const auto& [port, value] : spec.ports)
        if (std::ranges::find(known, port.text) == known.end())
            refuse(port, fmt::format("'{}' has no port {}", model.id, in_quotes(port.text)),
                   model.ports.empty() && !port.text.starts_with('_') ? "remove it"
                                                                      : suggest(port.text, known));
    if (const auto [least, most] = children_allowed(model);
        spec.children.size() < least || spec.children.size() > most)
        refuse(spec.id, fmt::format("'{}' has {} children", model.id, spec.children.size()),
               least == most ? fmt::format("give it {}", least)
                             : fmt::format("give it {} or {}", least,
                                           most == least + 1 ? std::to_string(most) : "more"));
    return fits;
}

void report_unknown_node(const Text& id, const Library& library, Diagnostics& diagnostics) {
    if (is_lacking(id.text))
        return diagnostics.error(id.where, fmt::format("Kith lacks BehaviorTree.CPP's '{}'", id.text),
                                 in_place_of_queues);
    std::vector<std::string_view> names = library.behaviours();
    for (const NodeModel& model : library.models)
        names.emplace_back(model.id);
    const std::string guess = suggest(id.text, names);
    diagnostics.error(id.where, fmt::format("there is no node {}", in_quotes(id.text)),
                      guess.ends_with('?') ? guess
                                           : "declare it in 'leaves'; 'kith reference nodes' lists the rest");
}

void report_unknown_behaviour(const Text& name, const Library& library, Diagnostics& diagnostics) {
    diagnostics.error(name.where,
                      fmt::format("there is no tree, machine or planner {}", in_quotes(name.text)),
                      suggest(name.text, library.behaviours()));
}

void report_cycle(const Text& name, std::span<const std::string_view> chain, Diagnostics& diagnostics) {
    const auto first = std::ranges::find(chain, name.text);
    if (first == chain.end())
        return diagnostics.error(name.where, "behaviours are nested too deeply", "fold some together");
    diagnostics.error(name.where,
                      fmt::format("subtrees call each other in a circle: {} calls {}",
                                  fmt::join(first, chain.end(), " calls "), name.text),
                      "use Repeat to go round");
}

void check(const Library& library, Diagnostics& diagnostics) {
    TreeChecker(library, diagnostics).check_all();
    const std::vector<std::string_view> names = library.behaviours();
    const auto check_name = [&](const Text& name) {
        if (std::ranges::count(names, name.text) > 1)
            diagnostics.error(
                name.where,
                fmt::format("'{}' is also the name of another tree, machine or planner", name.text),
                "rename one");
        if (library.model(name.text) != nullptr)
            diagnostics.error(name.where,
                              fmt::format("'{}' is also the name of a leaf or a standard node", name.text),
                              "rename it");
    };
    for (const auto& [name, machine] : *library.machines) {
        check_name(name);
        check_states(name, machine.states, diagnostics);
    }
    for (const auto& [name, planner] : *library.planners) {
        check_name(name);
        check_planner(name, planner, diagnostics);
    }
}

} // namespace kith::behaviour
