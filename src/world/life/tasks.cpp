#include "world/life/tasks.hpp"

#include "world/life/living.hpp"
#include "world/life/paying.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/doors.hpp"

#include <algorithm>

namespace kith {
namespace {

/// Holds against everything but a higher priority.
Commitment settled_on(ActionId action, Priority priority) {
    constexpr float unbeatable = 1e9F;
    return {{unbeatable, action.index, priority}};
}

void leave(Situation& self) {
    const Task& task = self.life.task;
    if (!task.action || task.is_travelling)
        return;
    const Tick until =
        task.ticket != 0 || task.is_declined ? std::min(self.now(), task.usual_end()) : self.now();
    pay_for_hours(self, self.world.rules[task.action].per_hour,
                  self.world.rules.clock.hours_in(until - task.arrives));
}

void enter(Situation& self, const Task& task) {
    self.life.task = task;
    self.life.task.departs = self.now();
    self.sense_task();
}

/// The present task, as a leg that begins now.
Leg leg_of(const Situation& self, std::uint16_t travel_s = 0) {
    const Task& task = self.life.task;
    return {static_cast<std::uint32_t>(self.now() / ticks_per_second), task.object, task.action, travel_s};
}

void idle(Situation& self, ObjectId here, const Commitment& commitment) {
    enter(self, {.from = here,
                 .object = here,
                 .commitment = commitment,
                 .arrives = self.now(),
                 .duration = self.world.rules.clock.ticks_in(self.world.pack.limits.retry_minutes)});
    self.written.push_back(leg_of(self));
}

void keep_in_mind(Situation& self) {
    const Task& task = self.life.task;
    if (!task.action || !self.world.rules[task.action].spec->is_resumed || task.is_planned ||
        self.now() >= task.ends() || task.time_left(self.now()) <= 0)
        return;
    const Tick lapses = self.now() + self.world.rules.clock.ticks_in(self.world.pack.limits.resume_minutes);
    self.life.interrupted = {task.commitment, task.time_left(self.now()), std::min(lapses, task.deadline),
                             task.is_paid_for};
}

void note_setback(Situation& self, WalkResult result, ObjectId goal) {
    const World& world = self.world;
    const PlaceId venue = world.places[goal].venue;
    self.life.setback = {
        result, {}, venue, self.now() + world.rules.clock.ticks_in(world.pack.limits.avoid_minutes)};
    ++self.outbox->failed_trips;
    const bool gave_up = result == WalkResult::stuck || result == WalkResult::out_of_budget;
    if (gave_up)
        self.outbox->stuck.push_back(self.who);
    emit(self, gave_up ? world.rules.gave_up : world.rules.no_way, world.places.name_of(venue));
}

} // namespace

void change_task(Situation& self, const std::optional<Intent>& intent, ObjectId here) {
    Life& life = self.life;
    const Interrupted before = life.interrupted;
    keep_in_mind(self);
    leave(self);
    if (!intent)
        return idle(self, here, {});

    const ActionRule& action = self.world.rules[intent->action];
    const Offer& offer = intent->offer;
    Task task{intent->action, true,       false,           here,
              offer.object,   offer.slot, offer.companion, intent->commitment};
    task.arrives = never;
    task.is_paid_for = intent->resumes && before.is_paid_for;
    const float stretch = Random(self.world.seed, self.who.index, "duration", self.now())
                              .between(1 - action.spec->variation, 1 + action.spec->variation);
    task.duration =
        intent->resumes ? before.duration : self.world.rules.clock.ticks_in(action.spec->minutes * stretch);
    if (action.spec->ends_with_schedule && self.is_scheduled(action.activity))
        task.deadline = self.block_ends;
    if (self.now() < life.invitation.until && life.invitation.action == task.action) {
        task.deadline = life.invitation.until;
        life.invitation = {};
    }
    if (life.interrupted.commitment.picked.key == task.action.index)
        life.interrupted = {};
    enter(self, task);
    self.written.push_back(leg_of(self));
    if (offer.is_here)
        arrive(self);
}

void go_to(Situation& self, ObjectId here, ObjectId there) {
    change_task(self, std::nullopt, here);
    Task task = self.life.task;
    task.is_travelling = true;
    task.object = there;
    task.arrives = never;
    enter(self, task);
    self.written.back() = leg_of(self);
}

void follow_clock(Situation& self) {
    Task& task = self.life.task;
    if (!task.action || self.world.direction.clock.empty() || (task.deadline == never && !task.is_planned))
        return;
    const ActionRule& action = self.world.rules[task.action];
    if (action.spec->ends_with_schedule && task.departs <= self.world.direction.clock.back().tick)
        task.deadline = self.is_scheduled(action.activity) ? self.block_ends : self.now();
}

void follow_leg(Situation& self, const Leg& leg, Tick ends) {
    if (leg.travel_s == Leg::no_way)
        return note_setback(self, WalkResult::unreachable, leg.object);
    leave(self);
    const Tick arrives = self.now() + leg.travel_s * ticks_per_second;
    const Priority priority = leg.action ? self.world.rules[leg.action].spec->priority : 0;
    enter(self, {.action = leg.action,
                 .is_travelling = true,
                 .is_planned = true,
                 .from = self.life.task.object,
                 .object = leg.object,
                 .commitment = settled_on(leg.action, priority),
                 .arrives = arrives,
                 .duration = ends - arrives});
}

void time_trip(Situation& self) {
    Task& task = self.life.task;
    const SiteId from = self.world.places[task.from].site;
    const SiteId to = self.world.places[task.object].site;
    const std::optional<float> length_m =
        from == to ? 0 : walk_between(self.world, from, to, keys_of(self.world, self.who));
    if (!length_m)
        return fail_trip(self, WalkResult::unreachable, task.from);
    const double to_site_m = task.origin.polygon ? glm::distance(task.origin.position,
                                                                 self.world.places.sites[from.index].position)
                                                 : 0;
    const auto seconds = static_cast<std::uint16_t>(
        std::min<double>((*length_m + to_site_m) / self.set_out() + 0.5, Leg::no_way - 1));
    task.arrives = self.now() + seconds * ticks_per_second;
    self.written.back().travel_s = seconds;
    if (seconds == 0)
        arrive(self);
}

void arrive(Situation& self) {
    Task& task = self.life.task;
    task.is_travelling = false;
    task.origin = {};
    task.arrives = self.now();
    if (task.action) {
        const ActionRule& action = self.world.rules[task.action];
        self.life.setback.result = WalkResult::arrived;
        if (task.is_paid_for) {
            // It was interrupted, and goes on.
        } else if (can_pay(self, action, self.world.places[task.object].venue) &&
                   pay(self, action.on_start)) {
            task.is_paid_for = true;
            self.outbox->started.push_back(task.action);
            if (self.life.intended == task.action)
                self.life.intended = {};
            emit(self, action.emits, {}, action.spec->is_for_player ? self.life.sees : task.companion);
        } else {
            self.unpaid.push_back(leg_of(self));
            task.action = {};
            task.slot = {};
            task.commitment = {};
        }
    }
    self.sense_task();
}

void fail_trip(Situation& self, WalkResult result, ObjectId here) {
    const Task failed = self.life.task;
    const Leg attempt = leg_of(self, Leg::no_way);
    if (self.written.empty())
        self.written.push_back(attempt);
    else
        self.written.back() = attempt;
    note_setback(self, result, failed.object);
    idle(self, here, settled_on({}, 1));
    self.life.task.origin = failed.origin;
}

Tick next_change(const Situation& self) {
    const Task& task = self.life.task;
    if (task.is_travelling)
        return std::max(task.arrives, self.now() + 1);

    const Rulebook& rules = self.world.rules;
    Rates rates;
    find_rates(self, rates);
    float minutes = minutes_per_day;
    for (std::size_t i = 0; i < rules.gauges.size(); ++i) {
        if (!self.applies[i] || rates[i] >= 0)
            continue;
        const float above = self.gauge(i) - rules.gauges[i].urgent;
        if (above >= 0)
            minutes = std::min(minutes, 1 - 60 * above / rates[i]);
        else if (self.slots[slot::asleep] == 0)
            minutes = std::min(minutes, self.now() == task.arrives && task.arrives > task.departs
                                            ? 0
                                            : self.world.pack.limits.retry_minutes);
    }
    return std::max(std::min({task.ends(), self.block_ends, self.now() + rules.clock.ticks_in(minutes)}),
                    self.now() + 1);
}

} // namespace kith
