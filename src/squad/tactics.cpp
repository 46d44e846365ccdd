#include "squad/tactics.hpp"

#include "squad/aid.hpp"
#include "squad/cover.hpp"
#include "squad/moving.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"
#include "squad/shooting.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

constexpr std::array<Priority, choices_of(Urge()).size()> priorities{5, 4, 3, 3, 3, 3, 2, 1, 1, 1, 0};
constexpr float point_blank_m = 4;

/// A player of their side who is being shot at, and is near enough to stand before.
FighterId leader_in_danger(const Battle& battle, const Fighter& fighter) {
    constexpr float near_m = 6;
    constexpr float just_now_s = 3;
    for (const Fighter& leader : battle.forces.fighters)
        if (const FighterId id = battle.id_of(leader);
            leader.is_player && leader.side == fighter.side && leader.is_present() && leader.alarm &&
            battle.is_recent(leader.shot_at, just_now_s) && apart(leader.at, fighter.at) < near_m &&
            std::ranges::none_of(battle.forces.fighters, [&](const Fighter& other) {
                return &other != &fighter && other.charge == id;
            }))
            return id;
    return {};
}

float leash_of(const Fighter& fighter) {
    constexpr std::array<float, 3> by_posture{1, 3, 0.6F};
    return fighter.duty.leash_m * by_posture[static_cast<std::size_t>(fighter.stance.posture)];
}

/// Looks for cover if theirs no longer serves, and it is their turn to.
void keep_cover(Battle& battle, Fighter& fighter, const CoverWanted& wanted) {
    constexpr float between_looks_s = 2;
    if (battle.now() < fighter.looks_for_cover || battle.forces.cover_sought == battle.now())
        return;
    fighter.looks_for_cover = battle.now() + ticks_in(between_looks_s);
    if (const std::optional<Cover> old = std::exchange(fighter.cover, std::nullopt);
        old && apart(old->at, wanted.about) <= wanted.within_m + there_m &&
        repute_m(battle, fighter.side, old->at) >= 0)
        if (const std::optional<Cover> still = cover_at(battle, old->at, wanted.threat);
            still && (still->peek || !wanted.must_see)) {
            fighter.cover = still;
            return;
        }
    battle.forces.cover_sought = battle.now();
    fighter.cover = find_cover(battle, fighter, wanted);
}

/// False until they are behind it.
bool go_to_cover(Battle& battle, Fighter& fighter, const Cover& cover) {
    walk_to(battle, fighter, cover.at, speed_of(battle, fighter, true));
    fighter.is_crouched = apart(fighter.at, cover.at) < there_m;
    return fighter.is_crouched;
}

void hide(Battle& battle, Fighter& fighter) {
    constexpr float dash_m = 7;
    const Point threat =
        threat_to(battle, fighter)
            .value_or(raised(moved(fighter.at, fighter.duty.sector * 20.0F), standing_eye_m));
    keep_cover(battle, fighter, {fighter.at, dash_m, threat});
    if (fighter.cover)
        return void(go_to_cover(battle, fighter, *fighter.cover));
    stop(battle, fighter);
    fighter.is_crouched = true;
}

void keep_station(Battle& battle, Fighter& fighter) {
    const Duty& duty = fighter.duty;
    fighter.cover.reset();
    walk_to(battle, fighter, duty.station,
            duty.speed_m_s > 0 ? duty.speed_m_s : speed_of(battle, fighter, false));
    fighter.is_crouched = duty.keeps_down_until > battle.now() && apart(fighter.at, duty.station) < there_m;
}

void fight(Battle& battle, Fighter& fighter, const Point& threat, bool was_peeking) {
    // Nobody turns their back on a foe at arm's length to look for a wall.
    if (fighter.target && apart(fighter.at, threat) < point_blank_m && !fighter.cover)
        return stop(battle, fighter);
    // While nobody is shooting, only those who are free to start it go looking for a shot.
    const std::vector<Shot>& shots = battle.forces.shots;
    const Contact* foe = nearest_foe(battle, fighter.side, fighter.at, battle.combat().threatens_s);
    const bool is_firefight =
        (foe != nullptr && is_alert(battle, battle[foe->who])) ||
        (!shots.empty() && battle.is_recent(shots.back().tick, battle.combat().threatens_s));
    const Fire fire = fighter.stance.fire;
    const bool wants_shot =
        fire == Fire::free || (fire == Fire::wary && is_firefight) || fighter.duty.leash_m == 0 ||
        (fire == Fire::hold && battle.is_recent(fighter.shot_at, battle.combat().threatens_s));
    if (!wants_shot && !fighter.cover && !battle.world.is_in_sight(threat, head_of(fighter)))
        return stop(battle, fighter);
    keep_cover(battle, fighter, {fighter.duty.station, leash_of(fighter), threat, wants_shot});
    if (!fighter.cover)
        return fighter.target ? stop(battle, fighter) : keep_station(battle, fighter);
    if (!go_to_cover(battle, fighter, *fighter.cover) ||
        !(wants_shot || (fire == Fire::wary && !fighter.stance.is_quiet)))
        return;
    fighter.is_peeking = was_peeking;
    if (battle.now() >= fighter.changes_peek) {
        fighter.is_peeking = !was_peeking;
        const float seconds = judge(battle, was_peeking ? Judgement::ducks : Judgement::peeks, fighter);
        fighter.changes_peek =
            battle.now() + ticks_in(seconds * battle.random(fighter, "peek").between(0.7F, 1.3F));
    }
    fighter.is_peeking = (fighter.is_peeking || fighter.duty.is_aimed || fighter.duty.suppresses) &&
                         fighter.reloaded <= battle.now() && fighter.duty.keeps_down_until <= battle.now();
}

void push(Battle& battle, Fighter& fighter, const Point& threat) {
    const Point& station = fighter.duty.station;
    const float ahead_m = std::min(leash_of(fighter), apart(station, threat) - point_blank_m);
    fighter.cover.reset();
    walk_to(battle, fighter, stepped(battle, station, direction(station, threat) * std::max(ahead_m, 0.0F)),
            speed_of(battle, fighter, true));
}

void clear_lane(Battle& battle, Fighter& fighter) {
    const std::optional<Point> mark =
        fighter.target ? head_of(battle[fighter.target]) : fighter.duty.suppresses;
    if (!mark || fighter.is_moving)
        return;
    fighter.cover.reset();
    const Vec2 right = right_of(direction(fighter.at, *mark));
    for (const float aside_m : {1.0F, -1.0F, 2.0F, -2.0F, 3.0F, -3.0F}) {
        const Point spot = stepped(battle, fighter.at, right * aside_m);
        const Point eye = raised(spot, standing_eye_m);
        if (has_line_to(battle, eye, *mark, 0) && friend_in_lane(battle, fighter, eye, *mark) == nullptr) {
            fighter.looks_for_cover = battle.now() + ticks_per_second;
            return walk_to(battle, fighter, spot, speed_of(battle, fighter, true));
        }
    }
    call_once(battle, fighter, Line::lane_blocked);
}

void shield(Battle& battle, Fighter& fighter) {
    const Fighter& leader = battle[fighter.charge];
    walk_to(battle, fighter,
            stepped(battle, leader.at, direction(leader.at, leader.alarm.value_or(fighter.at))),
            battle.combat().run_m_s);
}

void turn_to_look(Battle& battle, Fighter& fighter, const std::optional<Point>& threat) {
    const bool is_startled = fighter.alarm &&
                             battle.is_recent(fighter.alerted, battle.combat().threatens_s) &&
                             fighter.team.empty();
    const std::optional<Point> mark =
        fighter.target            ? battle[fighter.target].at
        : fighter.duty.suppresses ? fighter.duty.suppresses
        : threat && fighter.doing() != Urge::fresh_order && fighter.doing() != Urge::standing_order ? threat
        : is_startled ? fighter.alarm
                      : std::nullopt;
    const Vec2 look = mark ? direction(fighter.at, *mark, fighter.look) : fighter.duty.sector;
    const BodyId body = battle.body_of(fighter);
    fighter.look = look;
    if (body && !fighter.is_moving && glm::dot(battle.world.crowd->facing(body), look) < 0.99F)
        battle.world.crowd->face(body, look);
}

} // namespace

std::array<Pull, choices_of(Urge()).size()> weigh_urges(const Battle& battle, const Fighter& fighter) {
    constexpr float patience_s = 0.4F;
    std::array<Pull, choices_of(Urge()).size()> pulls;
    const auto weigh = [&](Urge urge, float score, std::string_view applies, std::string_view otherwise,
                           FighterId charge = {}) {
        const auto key = static_cast<std::uint16_t>(urge);
        pulls[key] = {{std::max(score, 0.0F), key, priorities[key]},
                      score > 0 ? charge : FighterId(),
                      score > 0 ? applies : otherwise};
    };
    const auto flag = [](bool holds) { return holds ? 1.0F : 0.0F; };
    const Duty& duty = fighter.duty;
    const bool has_threat = threat_to(battle, fighter).has_value();
    const float astray_m = apart(fighter.at, duty.station);
    const bool is_obeying = fighter.doing() == Urge::fresh_order || fighter.doing() == Urge::standing_order;

    weigh(Urge::fresh_order, flag(duty.fresh_until > battle.now() && astray_m > there_m),
          "they have just been ordered somewhere", "no new order is moving them");
    const float nerve = fighter.suppression > 0 ? judge(battle, Judgement::nerve, fighter) : 1;
    weigh(Urge::hide, flag(fighter.suppression > (fighter.doing() == Urge::hide ? nerve / 2 : nerve)),
          "the fire on them is more than their nerve", "their nerve holds");
    const FighterId patient = charge_for(battle, fighter, Urge::rescue);
    weigh(Urge::rescue, patient ? 2 * judge(battle, Judgement::rescues, fighter) : 0, "a friend is down",
          patient ? "they dare not" : "nobody near needs their first aid", patient);
    const FighterId leader = fighter.team.empty() ? FighterId() : leader_in_danger(battle, fighter);
    weigh(Urge::shield, leader ? judge(battle, Judgement::shields, fighter) : 0,
          "their leader is being shot at",
          leader ? "they are not that loyal" : "their leader is not under fire near them", leader);
    const FighterId taker = charge_for(battle, fighter, Urge::resupply);
    weigh(Urge::resupply, flag(static_cast<bool>(taker)) / 2, "a friend has called for ammunition",
          "nobody near needs what they could spare", taker);
    const bool is_blocked =
        fighter.blocked_since != never && !battle.is_recent(fighter.blocked_since, patience_s);
    weigh(Urge::clear_lane, flag(is_blocked && !(is_obeying && astray_m > there_m)) / 4,
          "a friend is in their line of fire", "their line of fire is clear");
    const bool is_marching = duty.speed_m_s > 0;
    weigh(Urge::standing_order,
          flag(duty.is_ordered &&
               (is_marching || (astray_m > (is_obeying ? there_m : leash_of(fighter) + 2 * there_m) &&
                                fighter.doing() != Urge::secure))),
          "they are not yet where they were ordered",
          duty.is_ordered ? "they are where they were ordered" : "they have no orders");
    const FighterId prisoner =
        fighter.target || duty.leash_m < 1 ? FighterId() : charge_for(battle, fighter, Urge::secure);
    weigh(Urge::secure, 3 * flag(static_cast<bool>(prisoner)), "someone is waiting to be tied or untied",
          "there is nobody to tie or untie", prisoner);
    const bool may_attack = has_threat && fighter.stance.fire <= Fire::free && !duty.is_aimed &&
                            !duty.suppresses && duty.keeps_down_until <= battle.now();
    weigh(Urge::push, may_attack ? 2 * flag(judge(battle, Judgement::pushes, fighter) > 0) : 0,
          "they want to close with the foe",
          may_attack ? "they would rather keep their distance" : "they are not attacking");
    weigh(Urge::fight, flag(has_threat), "there is a foe to fight", "they know of no threat");
    weigh(Urge::formation, 1, "it is what they do when nothing else calls", "");
    return pulls;
}

void choose_and_move(Battle& battle, Fighter& fighter) {
    const auto pulls = weigh_urges(battle, fighter);
    std::array<Option, pulls.size()> options;
    std::ranges::transform(pulls, options.begin(), &Pull::option);
    const Urge before = fighter.doing();
    const bool still_applies = pulls[fighter.urge.picked.key].option.score > 0;
    if (const auto picked = pick(options, still_applies ? &fighter.urge : nullptr, {.shortlist = 1},
                                 battle.random(fighter, "urge")))
        fighter.urge = *picked;
    const FighterId charge = pulls[fighter.urge.picked.key].charge;
    if (std::exchange(fighter.charge, charge) != charge) {
        fighter.finishes = never;
        fighter.cover.reset();
    }
    if (fighter.doing() != before && fighter.doing() == Urge::hide)
        fighter.looks_for_cover = battle.now();

    const std::optional<Point> threat = threat_to(battle, fighter);
    const bool was_peeking = std::exchange(fighter.is_peeking, false);
    fighter.is_crouched = false;
    switch (fighter.doing()) {
    case Urge::hide: hide(battle, fighter); break;
    case Urge::rescue: rescue(battle, fighter); break;
    case Urge::shield: shield(battle, fighter); break;
    case Urge::resupply: resupply(battle, fighter); break;
    case Urge::clear_lane: clear_lane(battle, fighter); break;
    case Urge::secure: secure(battle, fighter); break;
    case Urge::push: push(battle, fighter, threat.value_or(fighter.at)); break;
    case Urge::fight: fight(battle, fighter, threat.value_or(fighter.at), was_peeking); break;
    case Urge::fresh_order:
    case Urge::standing_order:
    case Urge::formation: keep_station(battle, fighter); break;
    }
    turn_to_look(battle, fighter, threat);
}

} // namespace kith::squad
