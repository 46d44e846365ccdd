#include "agents/binding.hpp"

#include "content/words.hpp"
#include "decide/curve.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::agents {

using namespace behaviour;

namespace {

/// `x;y;z`.
std::optional<Point> read_point(std::string_view text) {
    Point point{};
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t end = axis < 2 ? text.find(';') : text.size();
        const std::optional<double> number =
            end != std::string_view::npos ? read_number(trimmed(text.substr(0, end))) : std::nullopt;
        if (!number || std::abs(*number) > farthest_m)
            return std::nullopt;
        point[axis] = *number;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return point;
}

class Binder {
public:
    Binder(const ClassRule& rule, const AgentsPack& pack, const WorldPack& world_pack,
           const Vocabulary& vocabulary)
        : rule_(rule), program_(rule.program), pack_(pack), world_pack_(world_pack), vocabulary_(vocabulary),
          diagnostics_(vocabulary.diagnostics()) {}

    Binding bind(Index node) const {
        const NodeModel* model = program_.notes[node].model;
        Binding binding;
        if (const Argument* point = point_port(program_, node);
            point != nullptr && !point->key && point->text.text.find(';') != std::string::npos) {
            const std::optional<Point> position = read_point(point->text.text);
            if (!position)
                diagnostics_.error(point->text.where,
                                   fmt::format("{} is not a point", in_quotes(point->text.text)),
                                   "write x;y;z in metres");
            binding.spot = Spot::at(position.value_or(Point()));
        }
        if (model != nullptr &&
            (model->op == Op::call || model->op == Op::lasting_call || model->op == Op::service))
            bind_names(node, *model, binding);
        return binding;
    }

private:
    void bind_names(Index node, const NodeModel& model, Binding& binding) const {
        const auto port = [&](std::size_t index) -> const Argument& {
            return program_.argument(node, index);
        };
        const auto claim = [&](const char* noun) {
            return fmt::format("'{}' names the unknown {}", model.id, noun);
        };
        const Where& where = program_.notes[node].where;
        switch (static_cast<Verb>(model.verb)) {
        case Verb::service: binding.query = query_of(port(2).text, port(3)); break;
        case Verb::find_point: binding.query = query_of(port(0).text, port(1)); break;
        case Verb::move_to:
            if (!rule_.profile)
                diagnostics_.error(where, fmt::format("'{}' never walks, but has a MoveTo", rule_.name.text),
                                   "name a profile as its 'navigation'");
            break;
        case Verb::act:
            binding.action =
                vocabulary_.find<ActionId>(port(0).text, world_pack_.actions, "actions", claim("action"));
            break;
        case Verb::game_leaf: {
            const Text& action = lookup(pack_.leaves, model.id)->action;
            binding.action = vocabulary_.find<ActionId>(action.empty() ? Text{model.id} : action,
                                                        world_pack_.actions, "actions", claim("action"));
            break;
        }
        case Verb::emit:
            binding.fact =
                vocabulary_.find<FactKindId>(port(0).text, world_pack_.facts, "facts", claim("fact"));
            break;
        case Verb::set_door:
            binding.door = static_cast<DoorState>(
                vocabulary_.find(port(0).text, choices_of(DoorState()), "", claim("state")).value_or(0));
            break;
        case Verb::queue_job:
        case Verb::take_job:
        case Verb::finish_job: check_job(node, model); break;
        default: break;
        }
        if (binding.action && !world_pack_.actions[binding.action.index].value.runs.empty())
            diagnostics_.error(
                where,
                fmt::format("'{}' runs a class itself", world_pack_.actions[binding.action.index].name.text),
                "call that class's behaviour as a SubTree");
    }

    void check_job(Index node, const NodeModel& model) const {
        const std::vector<std::string> none;
        const std::vector<std::string>& jobs = rule_.group ? pack_.groups[*rule_.group].value.jobs : none;
        if (jobs.empty())
            diagnostics_.error(program_.notes[node].where,
                               fmt::format("'{}' has no queue for '{}'", rule_.name.text, model.id),
                               "give the class a 'group' that has 'jobs'");
        else if (!model.ports.empty())
            vocabulary_.find(program_.argument(node, 0).text,
                             std::vector<std::string_view>(jobs.begin(), jobs.end()), "",
                             "the group has no job");
    }

    const Entry<QuerySpec>* query_of(const Text& name, const Argument& into) const {
        const auto index = vocabulary_.find(name, names_of(pack_.queries), "queries", "there is no query");
        if (!index)
            return nullptr;
        if (!into.key || !program_.keys[*into.key].is_mark())
            diagnostics_.error(name.where,
                               fmt::format("the point that '{}' finds has nowhere to go", name.text),
                               "give 'into' a key that is a vector or an object");
        const auto& [own_name, query] = pack_.queries[*index];
        check_point(query.around);
        for (const auto& [test_name, test] : query.tests) {
            check_point(test.from);
            check_curve(test.score, test_name.where, test_name.text, diagnostics_);
        }
        if (query.generator == Generator::objects)
            vocabulary_.find<ObjectKindId>(query.kind, world_pack_.objects, "objects",
                                           fmt::format("'{}' looks for the unknown object", own_name.text));
        else if (query.generator == Generator::doors)
            vocabulary_.find<PlaceKindId>(query.kind, world_pack_.places, "places",
                                          fmt::format("'{}' looks for the unknown place", own_name.text));
        else if (!query.kind.empty())
            diagnostics_.error(query.kind.where,
                               fmt::format("the points of '{}' have no kind", own_name.text),
                               "leave it out, or generate objects or doors");
        return &pack_.queries[*index];
    }

    void check_point(const Text& name) const {
        if (const auto key = name.empty() ? std::nullopt : program_.keys.require(name, diagnostics_);
            key && !program_.keys[*key].is_mark())
            diagnostics_.error(name.where, fmt::format("'{}' is no vector or object", name.text),
                               "name a key that is");
    }

    const ClassRule& rule_;
    const Program& program_;
    const AgentsPack& pack_;
    const WorldPack& world_pack_;
    const Vocabulary& vocabulary_;
    Diagnostics& diagnostics_;
};

} // namespace

const Argument* point_port(const Program& program, Index node) {
    const NodeModel* model = program.notes[node].model;
    if (model == nullptr || model->category == Category::condition)
        return nullptr;
    if (const auto key =
            model->op == Op::assign && model->ports.size() > 1 ? program.argument(node, 0).key : std::nullopt)
        return program.keys[*key].is_mark() ? &program.argument(node, 1) : nullptr;
    const auto port = std::ranges::find(model->ports, PortType::mark, &Port::type);
    return port != model->ports.end() ? &program.argument(node, port - model->ports.begin()) : nullptr;
}

void bind_leaves(ClassRule& rule, const AgentsPack& pack, const WorldPack& world_pack,
                 const Vocabulary& vocabulary) {
    const Binder binder(rule, pack, world_pack, vocabulary);
    for (std::size_t node = 0; node < rule.program.nodes.size(); ++node)
        rule.bindings.push_back(binder.bind(static_cast<Index>(node)));
}

void bind_places(ClassRule& rule, const Places& places, Diagnostics& diagnostics) {
    for (std::size_t node = 0; node < rule.bindings.size(); ++node) {
        const Argument* point = point_port(rule.program, static_cast<Index>(node));
        if (point == nullptr || point->key || point->text.empty() || rule.bindings[node].spot.is_known)
            continue;
        if (const PlaceId place = places.find(point->text.text))
            rule.bindings[node].spot = Spot::at(places[place].position);
        else
            diagnostics.warning(
                point->text.where,
                fmt::format("the level has no place {}, so this always fails", in_quotes(point->text.text)),
                rule.program.keys.find(point->text.text) ? "put a key in braces"
                                                         : "name one that it has, a {key}, or x;y;z");
    }
}

} // namespace kith::agents
