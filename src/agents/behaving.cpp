#include "agents/behaving.hpp"

#include "agents/actor.hpp"
#include "agents/casting.hpp"
#include "agents/perception.hpp"
#include "agents/teams.hpp"
#include "world/life/acting.hpp"
#include "world/life/profiles.hpp"
#include "world/life/tickets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace kith::agents {
namespace {

/// A role ends with its behaviour, as if the game had answered its ticket.
void finish_role(World& world, PersonId who, bool is_done, Outbox& outbox) {
    break_off_behaviour(world, who, outbox);
    Situation self = settle(world, who, outbox);
    if (self.life.task.action)
        answer_ticket(world, self, is_done ? TicketResult::done : TicketResult::failed);
}

/// Returns the work. The agent may be gone afterwards.
std::uint32_t tick_agent(Agency& agency, const Member& member) {
    using behaviour::Status;
    constexpr std::uint32_t nodes_a_unit = 50;
    World& world = agency.world;
    const ClassRule& rule = *member.rule;
    const PersonId who = member.agent->who;
    walk_as(world, world.people.lives[who.index], rule.profile.value_or(world.rules.profile));
    if (rule.spec->senses)
        weigh_threat(world, member);
    if (rule.group)
        sense_team(member, *agency.rules.groups[*rule.group].spec, position_of(world, who), world.now);
    const Tick period = rule.spec->period_ticks;
    member.agent->ticked = world.now;
    member.agent->due = world.now + period - (world.now + who.index) % period;

    agency.ticking = who;
    Actor actor(agency, member);
    const Status result = actor.tick();
    member.number(sensed::hurt) = 0;
    agency.ticking = {};
    if (std::exchange(agency.is_cut_short, false))
        halt_agent(agency, who);
    else if (result != Status::running && world.people.lives[who.index].role)
        finish_role(world, who, result != Status::failure, agency.outbox);
    else if (world.people.lives[who.index].tier >
             last_steered_tier) // It has walked off the ground that is loaded.
        break_off_behaviour(world, who, agency.outbox);
    return 1 + static_cast<std::uint32_t>(rule.program.nodes.size()) / nodes_a_unit + actor.work;
}

/// Those who are due take turns, from where the budget last ran out.
void tick_troop(Agency& agency, std::size_t kind) {
    World& world = agency.world;
    Troop& troop = agency.cast.troops[kind];
    Expense& expense = agency.expenses[kind];
    const ClassRule& rule = agency.rules.classes[kind];
    std::uint32_t spent = troop.debt;
    for (std::size_t left = troop.awake.size(); left > 0 && !troop.awake.empty(); --left) {
        troop.cursor %= troop.awake.size();
        Agent& agent = troop.awake[troop.cursor];
        if (agent.due <= world.now && spent >= rule.work_per_tick) {
            ++expense.put_off;
            if (world.now - agent.due > ticks_per_second)
                world.news.warn(fmt::format(
                    "agents of the class '{}' wait long for their turn; raise its 'budget' or its 'every'",
                    rule.name.text));
            break;
        }
        const std::size_t count = troop.awake.size();
        if (agent.due <= world.now)
            spent += tick_agent(agency, member_of(agency, kind, agent));
        troop.cursor += troop.awake.size() == count;
    }
    ++expense.ticks;
    expense.work += spent - troop.debt;
    troop.debt = troop.awake.empty() ? 0 : spent - std::min(spent, rule.work_per_tick);
}

} // namespace

bool is_anyone_awake(const Cast& cast) {
    return std::ranges::any_of(cast.troops, [](const Troop& troop) { return !troop.awake.empty(); });
}

void behave(Agency& agency, std::span<const std::uint32_t> thinkers) {
    using Timer = std::chrono::steady_clock;
    if (agency.cast.troops.empty())
        return;
    for (const std::uint32_t row : thinkers)
        wake_if_due(agency, PersonId(row));
    const bool is_timed = agency.world.watch.times_phases;
    for (std::size_t kind = 0; kind < agency.cast.troops.size(); ++kind) {
        if (agency.cast.troops[kind].awake.empty())
            continue;
        const Timer::time_point began = is_timed ? Timer::now() : Timer::time_point();
        tick_troop(agency, kind);
        if (is_timed) {
            ++agency.expenses[kind].timed;
            agency.expenses[kind].total_ms +=
                std::chrono::duration<double, std::milli>(Timer::now() - began).count();
        }
    }
}

} // namespace kith::agents
