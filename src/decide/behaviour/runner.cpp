/// The nodes of a tree, as BehaviorTree.CPP runs them. A child keeps its result until its parent ends, so
/// most parents need no memory of their own.
#include "decide/behaviour/runner.hpp"

#include <algorithm>
#include <cmath>

namespace kith::behaviour {

using enum Status;

namespace {

bool has_ended(Status status) {
    return status == success || status == failure;
}

Status opposite(Status status) {
    return status == success ? failure : status == failure ? success : status;
}

/// Below zero it counts back from all of the children.
int threshold_of(float written, int children) {
    const int count = static_cast<int>(std::clamp(written, -1e6F, 1e6F));
    return count < 0 ? std::max(children + count + 1, 0) : count;
}

} // namespace

std::size_t memory_of(Op op) {
    switch (op) {
    case Op::reactive_sequence:
    case Op::reactive_fallback:
    case Op::sequence_with_memory: return sizeof(Index);
    case Op::run_once: return 1;
    case Op::repeat:
    case Op::retry:
    case Op::timeout:
    case Op::delay:
    case Op::service:
    case Op::sleep:
    case Op::state: return sizeof(std::uint32_t);
    case Op::cooldown: return sizeof(std::uint32_t) + 1;
    default: return 0;
    }
}

Status Runner::tick_hooked(Index node) {
    const Hooks& hooks = program_.notes[node].hooks;
    const auto holds = [&](const Expression& condition) { return condition.evaluate(host_.slots) != 0; };
    const bool is_fresh = status_of(node) != running;
    Status result = !is_fresh                  ? idle
                    : holds(hooks.fails_if)    ? failure
                    : holds(hooks.succeeds_if) ? success
                    : holds(hooks.skips_if)    ? skipped
                                               : idle;
    if (result == idle && !holds(hooks.holds)) {
        reset(node);
        return skipped;
    }
    if (result == idle)
        result = run(node, is_fresh);
    if (has_ended(result)) {
        program_.keys.run(result == success ? hooks.on_success : hooks.on_failure, host_.slots);
        program_.keys.run(hooks.after, host_.slots);
    }
    return result;
}

Status Runner::run(Index node, bool is_fresh) {
    switch (nodes_[node].op) {
    case Op::sequence: return run_in_order(node, failure, false);
    case Op::fallback: return run_in_order(node, success, false);
    case Op::async_sequence: return run_in_order(node, failure, true);
    case Op::async_fallback: return run_in_order(node, success, true);
    case Op::sequence_with_memory: return run_with_memory(node);
    case Op::reactive_sequence: return run_reactively(node, failure);
    case Op::reactive_fallback: return run_reactively(node, success);
    case Op::parallel:
    case Op::parallel_all: return run_parallel(node);
    case Op::if_then_else: return run_branches(node, false);
    case Op::while_do_else: return run_branches(node, true);
    case Op::choose_case: return run_case(node);
    case Op::try_catch: return run_try(node);
    case Op::succeed: return success;
    case Op::fail: return failure;
    case Op::sleep:
        if (is_fresh)
            set_timer(node);
        return is_time_up(node) ? success : running;
    case Op::script: return program_.keys.run(program_.argument(node, 0).script, host_.slots), success;
    case Op::condition: return number(node) != 0 ? success : failure;
    case Op::assign: return assign(node);
    case Op::call: return host_.call(node, true);
    case Op::lasting_call: return run_lasting(node, is_fresh);
    case Op::machine: return run_machine(node, is_fresh);
    case Op::planner: return run_planner(node, is_fresh);
    default: return run_decorator(node, is_fresh);
    }
}

void Runner::stop(Index node) {
    const Node& own = nodes_[node];
    note(node, idle);
    if (own.op == Op::try_catch && number(node) != 0)
        catch_halt(node);
    reset_children(node);
    if (own.op == Op::lasting_call)
        host_.halt(node);
    else if (own.op == Op::state)
        program_.keys.run(program_.states[own.detail].on_exit, host_.slots);
    else if (own.op == Op::planner)
        host_.searches->erase(node);
    if (own.has_hooks)
        program_.keys.run(program_.notes[node].hooks.on_halted, host_.slots);
}

void Runner::set_timer(Index node) {
    const double ticks = std::ceil(static_cast<double>(number(node)) * ticks_per_second / 1000);
    store(node, clock() + static_cast<std::uint32_t>(std::clamp<double>(ticks, 0, INT32_MAX)));
}

void Runner::reset_children(Index node) {
    for (Index child = node + 1, end = nodes_[node].end; child < end; child = nodes_[child].end)
        reset(child);
}

Status Runner::run_in_order(Index node, Status stopper, bool yields) {
    bool has_any_run = false;
    for (Index child = node + 1, end = nodes_[node].end; child < end; child = nodes_[child].end) {
        const Status before = status_of(child);
        const Status result = before == idle || before == running ? tick(child) : before;
        if (result == running)
            return running;
        if (result == stopper)
            return ended(node, stopper);
        if (yields && before == idle && result != skipped && nodes_[child].end < end)
            return running;
        has_any_run = has_any_run || result != skipped;
    }
    return ended(node, has_any_run ? opposite(stopper) : skipped);
}

Status Runner::run_reactively(Index node, Status stopper) {
    const Index end = nodes_[node].end;
    const auto last_running = load<Index>(node);
    const Doom doom{last_running, doomed_};
    Status outcome = skipped;
    for (Index child = node + 1; child < end; child = nodes_[child].end) {
        doomed_ = child < last_running && last_running < end ? &doom : doom.outer;
        const Status result = tick(child);
        doomed_ = doom.outer;
        if (result == running) {
            if (child < last_running && last_running < end)
                reset(last_running);
            store(node, child);
            return running;
        }
        if (result == stopper)
            return ended(node, stopper);
        outcome = result == skipped ? outcome : result;
    }
    return ended(node, outcome);
}

/// It remembers through a failure and a halt, and forgets only on success.
Status Runner::run_with_memory(Index node) {
    const Index end = nodes_[node].end;
    bool has_any_run = false;
    for (Index child = node + 1; child < end; child = nodes_[child].end) {
        if (child < load<Index>(node)) {
            has_any_run = has_any_run || status_of(child) != skipped;
            continue;
        }
        const bool was_fresh = status_of(child) != running;
        const Status result = tick(child);
        if (result == running || result == failure)
            return result == failure ? ended(node, failure) : running;
        store(node, nodes_[child].end);
        if (result == success && was_fresh && nodes_[child].end < end)
            return running;
        has_any_run = has_any_run || result == success;
    }
    store(node, Index{0});
    return ended(node, has_any_run ? success : skipped);
}

Status Runner::run_parallel(Index node) {
    const Index end = nodes_[node].end;
    int children = 0;
    std::array<int, 5> counts{};
    const auto count_of = [&](Status status) -> int& { return counts[static_cast<std::size_t>(status)]; };
    for (Index child = node + 1; child < end; child = nodes_[child].end, ++children)
        if (has_ended(status_of(child)))
            ++count_of(status_of(child));
    const bool waits_for_all = nodes_[node].op == Op::parallel_all;
    const int first_threshold = threshold_of(number(node), children);
    for (Index child = node + 1; child < end; child = nodes_[child].end) {
        if (!has_ended(status_of(child)))
            ++count_of(tick(child));
        if (waits_for_all)
            continue;
        if (count_of(success) + (number(node) < 0 ? count_of(skipped) : 0) >= first_threshold)
            return ended(node, success);
        if (children - count_of(failure) < first_threshold ||
            count_of(failure) == threshold_of(number(node, 1), children))
            return ended(node, failure);
    }
    if (count_of(skipped) == children)
        return ended(node, skipped);
    if (waits_for_all && count_of(running) == 0)
        return ended(node, count_of(failure) >= first_threshold ? failure : success);
    return running;
}

Status Runner::run_branches(Index node, bool is_reactive) {
    const Index test = node + 1;
    const Index then = nodes_[test].end;
    const Index otherwise = nodes_[then].end;
    const bool has_else = otherwise < nodes_[node].end;
    const Doom doom{has_else && status_of(otherwise) == running ? otherwise : then, doomed_};
    doomed_ = &doom;
    const Status answer = is_reactive || !has_ended(status_of(test)) ? tick(test) : status_of(test);
    doomed_ = doom.outer;
    if (answer == running)
        return running;
    if (answer == skipped || (answer == failure && !has_else))
        return ended(node, answer);
    if (has_else)
        reset(answer == success ? otherwise : then);
    const Status result = tick(answer == success ? then : otherwise);
    return result == running ? running : ended(node, result);
}

/// Each case is compiled as a condition, and the last child is the default.
Status Runner::run_case(Index node) {
    const Index end = nodes_[node].end;
    Index chosen = node + 1;
    for (std::size_t port = 1; nodes_[chosen].end < end && number(node, port) == 0; ++port)
        chosen = nodes_[chosen].end;
    for (Index child = node + 1; child < end; child = nodes_[child].end)
        if (child != chosen)
            reset(child);
    const Status result = tick(chosen);
    return result == running ? running : ended(node, result);
}

Status Runner::run_try(Index node) {
    const Index end = nodes_[node].end;
    bool has_failed = false;
    bool has_any_run = false;
    Index child = node + 1;
    for (; nodes_[child].end < end; child = nodes_[child].end) {
        const Status before = status_of(child);
        const Status result = has_failed                            ? skipped
                              : before == idle || before == running ? tick(child)
                                                                    : before;
        if (result == running)
            return running;
        has_failed = has_failed || result == failure;
        has_any_run = has_any_run || result != skipped;
    }
    if (!has_failed)
        return ended(node, has_any_run ? success : skipped);
    return tick(child) == running ? running : ended(node, failure);
}

/// The last child has one tick to clean up in, unless it has begun already.
void Runner::catch_halt(Index node) {
    Index last = node + 1;
    while (nodes_[last].end < nodes_[node].end)
        last = nodes_[last].end;
    if (status_of(last) == running)
        return;
    reset_children(node);
    const Doom* doomed = std::exchange(doomed_, nullptr);
    tick(last);
    doomed_ = doomed;
}

Status Runner::run_child(Index node) {
    const Status result = tick(node + 1);
    return result == running ? running : ended(node, result);
}

/// A child that ends at once is not begun again until the next tick, so no loop is endless.
Status Runner::run_loop(Index node, bool is_fresh, Status goes_on) {
    if (is_fresh)
        store(node, std::uint32_t{0});
    const auto has_more = [&] {
        return static_cast<float>(load<std::uint32_t>(node)) < number(node) || number(node) == -1;
    };
    while (has_more()) {
        const bool was_fresh = status_of(node + 1) != running;
        if (const Status result = run_child(node); result != goes_on)
            return result;
        store(node, load<std::uint32_t>(node) + 1);
        if (was_fresh && has_more())
            return running;
    }
    return ended(node, goes_on);
}

Status Runner::run_decorator(Index node, bool is_fresh) {
    const Op op = nodes_[node].op;
    if (is_fresh && (op == Op::timeout || op == Op::delay))
        set_timer(node);
    switch (op) {
    case Op::invert: return opposite(run_child(node));
    case Op::force_success:
    case Op::force_failure: {
        const Status result = run_child(node);
        return !has_ended(result) ? result : op == Op::force_success ? success : failure;
    }
    case Op::repeat: return run_loop(node, is_fresh, success);
    case Op::retry: return run_loop(node, is_fresh, failure);
    case Op::keep_running: return run_child(node) == failure ? failure : running;
    case Op::timeout:
        return !is_fresh && is_time_up(node) && number(node) > 0 ? ended(node, failure) : run_child(node);
    case Op::delay: return status_of(node + 1) == running || is_time_up(node) ? run_child(node) : running;
    case Op::run_once: {
        if (const auto earlier = load<Status>(node); has_ended(earlier))
            return number(node) != 0 ? skipped : earlier;
        const Status result = run_child(node);
        return store(node, has_ended(result) ? result : idle), result;
    }
    case Op::precondition:
        return status_of(node + 1) == running || number(node) != 0 ? run_child(node)
                                                                   : static_cast<Status>(number(node, 1));
    case Op::cooldown: {
        if (is_fresh && load<std::uint8_t>(node, sizeof clock()) != 0 && !has_elapsed(node))
            return failure;
        const Status result = run_child(node);
        store(node, clock());
        store<std::uint8_t>(node, has_ended(result), sizeof clock());
        return result;
    }
    case Op::service:
        if (is_fresh || has_elapsed(node)) {
            store(node, clock());
            program_.keys.run(program_.argument(node, 1).script, host_.slots);
            if (!program_.argument(node, 2).text.empty())
                host_.call(node, true);
        }
        return run_child(node);
    default: return run_child(node);
    }
}

Status Runner::run_lasting(Index node, bool is_fresh) {
    for (const Doom* doom = is_fresh ? doomed_ : nullptr; doom != nullptr; doom = doom->outer) {
        if (status_of(doom->branch) != running)
            continue;
        if (const Status foreseen = host_.foresee(node); foreseen != running)
            return foreseen;
        reset(doom->branch);
    }
    return host_.call(node, is_fresh);
}

Status Runner::assign(Index node) {
    const Argument& target = program_.argument(node, 0);
    const bool has_value = program_.notes[node].model->ports.size() > 1;
    if (program_.keys[*target.key].is_mark())
        host_.set_mark(node, *target.key, has_value ? &program_.argument(node, 1) : nullptr);
    else
        program_.keys.run(target.script, host_.slots);
    return success;
}

} // namespace kith::behaviour
