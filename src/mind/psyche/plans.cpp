#include "mind/psyche/plans.hpp"

namespace kith::psyche {

std::vector<AmbitionId> possible_ambitions(const Inside& self) {
    Random random = self.random("ambition");
    std::vector<AmbitionId> possible;
    float total = 0;
    for (AmbitionId id(0); id.index < self.nature.ambitions.size(); ++id.index) {
        const float appeal =
            id != self.own().plan.ambition ? self.weigh(self.nature.ambitions[id.index].appeal) : 0;
        if (appeal <= 0)
            continue;
        total += appeal;
        possible.insert(random.unit() * total < appeal ? possible.begin() : possible.end(), id);
    }
    return possible;
}

void adopt(const Inside& self, AmbitionId ambition) {
    Plan& plan = self.own().plan;
    plan = {.ambition = ambition, .revision = plan.revision, .revised = plan.revised};
}

Progress plan_day(const Inside& self, ActionId& intended) {
    constexpr int days_a_week = 7;
    Plan& plan = self.own().plan;
    if (!plan.ambition)
        return Progress::going_on;
    const Table<StageSpec>& stages = self.pack().plans.ambitions[plan.ambition.index].value.stages;
    if (plan.days_waited > 0 && !intended) {
        plan.days_waited = 0;
        ++plan.done_this_week;
        if (++plan.done >= stages[plan.stage].value.times) {
            if (plan.stage + 1U == stages.size())
                return Progress::reached;
            ++plan.stage;
            plan.done = 0;
        }
    }
    if (plan.days_waited >= self.pack().plans.patience_days) {
        intended = {};
        revise(self, Revision::blocked);
        return Progress::blocked;
    }
    // The week's steps are spread over the days that are left of it.
    const auto owed = static_cast<int>(stages[plan.stage].value.per_week) - plan.done_this_week;
    if (plan.days_waited > 0 ||
        static_cast<int>(self.random("day").below(days_a_week - plan.day_of_week)) < owed) {
        intended = self.nature.ambitions[plan.ambition.index].actions[plan.stage];
        ++plan.days_waited;
    }
    plan.day_of_week = (plan.day_of_week + 1) % days_a_week;
    plan.done_this_week = plan.day_of_week == 0 ? 0 : plan.done_this_week;
    return Progress::going_on;
}

void revise(const Inside& self, Revision why) {
    self.own().plan.revision = why;
    self.own().plan.revised = second_of(self.now);
}

} // namespace kith::psyche
