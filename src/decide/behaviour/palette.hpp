/// The kinds of node that a tree may hold, with their ports.
#pragma once

#include "core/text.hpp"

#include <cstdint>
#include <span>

namespace kith::behaviour {

enum class Op : std::uint8_t {
    sequence,
    fallback,
    async_sequence,
    async_fallback,
    sequence_with_memory,
    reactive_sequence,
    reactive_fallback,
    parallel,
    parallel_all,
    if_then_else,
    while_do_else,
    choose_case,
    try_catch,
    invert,
    force_success,
    force_failure,
    repeat,
    retry,
    keep_running,
    timeout,
    delay,
    run_once,
    precondition,
    cooldown,
    service,
    subtree,
    succeed,
    fail,
    sleep,
    script,
    condition,
    assign,
    call,         ///< A leaf of the host's that ends at once.
    lasting_call, ///< One that takes time, and the body.
    machine,
    state,
    planner,
};

enum class Category : std::uint8_t { action, condition, control, decorator };

enum class PortType : std::uint8_t {
    number, ///< A number, an expression or a `{key}`.
    text,
    condition,
    script,
    mark,     ///< A vector's or an object's `{key}`, `x;y;z`, or the name of a place.
    key,      ///< Any key, to be written.
    anything, ///< Text or a `{key}`, which is passed on as it is.
};

struct Port {
    std::string name;
    PortType type = PortType::text;
    std::string doc;
    const char* otherwise = nullptr; ///< Null if it must be given.
};

struct NodeModel {
    std::string id;
    Category category = Category::action;
    Op op = Op::call;
    std::string doc;
    std::vector<Port> ports;
    std::uint16_t verb = 0; ///< The host's name for a leaf of its own.
    Text condition;         ///< For a condition that the pack defines.
};

/// BehaviorTree.CPP's, and then the two decorators that we add.
std::span<const NodeModel> standard_nodes();
bool is_ours_alone(const NodeModel& model);
/// Whether BehaviorTree.CPP has it, and we do not.
bool is_lacking(std::string_view id);

/// As Groot2 imports it.
std::string palette_xml(std::span<const NodeModel> models);

} // namespace kith::behaviour
