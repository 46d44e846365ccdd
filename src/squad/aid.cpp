#include "squad/aid.hpp"

#include "squad/cover.hpp"
#include "squad/moving.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"
#include "squad/shooting.hpp"
#include "squad/wounds.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

constexpr float arms_length_m = 1.3F;

/// What one could hand over of another's ammunition, and still have as much.
Amount spare_rounds(const Battle& battle, const Fighter& giver, const Fighter& taker) {
    const WeaponId weapon = weapon_in_hand(taker);
    if (!weapon)
        return 0;
    const Amount spare =
        (count_of(battle, giver, battle.doctrine.ammunition[weapon.index]) - rounds_of(battle, taker)) / 2;
    return spare >= battle[weapon].magazine ? spare : 0;
}

bool needs(const Battle& battle, const Fighter& other, const Fighter& fighter, Urge urge) {
    const bool is_friend = other.side == fighter.side;
    if (urge == Urge::rescue)
        return other.condition == Condition::down && (is_friend || battle[other.side].is_captive) &&
               count_of(battle, fighter, battle.doctrine.medkit) > 0 && health_of(battle, other) > 0;
    if (urge == Urge::resupply)
        return is_friend && other.wants_ammunition && spare_rounds(battle, fighter, other) > 0;
    if (fighter.team.empty() || is_friend)
        return false;
    if (other.condition == Condition::surrendered)
        return !battle.world.people.persons[battle.person_of(other).index].is_protected_from(Fate::jail);
    const Contact* contact = contact_with(battle, fighter.side, battle.id_of(other));
    return other.condition == Condition::captive && contact != nullptr && contact->seen != long_ago &&
           battle.layout.place_at(other.at) == battle.layout.place_at(fighter.at);
}

/// False while they are still on their way.
bool reach(Battle& battle, Fighter& fighter, const Fighter& other, bool is_hurried) {
    if (apart(fighter.at, other.at) > (fighter.finishes == never ? arms_length_m : 2 * arms_length_m)) {
        fighter.finishes = never;
        walk_to(battle, fighter, other.at, speed_of(battle, fighter, is_hurried));
        return false;
    }
    return true;
}

/// Kneels by someone for so long. True once that is over.
bool work_for(Battle& battle, Fighter& fighter, float seconds) {
    stop(battle, fighter);
    fighter.is_crouched = true;
    fighter.finishes = std::min(fighter.finishes, battle.now() + ticks_in(seconds));
    if (battle.now() < fighter.finishes)
        return false;
    fighter.finishes = never;
    return true;
}

/// False once the patient lies where they can be treated.
bool drag(Battle& battle, Fighter& fighter, Fighter& patient) {
    constexpr float farthest_drag_m = 8;
    constexpr float trailing_m = 0.6F;
    const std::optional<Point> threat = threat_to(battle, fighter);
    if (!fighter.cover && threat && fighter.finishes == never && !patient.is_player &&
        battle.world.is_in_sight(*threat, raised(patient.at, crouching_eye_m))) {
        fighter.cover = find_cover(battle, fighter, {patient.at, farthest_drag_m, *threat});
        if (fighter.cover)
            call(battle, fighter, Line::dragging, {.detail = patient.name});
    }
    if (!fighter.cover || apart(patient.at, fighter.cover->at) < trailing_m / 2)
        return false;
    const Point goal = fighter.cover->at;
    const bool is_there = apart(fighter.at, goal) < there_m;
    const float pull_m =
        is_there ? battle.combat().sneak_m_s * think_s : apart(fighter.at, patient.at) - trailing_m;
    walk_to(battle, fighter, goal, battle.combat().sneak_m_s);
    if (pull_m <= 0)
        return true;
    const Point was = patient.at;
    patient.at = stepped(battle, was, direction(was, is_there ? goal : fighter.at) * pull_m);
    battle.world.crowd->place(battle.body_of(patient), patient.at, {});
    battle.world.crowd->rest(battle.body_of(patient));
    return !is_there || apart(patient.at, goal) < apart(was, goal) - pull_m / 4;
}

} // namespace

FighterId charge_for(const Battle& battle, const Fighter& fighter, Urge urge) {
    const Fighter* nearest = nullptr;
    for (const Fighter& other : battle.forces.fighters) {
        if ((other.condition == Condition::fit && !other.wants_ammunition) || &other == &fighter ||
            apart(fighter.at, other.at) > battle.combat().aid_m || !battle.body_of(other) ||
            !needs(battle, other, fighter, urge))
            continue;
        const FighterId id = battle.id_of(other);
        if (fighter.charge == id)
            return id;
        // It falls to whoever has begun, or else to the nearest who is free.
        const bool is_for_another = std::ranges::any_of(battle.forces.fighters, [&](const Fighter& helper) {
            return helper.charge == id ||
                   (helper.side == fighter.side && &helper != &other && !helper.charge &&
                    helper.doing() > urge && apart(helper.at, other.at) < apart(fighter.at, other.at) / 2 &&
                    battle.is_able(helper) && needs(battle, other, helper, urge) &&
                    (urge != Urge::rescue || judge(battle, Judgement::rescues, helper) > 0));
        });
        if (!is_for_another &&
            (nearest == nullptr || apart(fighter.at, other.at) < apart(fighter.at, nearest->at)))
            nearest = &other;
    }
    return nearest != nullptr ? battle.id_of(*nearest) : FighterId();
}

void rescue(Battle& battle, Fighter& fighter) {
    Fighter& patient = battle[fighter.charge];
    if (!reach(battle, fighter, patient, true) || drag(battle, fighter, patient) ||
        !work_for(battle, fighter, battle.combat().treat_s))
        return;
    spend(battle, fighter, battle.doctrine.medkit);
    record(battle, battle.doctrine.facts.treated, patient, &fighter);
    set_health(battle, patient, std::max(health_of(battle, patient), battle.combat().treated_to));
    follow_health(battle, patient);
    call(battle, fighter, Line::treated, {.detail = patient.name});
    fighter.charge = {};
}

void resupply(Battle& battle, Fighter& fighter) {
    Fighter& taker = battle[fighter.charge];
    if (!reach(battle, fighter, taker, true))
        return;
    const Transfer handed{battle.doctrine.ammunition[weapon_in_hand(taker).index],
                          spare_rounds(battle, fighter, taker),
                          {Account::Holder::person, battle.person_of(fighter).index},
                          {Account::Holder::person, battle.person_of(taker).index}};
    if (strike(battle.world, {&handed, 1}))
        call(battle, fighter, Line::passing_ammunition,
             {.detail = taker.name, .count = static_cast<std::uint32_t>(handed.amount)});
    taker.wants_ammunition = false;
    fighter.charge = {};
}

void secure(Battle& battle, Fighter& fighter) {
    Fighter& other = battle[fighter.charge];
    if (!reach(battle, fighter, other, false) || !work_for(battle, fighter, battle.combat().arrest_s))
        return;
    const bool is_captive = other.condition == Condition::captive;
    set_condition(battle, other, is_captive ? Condition::freed : Condition::arrested);
    record(battle, is_captive ? battle.doctrine.facts.freed : battle.doctrine.facts.arrested, other,
           &fighter);
    call(battle, fighter, is_captive ? Line::freed : Line::arrested,
         whereabouts_of(battle, other.at, fighter));
    fighter.charge = {};
}

} // namespace kith::squad
