#include "squad/wounds.hpp"

#include "mind/psyche/feelings.hpp"
#include "squad/moving.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"
#include "world/directing/population.hpp"
#include "world/life/acting.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

void frighten(Battle& battle, const Fighter& fighter, float amount) {
    if (const PersonId who = battle.person_of(fighter); who && battle.doctrine.fear)
        feel(battle.folk.inside(who), battle.doctrine.fear, amount);
}

void call_man_down(Battle& battle, const Fighter& fallen) {
    const Fighter* nearest = nullptr;
    for (const Fighter& other : battle.forces.fighters)
        if (other.side == fallen.side && battle.is_able(other) &&
            (nearest == nullptr || apart(other.at, fallen.at) < apart(nearest->at, fallen.at)))
            nearest = &other;
    if (nearest == nullptr)
        return;
    Particulars about = whereabouts_of(battle, fallen.at, *nearest);
    about.detail = fallen.name;
    call(battle, *nearest, Line::man_down, std::move(about));
}

/// The door that they were going through gets the blame, or else their cover.
void learn_from_wound(Battle& battle, Fighter& fighter) {
    const Party* party = battle.party_of(fighter);
    if (party != nullptr && party->stage == Stage::entering && party->plan.doorway) {
        learn(battle, fighter.side, party->plan.doorway->sill, -1);
    } else if (fighter.cover && apart(fighter.at, fighter.cover->at) < there_m) {
        learn(battle, fighter.side, fighter.cover->at, -1);
        fighter.looks_for_cover = battle.now();
    }
}

} // namespace

void come_under_fire(Battle& battle, Fighter& fighter, const Point& from, float suppression) {
    fighter.suppression = std::min(fighter.suppression + suppression, 1.0F);
    fighter.alerted = fighter.shot_at = battle.now();
    fighter.alarm = from;
    frighten(battle, fighter, battle.combat().frightens);
}

void set_health(Battle& battle, const Fighter& fighter, float health) {
    const PersonId who = battle.person_of(fighter);
    if (!who || !battle.doctrine.health || !battle.world.people.lives[who.index].is_present())
        return;
    Situation self = settle(battle.world, who, battle.outbox);
    self.set_gauge(*battle.doctrine.health, std::max(health, 0.0F));
    commit(battle.world, self);
}

void credit_hit(const Battle& battle, Fighter& shooter, const Fighter& victim) {
    if (!battle.are_foes(shooter.side, victim.side))
        return void(++shooter.tallies.friendly_hits);
    ++shooter.tallies.hits;
    gain_experience(battle, shooter);
}

void wound(Battle& battle, Fighter& fighter, float damage, const Fighter* by) {
    constexpr float near_misses_a_wound = 5;
    const bool was_fit = fighter.condition == Condition::fit;
    ++fighter.tallies.wounds;
    frighten(battle, fighter, near_misses_a_wound * battle.combat().frightens);
    learn_from_wound(battle, fighter);
    if (by != nullptr)
        record(battle, battle.doctrine.facts.wounded, fighter, by);
    set_health(battle, fighter, health_of(battle, fighter) - damage);
    follow_health(battle, fighter);
    if (by == nullptr || !was_fit || fighter.condition == Condition::fit ||
        !battle.are_foes(by->side, fighter.side))
        return;
    if (by->cover && by->is_peeking)
        learn(battle, by->side, by->cover->at, 0.25F);
    if (!by->is_player)
        call(battle, *by, Line::foe_down, whereabouts_of(battle, fighter.at, *by));
}

void follow_health(Battle& battle, Fighter& fighter) {
    const PersonId who = battle.person_of(fighter);
    if (!who)
        return set_condition(battle, fighter, Condition::gone);
    const float health = health_of(battle, fighter);
    const bool is_captive = battle[fighter.side].is_captive;
    if (health <= battle.combat().down_at && fighter.condition != Condition::down) {
        ++fighter.tallies.falls;
        set_condition(battle, fighter, Condition::down);
        call_man_down(battle, fighter);
    } else if (health > battle.combat().down_at && fighter.condition == Condition::down) {
        set_condition(battle, fighter, is_captive ? Condition::freed : Condition::fit);
    }
    // What becomes of a fallen player is the game's to say.
    if (health <= 0 && !fighter.is_player && remove_person(battle.world, who, Fate::death, battle.outbox))
        set_condition(battle, fighter, Condition::dead);
}

void set_condition(Battle& battle, Fighter& fighter, Condition condition) {
    stop(battle, fighter);
    fighter.condition = condition;
    fighter.sees.clear();
    fighter.cover.reset();
    fighter.target = fighter.charge = {};
    fighter.finishes = fighter.blocked_since = never;
    fighter.urge = Fighter().urge;
    fighter.is_moving = fighter.is_peeking = fighter.wants_ammunition = false;
    fighter.is_crouched = condition != Condition::fit && condition != Condition::freed;
    if (const BodyId body = battle.body_of(fighter); body && !fighter.is_player)
        condition == Condition::down ? battle.world.crowd->rest(body) : battle.world.crowd->stand(body);
    if (fighter.is_present())
        return;
    const FighterId id = battle.id_of(fighter);
    for (Party& party : battle.forces.parties)
        party.strike_off(id);
}

} // namespace kith::squad
