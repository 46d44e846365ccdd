/// A behaviour after compiling: one flat tree, shared by every agent that runs it. State machines and
/// planners are kinds of node, whose children are their states and steps, so any pattern nests in any other.
#pragma once

#include "decide/behaviour/palette.hpp"
#include "decide/behaviour/planning.hpp"
#include "decide/behaviour/specs.hpp"

namespace kith::behaviour {

using Index = std::uint16_t;

enum class Status : std::uint8_t { idle, running, success, failure, skipped };

constexpr std::array<std::string_view, 5> choices_of(Status) {
    return {"idle", "running", "success", "failure", "skipped"};
}

/// A node's byte of state has its status in the low half. The high half keeps its last result, for whoever
/// watches.
constexpr Status status_in(std::uint8_t byte) {
    return (byte & 0x0f) <= static_cast<int>(Status::skipped) ? static_cast<Status>(byte & 0x0f)
                                                              : Status::idle;
}

constexpr Status last_status_in(std::uint8_t byte) {
    return status_in(byte >> 4);
}

/// Its first child follows it, and each later one begins at the `end` of the last.
struct Node {
    Op op = Op::succeed;
    bool has_hooks = false;
    Index end = 0;
    std::uint32_t memory = 0; ///< Where its own bytes are in an agent's state, after a byte for each node.
    std::uint32_t first_argument = 0;
    Index detail = 0; ///< Its machine, state or planner, by `op`.
};

/// The value of a port.
struct Argument {
    Expression value;
    Script script;
    std::optional<std::uint16_t> key;
    Text text;
};

/// The attributes that any node may have, from `_skipIf` to `_post`.
struct Hooks {
    Expression fails_if;
    Expression succeeds_if;
    Expression skips_if;
    Expression holds = Expression::constant(1);
    Script on_success;
    Script on_failure;
    Script on_halted;
    Script after;
};

/// What running a node seldom needs.
struct NodeNotes {
    std::string kind;
    std::string label;
    Where where;
    Index parent = 0;
    const NodeModel* model = nullptr;
    Hooks hooks;
};

struct State {
    struct Transition {
        Expression when;
        Index to = 0; ///< A node.
    };

    std::optional<Index> does;
    std::optional<Index> first_inner;
    Script on_enter;
    Script on_exit;
    std::vector<Transition> transitions;
    Ending ending = Ending::none;
};

struct Planner {
    Domain domain;
    std::string goal;         ///< As it was written, or else the task.
    std::vector<Index> nodes; ///< By step; 0 for one that has methods.
    std::uint32_t most_nodes = 0;
    std::uint32_t nodes_per_tick = 0;
    std::uint8_t attempts = 0;
    std::uint32_t retry_ticks = 0;
};

/// A planner's own bytes. They are followed by room for its plan, and then for the slots that it froze.
struct PlanMemory {
    enum class Trouble : std::uint8_t { none, impossible, out_of_budget, step_failed };

    std::uint32_t spent = 0;
    std::uint32_t failed_at = 0;
    std::uint8_t is_searching = 0;
    std::uint8_t length = 0;
    std::uint8_t done = 0;
    std::uint8_t failures = 0;
    std::uint8_t failed_step = 0; ///< From 1; 0 for none.
    std::uint8_t bans = 0; ///< How many steps have failed since a search last found no way without them.
    std::array<StepIndex, 8> banned{}; ///< The latest of those, which searches do without.
    Trouble trouble = Trouble::none;
    std::uint8_t is_resting = 0;
};

struct Program {
    static constexpr std::size_t most_nodes = 8000;
    static constexpr std::size_t most_depth = 200; ///< Compiling and running recurse as deep.
    static constexpr std::size_t most_text_bytes = std::size_t{1} << 20;

    Keys keys;
    SlotIndex state_slots = 0; ///< Of `state.done`, `state.failed` and `state.seconds`.
    std::vector<Node> nodes;
    std::vector<NodeNotes> notes;
    std::vector<Argument> arguments; ///< Of each node, in the order of its model's ports.
    std::vector<State> states;
    std::vector<Planner> planners;
    std::size_t state_bytes = 0;
    /// Of all that it was made from. An agent's state means nothing to a program with another.
    std::uint64_t fingerprint = 0;

    const Argument& argument(Index node, std::size_t port) const {
        return arguments[nodes[node].first_argument + port];
    }
    /// Whether any of its expressions reads a slot from `first` up to but not including `end`.
    bool reads(SlotIndex first, SlotIndex end) const;
};

} // namespace kith::behaviour
