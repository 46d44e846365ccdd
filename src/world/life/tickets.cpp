#include "world/life/tickets.hpp"

#include "world/life/acting.hpp"

#include <algorithm>

namespace kith {
namespace {

constexpr int row_bits = 21;
static_assert(most_people <= 1U << row_bits);

void tell(World& world, PersonId who, const Task& task, Event::Kind kind) {
    announce(world, who, {.kind = kind, .content = task.action.index, .number = ticket_id(who, task)});
}

void open(World& world, Situation& self) {
    Task& task = self.life.task;
    std::uint32_t& serial = world.direction.tickets_opened;
    serial = serial % std::numeric_limits<std::uint32_t>::max() + 1;
    task.ticket = serial;
    const TicketSpec& spec = world.pack.tickets;
    task.grace = 1 + static_cast<Tick>(std::max<double>(spec.overrun * static_cast<double>(task.duration),
                                                        spec.least_grace_s * ticks_per_second));
    tell(world, self.who, task, Event::Kind::ticket_opened);
}

/// What is paid by the hour is not made up, or a quick animation would earn a day's wage.
void grant_the_rest(Situation& self) {
    const Task& task = self.life.task;
    const Tick left = std::min(task.usual_end(), task.deadline) - self.now();
    const float hours = self.world.rules.clock.hours_in(std::max<Tick>(left, 0));
    for (const Rate& rate : self.world.rules[task.action].rates)
        self.set_gauge(rate.gauge, self.gauge(rate.gauge) + rate.per_hour * hours);
}

} // namespace

std::uint64_t ticket_id(PersonId who, const Task& task) {
    return std::uint64_t{task.ticket} << row_bits | who.index;
}

PersonId holder_of(const World& world, std::uint64_t ticket) {
    const PersonId who(ticket % (1U << row_bits));
    if (who.index >= world.people.size())
        return {};
    const Task& task = world.people.lives[who.index].task;
    return task.ticket != 0 && ticket_id(who, task) == ticket ? who : PersonId();
}

void review_ticket(World& world, Situation& self) {
    Task& task = self.life.task;
    const bool is_wanted = self.life.body && task.action && !task.is_travelling && !task.is_declined &&
                           world.direction.ownership_of(self.who).actions &&
                           world.rules[task.action].spec->runs.empty();
    if (!is_wanted) {
        task.ticket = 0;
        task.grace = 0;
    }
    if (const Task& before = world.people.lives[self.who.index].task;
        before.ticket != 0 && before.ticket != task.ticket)
        tell(world, self.who, before, Event::Kind::ticket_cancelled);
    if (is_wanted && task.ticket == 0 && world.now < task.ends())
        open(world, self);
}

void answer_ticket(World& world, Situation& self, TicketResult result) {
    Task& task = self.life.task;
    world.people.lives[self.who.index].task.ticket = 0; // So that it is not cancelled too.
    if (result == TicketResult::declined) {
        task.is_declined = true;
        return commit(world, self);
    }
    if (result == TicketResult::done)
        grant_the_rest(self);
    else
        self.life.setback = {WalkResult::arrived, task.action, world.places[task.object].venue,
                             world.now + world.rules.clock.ticks_in(world.pack.limits.avoid_minutes)};
    task.deadline = world.now;
    if (self.has_own_mind() && !self.life.role) {
        // They keep their slot for a tick, and may go on to something else at the same object.
        task.is_declined = true;
        task.duration = std::min(task.duration, world.now - task.arrives);
        commit_and_rouse(world, self);
    } else {
        halt(world, self);
    }
}

void time_out(World& world, Situation& self) {
    tell(world, self.who, self.life.task, Event::Kind::ticket_timed_out);
    answer_ticket(world, self, TicketResult::failed);
}

} // namespace kith
