#include "squad/battle.hpp"

#include "world/life/acting.hpp"
#include "world/life/living.hpp"

#include <algorithm>

namespace kith::squad {

FighterId Battle::fighter_of(PersonId who) const {
    const Handle handle = world.people.handle_of(who);
    for (const Fighter& fighter : forces.fighters)
        if (who && fighter.person == handle && fighter.is_present() && fighter.side)
            return id_of(fighter);
    return {};
}

BodyId Battle::body_of(const Fighter& fighter) const {
    const PersonId who = fighter.is_present() ? person_of(fighter) : PersonId();
    return who ? world.people.lives[who.index].body : BodyId();
}

bool Battle::is_able(const Fighter& fighter) const {
    return fighter.condition == Condition::fit && body_of(fighter) &&
           world.people.lives[person_of(fighter).index].control == Control::behaviour;
}

Recycled<FighterId> Battle::able_among(std::span<const FighterId> fighters) const {
    Recycled<FighterId> able;
    std::ranges::copy_if(fighters, std::back_inserter(able),
                         [&](FighterId id) { return is_able((*this)[id]); });
    return able;
}

const Party* Battle::party_of(const Fighter& fighter) const {
    for (const Party& party : forces.parties)
        if (std::ranges::count(party.members, id_of(fighter)) > 0)
            return &party;
    return nullptr;
}

Point head_of(const Fighter& fighter) {
    if (fighter.condition == Condition::down)
        return raised(fighter.at, lying_eye_m);
    if (fighter.is_peeking && fighter.cover && fighter.cover->peek)
        return fighter.cover->at + Point(*fighter.cover->peek);
    return raised(fighter.at, fighter.is_crouched ? crouching_eye_m : standing_eye_m);
}

Point midst_of(const Battle& battle, std::span<const FighterId> fighters) {
    Point sum{};
    for (const FighterId id : fighters)
        sum += battle[id].at;
    return sum / static_cast<double>(std::max<std::size_t>(fighters.size(), 1));
}

WeaponId weapon_in_hand(const Fighter& fighter) {
    return fighter.stance.is_non_lethal ? fighter.less_lethal : fighter.weapon;
}

float health_of(const Battle& battle, const Fighter& fighter) {
    const World& world = battle.world;
    const PersonId who = battle.person_of(fighter);
    const std::optional<std::size_t> gauge = battle.doctrine.health;
    return who && gauge ? world.people.gauges[std::size_t{who.index} * 2 * world.rules.gauges.size() + *gauge]
                        : 0;
}

bool is_alert(const Battle& battle, const Fighter& fighter) {
    return battle.is_recent(fighter.alerted, battle.combat().forgets_s);
}

float light_for(const Battle& battle, const Fighter& fighter, const Point& at) {
    return battle[fighter.side].sees_in_dark ? 1 : battle.world.locality.sight_at(at);
}

Amount count_of(const Battle& battle, const Fighter& fighter, GoodId good) {
    const PersonId who = battle.person_of(fighter);
    return who && good ? battle.world.ledger.balance({Account::Holder::person, who.index}, good) : 0;
}

bool spend(Battle& battle, const Fighter& fighter, GoodId good) {
    const Transfer used{
        good, 1, {Account::Holder::person, battle.person_of(fighter).index}, battle.doctrine.spent};
    return count_of(battle, fighter, good) > 0 && strike(battle.world, {&used, 1});
}

void record(Battle& battle, FactKindId kind, const Fighter& subject, const Fighter* actor) {
    if (const PersonId who = battle.person_of(subject))
        battle.folk.announce(who, kind, actor != nullptr ? battle.person_of(*actor) : PersonId());
}

Cues cues_of(const Battle& battle, const Fighter& fighter, const Fighter* foe) {
    Cues cues{};
    const auto set = [&](Cue cue, auto value) {
        cues[static_cast<std::size_t>(cue)] = static_cast<float>(value);
    };
    std::ranges::copy(fighter.character, cues.begin());
    set(Cue::fear, fighter.fear);
    set(Cue::health, health_of(battle, fighter));
    set(Cue::suppression, fighter.suppression);
    set(Cue::moving, fighter.is_moving);
    set(Cue::alert, is_alert(battle, fighter));
    set(Cue::stunned, fighter.stunned_until > battle.now());
    set(Cue::quiet, fighter.stance.is_quiet);
    set(Cue::aggressive, fighter.stance.posture == Posture::aggressive);
    set(Cue::defensive, fighter.stance.posture == Posture::defensive);
    set(Cue::aimed, fighter.duty.is_aimed);
    if (foe == nullptr)
        return cues;
    const float distance_m = apart(fighter.at, foe->at);
    const WeaponId weapon = weapon_in_hand(fighter);
    const Fighter* aimed_at = foe->target ? &battle[foe->target] : nullptr;
    set(Cue::distance, distance_m);
    set(Cue::reach, weapon ? distance_m / battle[weapon].range_m : 1);
    set(Cue::foe_moving, foe->is_moving);
    set(Cue::foe_covered, foe->is_peeking);
    set(Cue::foe_stunned, foe->stunned_until > battle.now());
    set(Cue::foe_aims_at_me, aimed_at == &fighter);
    set(Cue::foe_aims_at_leader,
        aimed_at != nullptr && aimed_at->is_player && aimed_at->side == fighter.side);
    set(Cue::foe_in_sector,
        is_within(direction(fighter.at, foe->at), fighter.duty.sector, fighter.duty.sector_degrees));
    set(Cue::foes_seen, fighter.sees.size());
    set(Cue::foe_dark, 1 - light_for(battle, fighter, foe->at));
    return cues;
}

float judge(const Battle& battle, Judgement judgement, const Fighter& fighter, const Fighter* foe) {
    return battle.doctrine.judgements[static_cast<std::size_t>(judgement)].evaluate(
        cues_of(battle, fighter, foe));
}

} // namespace kith::squad
