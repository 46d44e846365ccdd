#include "agents/verbs.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::agents {

using namespace behaviour;

namespace {

NodeModel leaf_model(Verb verb, std::string id, Op op, std::string doc, std::vector<Port> ports) {
    return {std::move(id),  Category::action, op,
            std::move(doc), std::move(ports), static_cast<std::uint16_t>(verb)};
}

std::vector<NodeModel> own_models() {
    using enum PortType;
    const char* const where = "A {key}, x;y;z or the name of a place.";
    return {
        leaf_model(Verb::move_to, "MoveTo", Op::lasting_call,
                   "Walks, and follows a key that moves. Fails if it is unknown, or there is no way.",
                   {{"to", mark, where},
                    {"within", number, "Metres that are near enough.", "0"},
                    {"pace", number, "Against the usual walk.", "1"}}),
        leaf_model(Verb::act, "Do", Op::lasting_call,
                   "Goes and does one of the pack's actions, whether or not its `when` holds.",
                   {{"action", text, "Its name."},
                    {"at", mark, "An object's {key}. By default, wherever it is offered.", ""}}),
        leaf_model(Verb::face, "Face", Op::call, "Turns towards a point.", {{"to", mark, where}}),
        leaf_model(Verb::turn, "Turn", Op::call, "Turns on the spot.",
                   {{"degrees", number, "To the right."}}),
        leaf_model(
            Verb::emit, "Emit", Op::call, "Records one of the pack's facts, and fires the rules on it.",
            {{"fact", text, "Its name."},
             {"to", mark,
              "Whom it is done to, who must be in sight or in reach. By default it is about the agent.",
              ""}}),
        leaf_model(Verb::find_point, "FindPoint", Op::call, "Runs a spatial query. Fails if no point passes.",
                   {{"query", text, "Its name."}, {"into", key, "The vector or object for its best point."}}),
        leaf_model(Verb::queue_job, "QueueJob", Op::call, "Adds to the group's queue. Fails if that is full.",
                   {{"job", text, "One of the group's jobs."}, {"at", mark, where, ""}}),
        leaf_model(Verb::take_job, "TakeJob", Op::call,
                   "Takes the first job that nobody has, into `job` and `job_site`.", {}),
        leaf_model(Verb::finish_job, "FinishJob", Op::call, "Strikes the agent's job from the queue.", {}),
        leaf_model(Verb::set_door, "SetDoor", Op::call,
                   "Opens, closes or locks the nearest door within 3 m. Its key is needed for its lock.",
                   {{"state", text, "open, closed or locked."}}),
    };
}

NodeModel model_of(const Text& name, const LeafSpec& spec, Diagnostics& diagnostics) {
    constexpr std::array types{PortType::number, PortType::anything, PortType::mark};
    NodeModel model = leaf_model(Verb::game_leaf, name.text, Op::lasting_call,
                                 spec.description.empty() ? "The game's own." : spec.description, {});
    for (const auto& [port, type] : spec.ports)
        model.ports.push_back({port.text, types[static_cast<std::size_t>(type)], "", ""});
    if (std::ranges::count(model.ports, PortType::mark, &Port::type) > 1)
        diagnostics.error(name.where, fmt::format("'{}' has several ports that are points", name.text),
                          "a ticket has room for one");
    if (spec.condition.empty())
        return model;
    if (!spec.action.empty())
        diagnostics.error(name.where, fmt::format("'{}' is both an action and a condition", name.text),
                          "leave one out");
    model.category = Category::condition;
    model.op = Op::condition;
    model.condition = spec.condition;
    return model;
}

} // namespace

std::vector<NodeModel> list_models(const Table<LeafSpec>& leaves, Diagnostics& diagnostics) {
    std::vector<NodeModel> models(standard_nodes().begin(), standard_nodes().end());
    std::ranges::move(own_models(), std::back_inserter(models));
    for (const auto& [name, spec] : leaves) {
        if (std::ranges::count(models, name.text, &NodeModel::id) > 0)
            diagnostics.error(name.where, fmt::format("there is already a node '{}'", name.text),
                              "give the leaf another name");
        models.push_back(model_of(name, spec, diagnostics));
    }
    return models;
}

} // namespace kith::agents
