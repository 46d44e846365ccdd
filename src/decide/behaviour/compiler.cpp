#include "decide/behaviour/compiler.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"
#include "core/hash.hpp"
#include "decide/behaviour/checking.hpp"
#include "decide/behaviour/runner.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::behaviour {
namespace {

constexpr std::array<std::string_view, 3> state_names{"state.done", "state.failed", "state.seconds"};

bool mentions(std::string_view text, std::string_view name) {
    const std::size_t at = text.find(name);
    return at != std::string_view::npos &&
           (at == 0 || std::string_view(" \t\n(,=<>+-*/").find(text[at - 1]) != std::string_view::npos);
}

/// The name in `{name}`. `{=}` is the port's own.
std::optional<std::string> in_braces(std::string_view text, std::string_view port) {
    text = trimmed(text);
    if (text.size() < 3 || text.front() != '{' || text.back() != '}')
        return std::nullopt;
    return std::string(text == "{=}" ? port : trimmed(text.substr(1, text.size() - 2)));
}

std::string label_of(const NodeSpec& spec) {
    std::string label = spec.name;
    for (const auto& [port, value] : spec.ports)
        if (spec.name.empty() && !value.empty())
            label += (label.empty() ? "" : " ") +
                     (spec.ports.size() > 1 || port.text.starts_with('_') ? port.text + '=' : "") +
                     value.text;
    return label;
}

} // namespace

const NodeModel* Library::model(std::string_view id) const {
    const auto found = std::ranges::find(models, id, &NodeModel::id);
    return found != models.end() ? &*found : nullptr;
}

std::vector<std::string_view> Library::behaviours() const {
    std::vector<std::string_view> names = names_of(forest.trees);
    std::ranges::copy(names_of(*machines), std::back_inserter(names));
    std::ranges::copy(names_of(*planners), std::back_inserter(names));
    return names;
}

std::optional<Index> Compiler::open(Op op, std::string kind, std::string label, const Where& where,
                                    Index parent) {
    std::size_t depth = 0;
    for (Index above = parent; above != 0; above = program_.notes[above].parent)
        ++depth;
    const auto limit = [&](std::size_t amount, std::size_t most, const char* problem, const char* unit) {
        if (amount >= most && !std::exchange(is_too_large_, true))
            diagnostics_.error(
                program_.notes.front().where,
                fmt::format("with its subtrees {} {}", in_quotes(program_.notes.front().label), problem),
                fmt::format("keep it to {} {}", most, unit));
    };
    limit(program_.nodes.size(), Program::most_nodes, "has too many nodes", "nodes");
    limit(depth, Program::most_depth, "is nested too deeply", "levels");
    limit(text_bytes_, Program::most_text_bytes, "has too much text", "bytes");
    if (is_too_large_)
        return std::nullopt;
    text_bytes_ += label.size();
    const auto node = static_cast<Index>(program_.nodes.size());
    program_.fingerprint = hash_of(kind, hash_of(parent, program_.fingerprint));
    program_.nodes.push_back(
        {op, false, static_cast<Index>(node + 1), 0, static_cast<std::uint32_t>(program_.arguments.size())});
    program_.notes.push_back({std::move(kind), std::move(label), where, parent});
    return node;
}

Text Compiler::take(const Text& source, const Remapping& ports, bool is_transition) {
    Text own = translated(source, ports, [&](std::string_view port) { ++port_reads_[std::string(port)]; });
    program_.fingerprint = hash_of(own.text, program_.fingerprint);
    text_bytes_ += own.text.size();
    // They have values only while a transition is weighed.
    for (const std::string_view name : state_names)
        if (!is_transition && mentions(own.text, name))
            diagnostics_.error(source.where, fmt::format("'{}' cannot be read here", name),
                               "only the conditions under a state's 'to' read it");
    return own;
}

void Compiler::add_does(const Text& does, const Remapping& ports, Index parent) {
    if (does.empty())
        add_node({{"AlwaysSuccess", does.where}}, ports, parent);
    else if (!trimmed(does.text).starts_with('<'))
        add_named({std::string(trimmed(does.text)), does.where}, nullptr, ports, parent);
    else if (const std::optional<NodeSpec> snippet = read_snippet(does, diagnostics_))
        add_node(*snippet, ports, parent);
}

void Compiler::add_named(const Text& name, const NodeSpec* caller, const Remapping& ports, Index parent) {
    const NodeSpec* tree = lookup(library_.forest.trees, name.text);
    const MachineSpec* machine = lookup(*library_.machines, name.text);
    const PlannerSpec* planner = lookup(*library_.planners, name.text);
    if (tree == nullptr && machine == nullptr && planner == nullptr)
        return report_unknown_behaviour(name, library_, diagnostics_);
    if (std::ranges::find(chain_, name.text) != chain_.end() || chain_.size() == limits::nesting)
        return report_cycle(name, chain_, diagnostics_);
    const std::optional<Index> node = open(tree != nullptr      ? Op::subtree
                                           : machine != nullptr ? Op::machine
                                                                : Op::planner,
                                           tree != nullptr         ? "Tree"
                                           : machine != nullptr    ? "Machine"
                                           : planner->task.empty() ? "GOAP"
                                                                   : "HTN",
                                           name.text, name.where, parent);
    if (!node)
        return;
    if (caller != nullptr && fits_subtree(*caller, diagnostics_))
        add_hooks(*node, *caller, ports);
    const Remapping inner = ports_within(name, caller, ports);
    Table<std::size_t> earlier_reads;
    for (const auto& [port, value] : inner)
        if (caller != nullptr && lookup(caller->ports, port.text) != nullptr)
            earlier_reads.push_back({port, port_reads_[port.text]});
    chain_.emplace_back(name.text);
    if (tree != nullptr)
        add_node(*tree, inner, *node);
    else if (machine != nullptr)
        add_machine(*node, *machine, inner);
    else
        add_planner(*node, *planner, inner);
    chain_.pop_back();
    close(*node);
    for (const auto& [port, reads] : earlier_reads)
        if (port_reads_[port.text] == reads && !diagnostics_.failed())
            diagnostics_.warning(
                port.where, fmt::format("'{}' has no use for the port {}", name.text, in_quotes(port.text)),
                "remove it, or spell it as the subtree does");
}

/// A `do` has no caller, and sees the ports of its machine or planner.
Remapping Compiler::ports_within(const Text& name, const NodeSpec* caller, const Remapping& ports) {
    const Text* autoremap = caller != nullptr ? lookup(caller->ports, "_autoremap") : nullptr;
    const bool is_automatic = autoremap != nullptr && read_truth(autoremap->text).value_or(false);
    Remapping inner;
    const auto add = [&](const NodeSpec& given) {
        for (const auto& [port, value] : given.ports) {
            if (port.text.starts_with('_') || value.empty() || lookup(inner, port.text) != nullptr)
                continue;
            const std::optional<std::string> key = in_braces(value.text, port.text);
            const Text meant = key ? take({*key, value.where}, ports) : value;
            const bool is_known =
                !key || lookup(ports, *key) != nullptr || program_.keys.require(meant, diagnostics_);
            inner.push_back({port, is_known ? meant.text : *key});
        }
    };
    if (caller != nullptr)
        add(*caller);
    for (const Entry<std::string>& outer : ports)
        if ((caller == nullptr || is_automatic) && lookup(inner, outer.name.text) == nullptr)
            inner.push_back(outer);
    if (const NodeSpec* defaults = lookup(library_.forest.subtree_defaults, name.text);
        defaults != nullptr && !is_automatic)
        add(*defaults);
    return inner;
}

void Compiler::add_node(const NodeSpec& spec, const Remapping& ports, Index parent) {
    const NodeModel* model = spec.is_subtree ? nullptr : library_.model(spec.id.text);
    if (model == nullptr && names_a_behaviour(spec, library_))
        return add_named(spec.id, &spec, ports, parent);
    if (model == nullptr)
        return report_unknown_node(spec.id, library_, diagnostics_);
    const std::optional<Index> node = open(model->op, model->id, label_of(spec), spec.id.where, parent);
    if (!node || !fits_model(spec, *model, diagnostics_))
        return;
    program_.notes[*node].model = model;
    add_arguments(*node, spec, *model, ports);
    add_hooks(*node, spec, ports);
    for (const NodeSpec& child : spec.children)
        add_node(child, ports, *node);
    close(*node);
}

/// A condition that the pack defines comes before its ports, and reads them by their names.
void Compiler::add_arguments(Index node, const NodeSpec& spec, const NodeModel& model,
                             const Remapping& ports) {
    const std::size_t first = program_.arguments.size();
    if (!model.condition.empty())
        program_.arguments.emplace_back();
    Remapping own;
    for (const Port& port : model.ports) {
        const Text* given = lookup(spec.ports, port.name);
        const bool is_given = given != nullptr && !trimmed(given->text).empty();
        program_.arguments.push_back(
            argument_of(port, is_given ? *given : Text{port.otherwise, spec.id.where}, ports));
        if (is_given && !model.condition.empty())
            own.push_back({{port.name}, program_.arguments.back().text.text});
    }
    if (!model.condition.empty())
        program_.arguments[first].value = program_.keys.condition(take(model.condition, own), diagnostics_);
    finish_arguments(node, model);
    check_thresholds(spec, model, std::span(program_.arguments).subspan(first), diagnostics_);
}

Argument Compiler::argument_of(const Port& port, const Text& given, const Remapping& ports) {
    const Keys& keys = program_.keys;
    std::optional<std::string> name = in_braces(given.text, port.name);
    if (port.type == PortType::key && !name && !given.empty())
        name = given.text;
    const bool is_code =
        port.type == PortType::number || port.type == PortType::condition || port.type == PortType::script;
    Argument argument{.text =
                          name || is_code ? take({name.value_or(given.text), given.where}, ports) : given};
    program_.fingerprint = hash_of(given.text, program_.fingerprint);
    // A subtree's port may have been given a plain value in place of a key.
    const bool is_key = name && (port.type == PortType::key || keys.find(argument.text.text) ||
                                 lookup(ports, *name) == nullptr);
    if (is_key && !(argument.key = keys.require(argument.text, diagnostics_)))
        return argument;
    if (port.type == PortType::number && !argument.text.empty())
        argument.value = keys.number(argument.text, diagnostics_);
    else if (const auto truth = read_truth(argument.text.text);
             port.type == PortType::condition && truth && !keys.find(argument.text.text))
        argument.value = Expression::constant(*truth);
    else if (port.type == PortType::condition)
        argument.value = keys.condition(argument.text, diagnostics_);
    else if (port.type == PortType::script)
        argument.script = keys.script(argument.text, diagnostics_);
    const Key* key = argument.key ? &keys[*argument.key] : nullptr;
    if (key != nullptr && ((port.type == PortType::mark && !key->is_mark()) || port.type == PortType::text))
        diagnostics_.error(given.where, fmt::format("'{}' cannot take the key '{}'", port.name, key->name),
                           port.type == PortType::mark ? "give a vector or an object"
                                                       : "write the name itself, with no braces");
    if (key != nullptr && port.type == PortType::key && key->is_sensed && !key->is_mark())
        diagnostics_.error(given.where, fmt::format("'{}' cannot be written", key->name),
                           "only the senses set it");
    return argument;
}

/// Of the nodes whose ports mean something together.
void Compiler::finish_arguments(Index node, const NodeModel& model) {
    const Keys& keys = program_.keys;
    const std::span<Argument> own =
        std::span(program_.arguments).subspan(program_.nodes[node].first_argument);
    if (model.op == Op::precondition) {
        constexpr std::array<std::string_view, 4> results{"RUNNING", "SUCCESS", "FAILURE", "SKIPPED"};
        const auto found = std::ranges::find(results, own[1].text.text);
        if (found == results.end())
            diagnostics_.error(own[1].text.where,
                               fmt::format("'else' cannot be {}", in_quotes(own[1].text.text)),
                               suggest(own[1].text.text, results));
        own[1].value = Expression::constant(static_cast<float>(found - results.begin() + 1));
    } else if (model.op == Op::choose_case) {
        const bool is_enum = own[0].key && keys[*own[0].key].type == KeyType::choice;
        for (Argument& option : own.subspan(1))
            option.value = keys.condition({fmt::format("{0} == {2}{1}{2}", own[0].text.text, option.text.text,
                                                       is_enum && !option.key ? "'" : ""),
                                           option.text.where},
                                          diagnostics_);
    } else if (model.op == Op::assign && !own[0].key) {
        diagnostics_.error(own[0].text.where, fmt::format("'{}' has no key to write", model.id),
                           "name one that is declared");
    } else if (model.op == Op::assign && !keys[*own[0].key].is_mark()) {
        const Key& key = keys[*own[0].key];
        if (const auto step = own.size() > 1
                                  ? keys.assignment(own[0].text, own[1].text, false, diagnostics_)
                                  : Assignment{key.slot, own[0].key, Expression::constant(key.start)})
            own[0].script = {*step};
    } else if (model.op == Op::assign && own.size() > 1 && own[1].key && !keys[*own[1].key].is_mark()) {
        diagnostics_.error(own[1].text.where, fmt::format("'{}' is no vector or object", own[1].text.text),
                           "copy one that is");
    }
}

void Compiler::add_hooks(Index node, const NodeSpec& spec, const Remapping& ports) {
    Hooks& hooks = program_.notes[node].hooks;
    for (const auto& [name, condition] : {std::pair("_failureIf", &hooks.fails_if),
                                          {"_successIf", &hooks.succeeds_if},
                                          {"_skipIf", &hooks.skips_if},
                                          {"_while", &hooks.holds}})
        if (const Text* given = lookup(spec.ports, name); given != nullptr && !given->empty()) {
            *condition = program_.keys.condition(take(*given, ports), diagnostics_);
            program_.nodes[node].has_hooks = true;
        }
    for (const auto& [name, script] : {std::pair("_onSuccess", &hooks.on_success),
                                       {"_onFailure", &hooks.on_failure},
                                       {"_onHalted", &hooks.on_halted},
                                       {"_post", &hooks.after}})
        if (const Text* given = lookup(spec.ports, name)) {
            *script = program_.keys.script(take(*given, ports), diagnostics_);
            program_.nodes[node].has_hooks = true;
        }
}

Program compile(const Text& does, Keys keys, const Library& library, Diagnostics& diagnostics) {
    Program program{std::move(keys)};
    program.state_slots = static_cast<SlotIndex>(program.keys.symbols().size());
    for (const std::string_view name : state_names)
        program.keys.declare({std::string(name), does.where},
                             {name == state_names.back() ? KeyType::number : KeyType::truth}, diagnostics,
                             true);
    Compiler(program, library, diagnostics).add_does(does, {}, 0);

    program.state_bytes = program.nodes.size();
    for (Node& node : program.nodes) {
        node.memory = static_cast<std::uint32_t>(program.state_bytes);
        program.state_bytes += memory_of(node.op);
        if (const Domain* domain = node.op == Op::planner ? &program.planners[node.detail].domain : nullptr) {
            program.state_bytes += sizeof(PlanMemory) + domain->longest + domain->read.size() * sizeof(float);
            for (const SlotIndex slot : domain->read)
                program.fingerprint = hash_of(program.keys.symbols()[slot].name, program.fingerprint);
        }
    }
    program.fingerprint = hash_of(program.state_bytes, program.fingerprint);
    return program;
}

} // namespace kith::behaviour
