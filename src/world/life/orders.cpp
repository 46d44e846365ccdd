#include "world/life/orders.hpp"

#include "world/life/acting.hpp"
#include "world/life/itinerary.hpp"
#include "world/life/profiles.hpp"
#include "world/life/senses.hpp"
#include "world/life/tasks.hpp"
#include "world/life/whereabouts.hpp"

namespace kith {

void give_order(World& world, PersonId who, const Order& order, Outbox& outbox) {
    end_order(world, who, false);
    Part& part = world.direction.part_of(who);
    part.has_order = true;
    part.goal = order.goal;
    part.pace = order.pace;
    part.aim = order.aim;
    Situation self = settle(world, who, outbox);
    self.life.setback = {};
    const ObjectId here = object_near(world, who);
    const NavPoint origin = origin_of(self);
    if (order.near)
        go_to(self, here, order.near);
    else
        change_task(self, order.intent, here);
    set_off(world, self, here, origin);
}

Offer offer_for_order(const World& world, PersonId who, ActionId action, ObjectId object) {
    Outbox unsent;
    Situation self = glimpse(world, who, unsent);
    self.life.setback = {};
    Senses senses(self, Senses::Tense::present);
    return object ? senses.offer_of(object, action) : senses.offer(action);
}

Intent ordered(ActionId action, const Offer& offer) {
    return {action, offer, {{1, action.index, highest_priority}}};
}

void enter_role(World& world, PersonId who, Outbox& outbox) {
    Situation self = settle(world, who, outbox);
    Life& life = self.life;
    Task& role = world.direction.part_of(who).suspended = life.task;
    role.slot = {};
    life.control = Control::behaviour;
    life.role = role.action;
    life.task = {.from = role.object,
                 .object = role.object,
                 .departs = world.now,
                 .arrives = world.now,
                 .duration = role.duration};
    fit_body(world, self, location_of(world, who));
    commit(world, self);
}

const Task* role_of(const World& world, PersonId who, const Life& life) {
    const Part* part = life.role ? world.direction.find(who) : nullptr;
    return part != nullptr && part->suspended.action ? &part->suspended : nullptr;
}

void leave_role(Situation& self) {
    Life& life = self.life;
    if (!life.role)
        return;
    const NavPoint at = location_of(self.world, self.who);
    const Task* role = role_of(self.world, self.who, life);
    change_task(self, std::nullopt, object_near(self.world, self.who));
    if (role != nullptr) {
        self.written.clear();
        life.task = *role;
        life.task.commitment.picked.priority = self.world.rules[role->action].spec->priority;
    }
    life.task.origin = life.body ? NavPoint() : at;
    life.role = {};
    life.control = Control::own_mind;
    self.sense_task();
}

void break_off_behaviour(World& world, PersonId who, Outbox& outbox) {
    if (world.people.lives[who.index].control != Control::behaviour)
        return;
    world.halt_behaviour(who);
    walk_as(world, world.people.lives[who.index], world.rules.profile);
    end_order(world, who, false);
    Situation self = settle(world, who, outbox);
    if (!self.life.role)
        return halt(world, self);
    leave_role(self);
    if (self.life.body)
        world.crowd->stand(self.life.body);
    commit(world, self);
}

} // namespace kith
