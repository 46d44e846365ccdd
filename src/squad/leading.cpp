#include "squad/leading.hpp"

#include "squad/entry.hpp"
#include "squad/errands.hpp"
#include "squad/formation.hpp"
#include "squad/grenades.hpp"
#include "squad/marching.hpp"
#include "squad/moving.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

using Able = std::span<const FighterId>;

const DrillSpec& drill_of(const Battle& battle, const Party& party) {
    static const DrillSpec holding{.does = Act::hold};
    return party.is_idle ? holding : battle[party.errands.front().drill];
}

void reach(const Battle& battle, Party& party, Stage stage) {
    party.stage = stage;
    party.since = battle.now();
}

/// The foe whom an errand is against: the one that it names, or the nearest to what it names.
FighterId quarry_of(const Battle& battle, const Party& party) {
    constexpr float about_m = 6;
    const std::optional<Target>& target = party.errands.front().target;
    if (target && target->who)
        return battle[target->who].condition == Condition::fit ? target->who : FighterId();
    const Contact* foe = party.plan.watch
                             ? nearest_foe(battle, party.side, *party.plan.watch, battle.combat().forgets_s)
                             : nullptr;
    return foe != nullptr && apart(foe->at, party.plan.watch.value_or(Point())) < about_m ? foe->who
                                                                                          : FighterId();
}

/// True once there is no more to do.
bool bring_fire(Battle& battle, Party& party, Able able, const DrillSpec& drill) {
    const FighterId quarry = quarry_of(battle, party);
    const std::optional<Target>& target = party.errands.front().target;
    if (const Contact* contact = quarry ? contact_with(battle, party.side, quarry) : nullptr;
        contact != nullptr && (!target || target->who))
        party.plan.watch = raised(contact->at, standing_eye_m);
    const bool is_suppressing = drill.does == Act::suppress;
    const bool is_over =
        is_suppressing ? !battle.is_recent(party.since, drill.lasts_s) || (target && target->who && !quarry)
                       : !quarry;
    for (const FighterId id : able) {
        Duty& duty = battle[id].duty;
        duty.focus = is_over ? FighterId() : quarry;
        duty.is_aimed = drill.does == Act::snipe && !is_over;
        duty.suppresses = is_suppressing && !is_over ? party.plan.watch : std::nullopt;
    }
    return is_over;
}

/// From where they are, while there is a foe whom they may fire at. False if there is none.
bool give_covering_fire(Battle& battle, Party& party, Able able, const Fighter& leader) {
    const Contact* foe = nearest_foe(battle, party.side, leader.at, battle.combat().threatens_s);
    const Fire fire = battle[able.front()].stance.fire;
    const bool is_wanted =
        foe != nullptr && fire != Fire::cease &&
        (fire != Fire::hold || battle.is_recent(leader.shot_at, battle.combat().threatens_s));
    for (const FighterId id : able) {
        Duty& duty = battle[id].duty;
        if (is_wanted && !duty.suppresses) {
            duty.station = battle[id].at;
            duty.speed_m_s = 0;
        }
        duty.suppresses = is_wanted ? std::optional(raised(foe->at, standing_eye_m)) : std::nullopt;
    }
    return is_wanted;
}

void follow(Battle& battle, Party& party, Able able, bool is_escort) {
    constexpr float within_call_m = 10;
    const Errand& errand = party.errands.front();
    const FighterId id = errand.target && errand.target->who ? errand.target->who : errand.speaker;
    if (!id || !battle.body_of(battle[id]))
        return reach(battle, party, Stage::settled);
    const Fighter& leader = battle[id];
    if (is_escort && give_covering_fire(battle, party, able, leader))
        return;
    if (party.stage == Stage::travelling &&
        (apart(battle[able.front()].at, leader.at) < within_call_m || march(battle, party, able, true))) {
        party.plan.path = {leader.at};
        reach(battle, party, Stage::taking_posts);
    }
    if (party.stage != Stage::travelling && trail(battle, party, able, leader) &&
        party.stage != Stage::settled)
        reach(battle, party, Stage::settled);
}

void arrive(Battle& battle, Party& party, Able able, const DrillSpec& drill) {
    const Fighter& first = battle[able.front()];
    if (party.is_idle)
        return reach(battle, party, Stage::settled);
    const Errand& errand = party.errands.front();

    if (party.plan.doorway) {
        for (const FighterId id : able)
            battle[id].duty.leash_m = 0;
        if (drill.does == Act::stack)
            call(battle, first, Line::stacked, {.target = party.plan.doorway->door});
        return reach(battle, party, drill.does == Act::stack ? Stage::settled : Stage::unlocking);
    }
    const GrenadeId grenade = battle.doctrine.throws[errand.drill.index];
    if (const FighterId thrower = carrier_of(battle, able, grenade); thrower && party.plan.watch)
        hurl(battle, battle[thrower], grenade, *party.plan.watch);
    else if (!battle.is_recent(party.since, 1) || party.plan.path.size() > 1)
        call(battle, first, Line::in_position,
             drill.does <= Act::bound ? particulars_of(battle, errand) : Particulars());
    reach(battle, party,
          drill.does >= Act::engage && drill.does <= Act::snipe ? Stage::acting : Stage::settled);
}

/// Looked into once a second, since a door may have been locked.
bool is_cut_off(const Battle& battle, const Party& party, Able able) {
    return party.stage <= Stage::taking_posts && !party.is_idle && party.plan.path.size() > 1 &&
           battle.now() % ticks_per_second == 0 && battle.now() > party.since &&
           std::ranges::none_of(able, [&](FighterId id) {
               return walk_m(battle, battle[id].at, party.plan.path.back()).has_value();
           });
}

/// For those who were down or in the game's hands while the rest went on.
void call_in_stragglers(Battle& battle, const Party& party, Able able) {
    const float left_behind_m =
        depth_of(battle, able) + battle[able.front()].stance.spacing_m * static_cast<float>(able.size() + 1);
    for (std::size_t rank = 0; rank < std::min(party.members.size(), party.plan.posts.size()); ++rank)
        battle[party.members[rank]].duty.station = party.plan.posts[rank];
    if (party.plan.posts.empty() && std::ranges::any_of(able, [&](FighterId id) {
            return apart(battle[id].duty.station, party.plan.path.back()) > left_behind_m;
        }))
        form_up(battle, party, able);
}

void turn_and_share_sectors(Battle& battle, Party& party, Able able, Act act) {
    constexpr float watching_degrees = 70;
    constexpr float entering_degrees = 180;
    if (party.plan.watch && (party.stage != Stage::travelling || act == Act::retreat))
        party.facing = party.plan.doorway
                           ? party.plan.doorway->inward
                           : direction(midst_of(battle, able), *party.plan.watch, party.facing);
    const bool is_in_room = party.stage >= Stage::acting && !party.plan.posts.empty() && party.plan.watch &&
                            act <= Act::bound && battle[able.front()].is_indoors;
    const bool is_stacked = party.plan.door_ahead() != nullptr && party.stage != Stage::travelling &&
                            (act != Act::open || party.stage != Stage::settled);
    const bool is_watching =
        party.stage != Stage::travelling && party.plan.watch && (act > Act::bound || act == Act::hold);
    const float arc = is_in_room || is_stacked ? 360
                      : party.plan.is_entered  ? entering_degrees
                      : is_watching            ? watching_degrees
                                               : arc_of(battle, able);
    share_sectors(battle, party, able, arc, is_in_room);
    if (!is_watching || is_at_a_door(act) || is_in_room)
        return;
    // They may stand far apart, so each has their slice of the mark as they see it.
    for (const FighterId id : able) {
        Duty& duty = battle[id].duty;
        const Vec2 front = direction(duty.station, party.plan.watch.value_or(Point()), party.facing);
        duty.sector = glm::normalize(front * glm::dot(duty.sector, party.facing) +
                                     right_of(front) * glm::dot(duty.sector, right_of(party.facing)));
    }
}

} // namespace

void lead(Battle& battle, Party& party) {
    const Recycled<FighterId> able = battle.able_among(party.members);
    if (able.empty())
        return;
    const DrillSpec& drill = drill_of(battle, party);
    const Act act = drill.does;
    if (act == Act::follow || act == Act::escort) {
        follow(battle, party, able, act == Act::escort);
        return turn_and_share_sectors(battle, party, able, act);
    }
    if (is_cut_off(battle, party, able)) {
        call(battle, battle[able.front()], Line::no_path, particulars_of(battle, party.errands.front()));
        return stand_down(battle, party);
    }
    if (party.stage == Stage::settled && !party.is_idle)
        call_in_stragglers(battle, party, able);
    const bool has_no_way_to_go = party.plan.path.size() == 1 && !party.plan.posts.empty();
    if (party.stage == Stage::travelling &&
        (has_no_way_to_go || (act == Act::bound ? bound(battle, party, able, drill.distance_m)
                                                : march(battle, party, able, drill.is_hurried))))
        reach(battle, party, Stage::taking_posts);
    if (party.stage == Stage::taking_posts && act == Act::hide)
        for (const FighterId id : able)
            battle[id].duty.keeps_down_until = battle.now() + ticks_in(drill.lasts_s);
    if (party.stage == Stage::taking_posts && take_posts(battle, party, able, drill.is_hurried))
        arrive(battle, party, able, drill);
    if (party.stage >= Stage::unlocking && party.stage != Stage::settled && party.plan.doorway)
        make_entry(battle, party, able);
    else if (party.stage == Stage::acting && bring_fire(battle, party, able, drill))
        reach(battle, party, Stage::settled);
    turn_and_share_sectors(battle, party, able, act);
}

} // namespace kith::squad
