#include "squad/shooting.hpp"

#include "squad/cover.hpp"
#include "squad/errands.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"
#include "squad/wounds.hpp"

#include <algorithm>
#include <cmath>

namespace kith::squad {
namespace {

constexpr double body_radius_m = 0.3;
constexpr double near_miss_m = 1.6;
/// A miss is followed so far past what it was aimed at.
constexpr double overshoot_m = 20;

/// How a line passes someone who is taken as upright from feet to head.
struct Pass {
    double along_m = 0;
    double gap_m = 0;
    Point at{};
};

Pass pass_of(const Point& from, const Point& way, const Fighter& fighter) {
    const Point head = head_of(fighter);
    const Point2 level = from_above(way);
    const double along_m = glm::dot(from_above(head - from), level) / std::max(glm::dot(level, level), 1e-6);
    const Point at = from + way * along_m;
    return {
        along_m,
        glm::distance(at, Point(head.x, std::clamp(at.y, std::min(fighter.at.y, head.y), head.y), head.z)),
        at};
}

Point way_from(const Point& from, const Point& to) {
    const double length_m = glm::distance(from, to);
    return length_m > 0 ? (to - from) / length_m : Point(0, 0, -1);
}

bool is_fair_game(const Battle& battle, const Fighter& shooter, const Fighter& other) {
    return other.condition == Condition::fit && battle.are_foes(shooter.side, other.side);
}

Point strayed(const Point& way, float spread, Random& random) {
    // Each part is short of the whole, so that no miss leaves the cone that a careful shooter has checked.
    const double most = 0.7 * spread;
    const double across = most * random.between(-1, 1);
    const double up = most * random.between(-1, 1);
    return way_from({}, way + Point(-way.z * across, up, way.x * across));
}

/// Whoever is first on a round's line. The one whom it was aimed at has had their chance.
Fighter* first_in_the_way(Battle& battle, const Fighter& shooter, const Point& way, double reach_m,
                          const Fighter* spared) {
    const Point from = head_of(shooter);
    Fighter* first = nullptr;
    for (Fighter& other : battle.forces.fighters) {
        if (&other == &shooter || &other == spared || !battle.body_of(other))
            continue;
        if (const Pass pass = pass_of(from, way, other);
            pass.along_m > 0 && pass.along_m < reach_m && pass.gap_m < body_radius_m &&
            battle.world.is_in_sight(from, pass.at) && battle.world.is_in_sight(from, head_of(other))) {
            first = &other;
            reach_m = pass.along_m;
        }
    }
    return first;
}

void suppress_along(Battle& battle, const Fighter& shooter, const Point& way, double reach_m,
                    float suppression) {
    const Point from = head_of(shooter);
    for (Fighter& other : battle.forces.fighters)
        if (const Pass pass = is_fair_game(battle, shooter, other) ? pass_of(from, way, other) : Pass();
            pass.along_m > 0 && pass.along_m < reach_m + near_miss_m && pass.gap_m < near_miss_m &&
            battle.body_of(other))
            come_under_fire(battle, other, from, suppression);
}

void take_hit(Battle& battle, Fighter& shooter, Fighter& victim, const WeaponSpec& weapon, Random& random) {
    constexpr float variation = 0.5F;
    credit_hit(battle, shooter, victim);
    if (weapon.subdues && is_fair_game(battle, shooter, victim) && !victim.is_player)
        set_condition(battle, victim, Condition::surrendered);
    if (weapon.damage > 0)
        wound(battle, victim,
              weapon.damage * random.between(1 - variation, 1 + variation) * (1 - battle[victim.side].armour),
              &shooter);
}

bool is_going_in(const Battle& battle, const Fighter& fighter) {
    const Party* party = battle.party_of(fighter);
    return party != nullptr && party->plan.doorway &&
           (party->stage == Stage::entering || party->stage == Stage::acting);
}

bool may_fire_at(const Battle& battle, const Fighter& fighter, const Fighter& foe) {
    if (fighter.duty.focus == battle.id_of(foe) || battle.now() < fighter.ceases)
        return true;
    const bool is_answer = battle.is_recent(fighter.shot_at, battle.combat().threatens_s);
    if (fighter.duty.is_aimed && !is_answer)
        return false;
    switch (fighter.stance.fire) {
    case Fire::free: return true;
    case Fire::wary:
        return is_answer || is_alert(battle, foe) || !foe.sees.empty() || is_going_in(battle, fighter);
    case Fire::hold: return is_answer;
    case Fire::cease: break;
    }
    return false;
}

/// The greatest threat among those whom they see, with a leaning to stay on one and to have a clear lane.
Fighter* choose_target(Battle& battle, const Fighter& fighter) {
    constexpr float loyalty_to_target = 1.4F;
    constexpr float blocked = 0.2F;
    Fighter* best = nullptr;
    float most = -1;
    for (const FighterId id : fighter.sees) {
        Fighter& foe = battle[id];
        if (!is_fair_game(battle, fighter, foe))
            continue;
        if (id == fighter.duty.focus)
            return &foe;
        const float keep = id != fighter.target             ? 1
                           : fighter.blocked_since == never ? loyalty_to_target
                                                            : blocked;
        if (const float threat = keep * std::max(judge(battle, Judgement::threat, fighter, &foe), 0.0F);
            threat > most) {
            best = &foe;
            most = threat;
        }
    }
    return best;
}

void challenge(Battle& battle, const Fighter& fighter, Fighter& foe) {
    constexpr float between_challenges_s = 2;
    if (foe.is_player || apart(fighter.at, foe.at) > battle.combat().challenge_m ||
        battle.is_recent(foe.challenged, between_challenges_s))
        return;
    foe.challenged = foe.alerted = battle.now();
    call_once(battle, fighter, Line::challenge);
    if (battle.random(foe, "surrender").chance(judge(battle, Judgement::surrenders, foe, &fighter)))
        set_condition(battle, foe, Condition::surrendered);
}

void look_to_ammunition(Battle& battle, Fighter& fighter, const WeaponSpec& weapon, bool has_target) {
    const Amount rounds = rounds_of(battle, fighter);
    const bool is_low = rounds < weapon.magazine;
    if (is_low && !fighter.wants_ammunition)
        call(battle, fighter, Line::need_ammunition, {.count = static_cast<std::uint32_t>(rounds)});
    fighter.wants_ammunition = is_low;
    const bool is_lull = !has_target && !fighter.duty.suppresses && !battle.is_recent(fighter.fires, 3);
    if (rounds == 0 || fighter.fired < (is_lull ? (weapon.magazine + 1) / 2 : weapon.magazine))
        return;
    fighter.fired = 0;
    fighter.fires = fighter.reloaded = battle.now() + ticks_in(weapon.reload_s);
    if (!is_lull && weapon.magazine > 1)
        call_once(battle, fighter, Line::reloading);
}

/// False while a friend is in the way of someone who looks.
bool has_lane(Battle& battle, Fighter& fighter, const Point& to) {
    const bool is_blocked = judge(battle, Judgement::checks_lane, fighter) > 0 &&
                            friend_in_lane(battle, fighter, head_of(fighter), to) != nullptr;
    fighter.blocked_since = is_blocked ? std::min(fighter.blocked_since, battle.now()) : never;
    return !is_blocked;
}

void shoot_at(Battle& battle, Fighter& fighter, Fighter& foe, const WeaponSpec& weapon) {
    const bool is_allowed = may_fire_at(battle, fighter, foe);
    if (is_allowed && fighter.stance.is_non_lethal)
        challenge(battle, fighter, foe);
    if (!is_allowed && (fighter.stance.fire == Fire::cease ||
                        !battle.random(fighter, "jump the gun")
                             .chance(think_s * judge(battle, Judgement::jumps_gun, fighter, &foe))))
        return;
    if (foe.condition == Condition::fit && apart(fighter.at, foe.at) < weapon.range_m &&
        is_visible(battle, head_of(fighter), head_of(foe)) && has_lane(battle, fighter, head_of(foe)))
        fire(battle, fighter, head_of(foe), &foe,
             weapon.accuracy * judge(battle, Judgement::aim, fighter, &foe));
}

} // namespace

const Fighter* friend_in_lane(const Battle& battle, const Fighter& shooter, const Point& from,
                              const Point& to) {
    constexpr double margin_m = 0.05;
    const WeaponId weapon = weapon_in_hand(shooter);
    const double spread = weapon ? battle[weapon].spread : 0;
    const Point way = way_from(from, to);
    const double reach_m = glm::distance(from, to) + overshoot_m + 1;
    for (const Fighter& other : battle.forces.fighters) {
        if (&other == &shooter || !other.is_present() || battle.are_foes(shooter.side, other.side))
            continue;
        // A line that climbs reaches someone's height further from them than it passes.
        const Pass pass = pass_of(from, way, other);
        const double steepness = 1 / std::max(glm::dot(from_above(way), from_above(way)), 0.01);
        if (pass.along_m > -body_radius_m && pass.along_m < reach_m &&
            pass.gap_m < body_radius_m + margin_m + std::max(pass.along_m, 0.0) * spread * steepness &&
            battle.world.is_in_sight(from, head_of(other)))
            return &other;
    }
    return nullptr;
}

Amount rounds_of(const Battle& battle, const Fighter& fighter) {
    const WeaponId weapon = weapon_in_hand(fighter);
    return weapon ? count_of(battle, fighter, battle.doctrine.ammunition[weapon.index]) : 0;
}

void use_weapon(Battle& battle, Fighter& fighter) {
    Fighter* foe = choose_target(battle, fighter);
    const FighterId chosen = foe != nullptr ? battle.id_of(*foe) : FighterId();
    if (std::exchange(fighter.target, chosen) != chosen) {
        fighter.blocked_since = never;
        if (foe != nullptr)
            fighter.fires = std::max(
                fighter.fires, battle.now() + ticks_in(judge(battle, Judgement::reaction, fighter, foe)));
    }
    if (foe != nullptr && battle.now() >= fighter.fires)
        fighter.alerted = battle.now();
    const WeaponId held = weapon_in_hand(fighter);
    if (!held)
        return;
    const WeaponSpec& weapon = battle[held];
    look_to_ammunition(battle, fighter, weapon, foe != nullptr);
    if (battle.now() < fighter.fires || rounds_of(battle, fighter) == 0)
        return;
    const std::optional<Point>& beaten = fighter.duty.suppresses;
    if (foe != nullptr && (!beaten || may_fire_at(battle, fighter, *foe)))
        shoot_at(battle, fighter, *foe, weapon);
    else if (beaten && has_line_to(battle, head_of(fighter), *beaten, 1.5F) &&
             has_lane(battle, fighter, *beaten))
        fire(battle, fighter, *beaten, nullptr, 0);
}

FighterId fire(Battle& battle, Fighter& shooter, const Point& at, Fighter* aimed_at, float chance) {
    constexpr std::size_t most_shots = 256;
    constexpr float between_facts_s = 10;
    const WeaponId held = weapon_in_hand(shooter);
    const WeaponSpec& weapon = battle[held];
    spend(battle, shooter, battle.doctrine.ammunition[held.index]);
    ++shooter.fired;
    ++shooter.tallies.shots;
    const float slowness = shooter.duty.is_aimed                          ? 4
                           : shooter.stance.posture == Posture::defensive ? 1.6F
                                                                          : 1;
    shooter.fires = battle.now() + ticks_in(slowness / weapon.shots_per_s);
    shooter.alerted = battle.now();

    Random random = battle.random(shooter, "shot");
    const Point from = head_of(shooter);
    const bool is_true = random.chance(chance);
    const Point way = is_true ? way_from(from, at) : strayed(way_from(from, at), weapon.spread, random);
    const double range_m = glm::distance(from, at);
    Fighter* victim = nullptr;
    if (battle.combat().resolved_by == Resolver::kith) {
        victim = first_in_the_way(battle, shooter, way,
                                  is_true && aimed_at != nullptr ? range_m : range_m + overshoot_m, aimed_at);
        victim = victim == nullptr && is_true ? aimed_at : victim;
    }
    const FighterId hit = victim != nullptr ? battle.id_of(*victim) : FighterId();
    std::vector<Shot>& shots = battle.forces.shots;
    shots.push_back({shots.empty() ? 1 : shots.back().number + 1, battle.now(), battle.id_of(shooter), held,
                     from, victim != nullptr ? head_of(*victim) : from + way * range_m,
                     aimed_at != nullptr ? battle.id_of(*aimed_at) : FighterId(), hit});
    if (shots.size() > most_shots)
        shots.erase(shots.begin());

    if (aimed_at != nullptr && !battle.is_recent(aimed_at->witnessed, between_facts_s)) {
        aimed_at->witnessed = battle.now();
        record(battle, battle.doctrine.facts.shot_at, *aimed_at, &shooter);
    }
    make_noise(battle, from, shooter.stance.is_quiet ? weapon.heard_quietly_m : weapon.heard_m, shooter.side);
    suppress_along(battle, shooter, way_from(from, at), range_m, weapon.suppresses);
    if (victim != nullptr)
        take_hit(battle, shooter, *victim, weapon, random);
    if (shooter.is_player || shooter.duty.is_aimed)
        release(battle, shooter.side, orders::When::on_first_shot, {});
    return hit;
}

} // namespace kith::squad
