#include "world/restoring/mending.hpp"

#include "world/life/acting.hpp"
#include "world/life/whereabouts.hpp"
#include "world/restoring/refitting.hpp"

#include <algorithm>

namespace kith {
namespace {

bool has_lost_an_action(const World& world, PersonId who, const Restoring& restoring) {
    const Life& life = world.people.lives[who.index];
    const std::span ahead = std::span(world.people.diaries[who.index]).last(life.legs_ahead);
    return restoring.was_lost(life.task.action) ||
           std::any_of(ahead.begin(), ahead.end(),
                       [&](const Leg& leg) { return restoring.was_lost(leg.action); });
}

/// The hours just lived followed plans that knew nothing of the new rules, so nobody is held to have been
/// neglected in them, and a new need begins now.
void forgive(Situation& self, const Renumbering& gauges) {
    self.outbox->stuck.clear();
    std::erase_if(self.outbox->facts,
                  [&](const Fact& fact) { return fact.kind == self.world.rules.neglected; });
    std::fill_n(self.urgent_hours.begin(), gauges.then_of.size(), 0.0F);
    draw_new_gauges(self.world, self.who, gauges, std::span(self.slots).subspan(slot::first_gauge));
}

void mend_life(World& world, PersonId who, Outbox& outbox, const Restoring& restoring) {
    const Life& life = world.people.lives[who.index];
    const bool is_bereft = has_lost_an_action(world, who, restoring);
    if (!is_bereft && life.legs_ahead == 0 && (life.tier <= last_steered_tier || life.settled == world.now))
        return;
    Situation self = settle(world, who, outbox);
    forgive(self, restoring.renumbering("property"));
    if (!is_bereft || self.life.task.action)
        return commit(world, self);
    start(world, self, std::nullopt, object_near(world, who));
    self.life.task.duration = 1;
    commit_and_rouse(world, self);
}

} // namespace

void give_body_back(World& world, PersonId who, Outbox& outbox) {
    const NavPoint at = world.people.lives[who.index].task.origin;
    Situation self = settle(world, who, outbox);
    fit_body(world, self, at);
    commit(world, self);
}

void mend_lives(World& world, Outbox& outbox, const Restoring& restoring) {
    restoring.diagnostics().note(
        restoring.where(), "the pack has changed since the save, so distant people plan their day again");
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (world.people.lives[who.index].is_present())
            mend_life(world, who, outbox, restoring);
}

} // namespace kith
