#include "world/life/routine.hpp"

#include "core/random.hpp"
#include "world/life/living.hpp"
#include "world/life/senses.hpp"
#include "world/life/tasks.hpp"

namespace kith {
namespace {

struct NextStep {
    std::optional<Intent> intent;
    bool is_brief = false;
};

NextStep next_step(Situation& self) {
    const World& world = self.world;
    Senses senses(self, Senses::Tense::future);
    const auto intent_for = [&](ActionId action) {
        const Offer offer = senses.offer(action);
        return offer.refusal == Refusal::none ? std::optional(Intent{action, offer}) : std::nullopt;
    };
    if (self.slots[slot::appointment_due] != 0)
        if (const ActionId action = world.agenda.next(self.who, self.minute)->action)
            return {intent_for(action)};
    Random random(world.seed, self.who.index, "routine", self.now());
    for (const RoutineStep& step : world.rules.routine)
        if ((!step.during || self.is_scheduled(step.during)) && random.chance(step.chance) &&
            self.evaluate(step.when) != 0)
            if (const std::optional<Intent> intent = intent_for(step.action))
                return {intent, step.is_brief};
    return {};
}

} // namespace

void follow_routine(Situation& future, Tick horizon, std::size_t most_legs) {
    const Task& task = future.life.task;
    const auto finish_trip = [&] {
        if (task.is_travelling) {
            live_until(future, whole_second_from(task.arrives));
            arrive(future);
        }
    };
    finish_trip();
    for (Tick ends = std::min(task.ends(), future.block_ends);;) {
        live_until(future, whole_second_from(std::max(ends, future.now() + 1)));
        future.outbox->clear();
        if (!future.written.empty() && (future.now() >= horizon || future.written.size() + 2 > most_legs))
            return;
        const auto [intent, is_brief] = next_step(future);
        const Tick block_ends = future.block_ends;
        change_task(future, intent, task.object);
        if (task.is_travelling)
            time_trip(future);
        finish_trip();
        ends = is_brief ? task.ends() : block_ends;
    }
}

} // namespace kith
