/// Runs a program for one agent. The state is plain bytes, all zero at first, and any bytes are safe to run.
#pragma once

#include "core/id.hpp"
#include "decide/behaviour/program.hpp"

#include <cstring>
#include <map>

namespace kith::behaviour {

/// The agent's side: its slots, its marks, and the leaves that do things.
class Host {
public:
    std::span<float> slots;
    Tick now = 0;
    /// By node. They are derived, and made again from the state if they are missing.
    std::map<Index, std::unique_ptr<Search>>* searches = nullptr;
    std::uint32_t work = 0; ///< The nodes that searches have looked at.

    /// A lasting leaf is entered by a call that `is_fresh`. It exits once: by ending, or by `halt`.
    virtual Status call(Index node, bool is_fresh) = 0;
    virtual void halt(Index node) = 0;
    /// Asked before a lasting leaf takes over from a running branch. If the leaf would end at once and change
    /// nothing, such as a walk to where the agent stands, this may give its result and spare that branch.
    virtual Status foresee(Index /*node*/) { return Status::running; }
    /// With no value it becomes unknown.
    virtual void set_mark(Index node, std::uint16_t key, const Argument* value) = 0;

protected:
    ~Host() = default;
};

class Runner {
public:
    Runner(const Program& program, std::span<std::uint8_t> state, Host& host)
        : program_(program), nodes_(program.nodes.data()), state_(state.data()), host_(host) {}

    /// After it has ended, the next tick begins it again.
    Status tick() { return tick(0); }
    void halt() { reset(0); }

private:
    /// A running branch that must be halted before any lasting leaf of a more urgent one is entered.
    struct Doom {
        Index branch = 0;
        const Doom* outer = nullptr;
    };

    /// Most nodes that are ticked are conditions, so those cost their parent no call.
    Status tick(Index node) {
        const Node& own = nodes_[node];
        if (own.has_hooks) [[unlikely]]
            return note(node, tick_hooked(node));
        if (own.op == Op::condition)
            return note(node, number(node) != 0 ? Status::success : Status::failure);
        return note(node, run(node, status_of(node) != Status::running));
    }
    Status run(Index node, bool is_fresh);
    Status tick_hooked(Index node);
    void reset(Index node) {
        if (status_of(node) == Status::running)
            stop(node);
        state_[node] &= 0xf0;
    }
    void stop(Index node);
    void reset_children(Index node);
    Status ended(Index node, Status result) { return reset_children(node), result; }

    Status run_in_order(Index node, Status stopper, bool yields);
    Status run_reactively(Index node, Status stopper);
    Status run_with_memory(Index node);
    Status run_parallel(Index node);
    Status run_branches(Index node, bool is_reactive);
    Status run_case(Index node);
    Status run_try(Index node);
    void catch_halt(Index node);
    Status run_decorator(Index node, bool is_fresh);
    Status run_loop(Index node, bool is_fresh, Status goes_on);
    Status run_child(Index node);
    Status run_lasting(Index node, bool is_fresh);
    Status assign(Index node);

    Status run_machine(Index machine, bool is_fresh);
    std::optional<Index> active_within(Index node) const;
    std::optional<Index> transition_of(Index state);
    void enter_towards(Index within, Index target);
    Status run_planner(Index node, bool is_fresh);
    void begin_search(Index node, PlanMemory& memory);
    Status go_on_searching(Index node, PlanMemory& memory);
    Status follow_plan(Index node, PlanMemory& memory);

    Status status_of(Index node) const { return status_in(state_[node]); }
    Status note(Index node, Status status) {
        return state_[node] = static_cast<std::uint8_t>(status) * 0x11, status;
    }
    float number(Index node, std::size_t port = 0) const {
        return program_.argument(node, port).value.evaluate(host_.slots);
    }
    std::uint32_t clock() const { return static_cast<std::uint32_t>(host_.now); }
    /// Whether the node's first port, in milliseconds, has gone by since the tick in its memory.
    bool has_elapsed(Index node) const {
        return static_cast<double>(clock() - load<std::uint32_t>(node)) * 1000 >=
               static_cast<double>(number(node)) * ticks_per_second;
    }
    /// The node's first port, in milliseconds, is read once.
    void set_timer(Index node);
    bool is_time_up(Index node) const {
        return static_cast<std::int32_t>(clock() - load<std::uint32_t>(node)) >= 0;
    }

    template <class T>
    T load(Index node, std::size_t offset = 0) const {
        T value;
        std::memcpy(&value, state_ + nodes_[node].memory + offset, sizeof value);
        return value;
    }
    template <class T>
    void store(Index node, const T& value, std::size_t offset = 0) {
        std::memcpy(state_ + nodes_[node].memory + offset, &value, sizeof value);
    }

    const Program& program_;
    const Node* nodes_;
    std::uint8_t* state_;
    Host& host_;
    const Doom* doomed_ = nullptr;
};

/// The bytes that a kind of node keeps, beside its status. A planner has more.
std::size_t memory_of(Op op);

} // namespace kith::behaviour
