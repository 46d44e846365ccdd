/// State machines and planners, as nodes of a tree.
#include "decide/behaviour/runner.hpp"

#include <cmath>

namespace kith::behaviour {

/// A state is active while it is running.
std::optional<Index> Runner::active_within(Index node) const {
    for (Index child = node + 1; child < nodes_[node].end; child = nodes_[child].end)
        if (nodes_[child].op == Op::state && status_of(child) == Status::running)
            return child;
    return std::nullopt;
}

std::optional<Index> Runner::transition_of(Index state) {
    const State& own = program_.states[nodes_[state].detail];
    const Status result = own.does ? status_of(*own.does) : Status::success;
    const std::span<float> about = host_.slots.subspan(program_.state_slots);
    about[0] = result == Status::success || result == Status::skipped;
    about[1] = result == Status::failure;
    about[2] = static_cast<float>(clock() - load<std::uint32_t>(state)) / ticks_per_second;
    // One to a state within would otherwise begin that again on every tick that it holds.
    const auto is_there = [&](Index target) {
        return target > state && target < nodes_[state].end && status_of(target) == Status::running;
    };
    for (const State::Transition& transition : own.transitions)
        if (!is_there(transition.to) && transition.when.evaluate(host_.slots) != 0)
            return transition.to;
    return std::nullopt;
}

/// States that hold the target stay active. The target itself is always entered afresh.
void Runner::enter_towards(Index within, Index target) {
    Index next = within + 1;
    while (nodes_[next].end <= target)
        next = nodes_[next].end;
    const std::optional<Index> active = active_within(within);
    const State& state = program_.states[nodes_[next].detail];
    if (active != next || next == target) {
        if (active)
            reset(*active);
        note(next, Status::running);
        store(next, clock());
        program_.keys.run(state.on_enter, host_.slots);
    }
    if (next != target || state.first_inner)
        enter_towards(next, next != target ? target : *state.first_inner);
}

/// It takes one transition a tick, and those of outer states come first.
Status Runner::run_machine(Index machine, bool is_fresh) {
    if (is_fresh || !active_within(machine))
        enter_towards(machine, machine + 1);
    for (std::optional<Index> state = active_within(machine); state; state = active_within(*state))
        if (const std::optional<Index> target = transition_of(*state)) {
            enter_towards(machine, *target);
            break;
        }
    for (std::optional<Index> state = active_within(machine); state; state = active_within(*state)) {
        const State& own = program_.states[nodes_[*state].detail];
        if (own.does && status_of(*own.does) <= Status::running && tick(*own.does) == Status::running)
            continue;
        if (own.ending != Ending::none)
            return ended(machine, own.ending == Ending::success ? Status::success : Status::failure);
    }
    return Status::running;
}

Status Runner::run_planner(Index node, bool is_fresh) {
    const Planner& planner = program_.planners[nodes_[node].detail];
    auto memory = load<PlanMemory>(node);
    if (is_fresh && memory.is_resting != 0 && clock() - memory.failed_at < planner.retry_ticks)
        return Status::failure;
    if (is_fresh) {
        memory = {};
        begin_search(node, memory);
    }
    Status result = memory.is_searching != 0 ? go_on_searching(node, memory) : Status::success;
    if (result == Status::success)
        result = follow_plan(node, memory);
    if (result == Status::failure) {
        memory.is_resting = 1;
        memory.failed_at = clock();
    }
    store(node, memory);
    return result == Status::running ? result : ended(node, result);
}

void Runner::begin_search(Index node, PlanMemory& memory) {
    const Domain& domain = program_.planners[nodes_[node].detail].domain;
    for (std::size_t i = 0; i < domain.read.size(); ++i)
        store(node, host_.slots[domain.read[i]], sizeof memory + domain.longest + i * sizeof(float));
    memory.is_searching = 1;
    memory.spent = memory.length = memory.done = 0;
    host_.searches->erase(node);
}

/// Success once there is a plan.
Status Runner::go_on_searching(Index node, PlanMemory& memory) {
    const Planner& planner = program_.planners[nodes_[node].detail];
    const Domain& domain = planner.domain;
    std::unique_ptr<Search>& search = (*host_.searches)[node];
    if (!search) {
        std::vector<float> frozen(host_.slots.size());
        for (std::size_t i = 0; i < domain.read.size(); ++i)
            if (const auto value = load<float>(node, sizeof memory + domain.longest + i * sizeof(float));
                std::isfinite(value))
                frozen[domain.read[i]] = value;
        Steps banned;
        for (std::size_t i = 0; i < std::min<std::size_t>(memory.bans, memory.banned.size()); ++i)
            banned[memory.banned[i] % banned.size()] = true;
        search = Search::begin(domain, program_.keys, std::move(frozen), banned);
    }
    const std::uint32_t before = std::min(memory.spent, planner.most_nodes);
    const Search::Result result =
        search->run_to(std::min(before + planner.nodes_per_tick, planner.most_nodes));
    memory.spent = search->nodes();
    host_.work += memory.spent - std::min(before, memory.spent);
    if (result == Search::Result::going_on && memory.spent < planner.most_nodes)
        return Status::running;

    const std::vector<StepIndex> plan = search->plan();
    host_.searches->erase(node);
    memory.is_searching = 0;
    if (result == Search::Result::found) {
        memory.length = static_cast<std::uint8_t>(plan.size());
        for (std::size_t i = 0; i < plan.size(); ++i)
            store(node, plan[i], sizeof memory + i);
        return Status::success;
    }
    if (std::exchange(memory.bans, 0) != 0) {
        // No other way was found, so the steps that failed are tried again.
        begin_search(node, memory);
        return Status::running;
    }
    memory.trouble = result == Search::Result::impossible ? PlanMemory::Trouble::impossible
                                                          : PlanMemory::Trouble::out_of_budget;
    return Status::failure;
}

Status Runner::follow_plan(Index node, PlanMemory& memory) {
    const Planner& planner = program_.planners[nodes_[node].detail];
    const Domain& domain = planner.domain;
    bool has_step_failed = false;
    Steps begun; // Once a tick at most, or nested planners would multiply their work.
    for (; memory.done < std::min<std::size_t>(memory.length, domain.longest); ++memory.done) {
        const auto step = load<StepIndex>(node, sizeof memory + memory.done);
        if (step >= planner.nodes.size() || planner.nodes[step] == 0)
            return Status::failure;
        const Index child = planner.nodes[step];
        if (begun[step])
            return Status::running;
        begun[step] = status_of(child) != Status::running;
        const bool may_run =
            status_of(child) == Status::running || domain.steps[step].when.evaluate(host_.slots) != 0;
        const Status result = may_run ? tick(child) : Status::failure;
        if (result == Status::running)
            return result;
        if (result == Status::failure) {
            has_step_failed = true;
            memory.failed_step = step + 1;
            if (may_run) // Otherwise it is the world that has changed.
                memory.banned[memory.bans++ % memory.banned.size()] = step;
            memory.trouble = PlanMemory::Trouble::step_failed;
            break;
        }
        apply(domain.steps[step], program_.keys, host_.slots, false);
    }
    // What a step was only expected to bring about may not have come.
    if (!has_step_failed && (domain.task || domain.goal.evaluate(host_.slots) != 0))
        return Status::success;
    if (!has_step_failed) {
        memory.failed_step = 0;
        memory.trouble = PlanMemory::Trouble::step_failed;
    }
    if (++memory.failures >= planner.attempts)
        return Status::failure;
    begin_search(node, memory);
    return Status::running;
}

} // namespace kith::behaviour
