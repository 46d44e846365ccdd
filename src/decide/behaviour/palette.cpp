#include "decide/behaviour/palette.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <sstream>

namespace kith::behaviour {
namespace {

std::vector<NodeModel> list_standard_nodes() {
    using enum Category;
    const Port milliseconds{"msec", PortType::number, "Milliseconds of the world's."};
    std::vector<NodeModel> models{
        {"Sequence", control, Op::sequence},
        {"Fallback", control, Op::fallback},
        {"AsyncSequence", control, Op::async_sequence},
        {"AsyncFallback", control, Op::async_fallback},
        {"SequenceWithMemory", control, Op::sequence_with_memory},
        {"SequenceStar", control, Op::sequence_with_memory},
        {"ReactiveSequence", control, Op::reactive_sequence},
        {"ReactiveFallback", control, Op::reactive_fallback},
        {"Parallel",
         control,
         Op::parallel,
         {},
         {{"success_count", PortType::number, {}, "-1"}, {"failure_count", PortType::number, {}, "1"}}},
        {"ParallelAll", control, Op::parallel_all, {}, {{"max_failures", PortType::number, {}, "1"}}},
        {"IfThenElse", control, Op::if_then_else},
        {"WhileDoElse", control, Op::while_do_else},
        {"TryCatch", control, Op::try_catch, {}, {{"catch_on_halt", PortType::condition, {}, "false"}}},
        {"Inverter", decorator, Op::invert},
        {"ForceSuccess", decorator, Op::force_success},
        {"ForceFailure", decorator, Op::force_failure},
        {"Repeat", decorator, Op::repeat, {}, {{"num_cycles", PortType::number}}},
        {"RetryUntilSuccessful", decorator, Op::retry, {}, {{"num_attempts", PortType::number}}},
        {"KeepRunningUntilFailure", decorator, Op::keep_running},
        {"Timeout", decorator, Op::timeout, {}, {milliseconds}},
        {"Delay", decorator, Op::delay, {}, {{"delay_msec", PortType::number}}},
        {"RunOnce", decorator, Op::run_once, {}, {{"then_skip", PortType::condition, {}, "true"}}},
        {"Precondition",
         decorator,
         Op::precondition,
         {},
         {{"if", PortType::condition}, {"else", PortType::text, {}, "FAILURE"}}},
        {"AlwaysSuccess", action, Op::succeed},
        {"AlwaysFailure", action, Op::fail},
        {"Sleep", action, Op::sleep, {}, {milliseconds}},
        {"Script", action, Op::script, {}, {{"code", PortType::script}}},
        {"ScriptCondition", condition, Op::condition, {}, {{"code", PortType::condition}}},
        {"SetBlackboard",
         action,
         Op::assign,
         {},
         {{"output_key", PortType::key}, {"value", PortType::anything}}},
        {"UnsetBlackboard", action, Op::assign, {}, {{"key", PortType::key}}},
        {"Cooldown", decorator, Op::cooldown, "Fails for a while after its child has ended.", {milliseconds}},
        {"Service",
         decorator,
         Op::service,
         "Runs a script or a query as its child begins, and at intervals while that runs.",
         {milliseconds,
          {"code", PortType::script, "Such as: heat -= 1", ""},
          {"query", PortType::text, "One of the pack's queries.", ""},
          {"into", PortType::key, "The key for its best point.", ""}}},
    };
    for (char cases = '2'; cases <= '6'; ++cases) {
        NodeModel& model = models.emplace_back(NodeModel{
            std::string("Switch") + cases, control, Op::choose_case, {}, {{"variable", PortType::anything}}});
        for (char number = '1'; number <= cases; ++number)
            model.ports.push_back({std::string("case_") + number, PortType::anything});
    }
    return models;
}

} // namespace

std::span<const NodeModel> standard_nodes() {
    static const std::vector<NodeModel> models = list_standard_nodes();
    return models;
}

bool is_ours_alone(const NodeModel& model) {
    return !model.doc.empty();
}

bool is_lacking(std::string_view id) {
    constexpr std::array<std::string_view, 7> lacking{
        "LoopInt",         "LoopBool",          "LoopDouble",     "LoopString",
        "WasEntryUpdated", "SkipUnlessUpdated", "WaitValueUpdate"};
    return std::ranges::find(lacking, id) != lacking.end();
}

std::string palette_xml(std::span<const NodeModel> models) {
    constexpr std::array tags{"Action", "Condition", "Control", "Decorator"};
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("root");
    root.append_attribute("BTCPP_format") = 4;
    pugi::xml_node list = root.append_child("TreeNodesModel");
    for (const NodeModel& model : models) {
        if (!is_ours_alone(model))
            continue;
        pugi::xml_node element = list.append_child(tags[static_cast<std::size_t>(model.category)]);
        element.append_attribute("ID") = model.id.c_str();
        for (const Port& port : model.ports) {
            pugi::xml_node line =
                element.append_child(port.type == PortType::key ? "output_port" : "input_port");
            line.append_attribute("name") = port.name.c_str();
            if (port.otherwise != nullptr && *port.otherwise != '\0')
                line.append_attribute("default") = port.otherwise;
            line.text() = port.doc.c_str();
        }
        element.append_child("MetadataFields").append_child("Metadata").append_attribute("description") =
            model.doc.c_str();
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace kith::behaviour
