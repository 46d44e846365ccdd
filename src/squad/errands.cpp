#include "squad/errands.hpp"

#include "squad/formation.hpp"
#include "squad/leading.hpp"
#include "squad/radio.hpp"
#include "squad/tactics.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

using orders::When;

/// Others may move under suppressing fire as soon as it has begun.
bool is_outstanding(const Battle& battle, std::uint32_t step) {
    for (const Party& party : battle.forces.parties)
        for (const Errand& errand : party.errands) {
            const Stage done = battle[errand.drill].does == Act::suppress ? Stage::acting : Stage::settled;
            if (errand.step == step &&
                (party.is_idle || &errand != party.errands.data() || party.stage < done))
                return true;
        }
    return std::ranges::any_of(battle.forces.pending,
                               [&](const Pending& pending) { return pending.errand.step == step; });
}

/// What was to follow a step that has failed is not done either.
void drop_what_follows(Battle& battle, std::uint32_t step) {
    std::vector<std::uint32_t> dropped;
    const auto follows = [&](const Errand& errand) {
        return errand.after == step && (dropped.push_back(errand.step), true);
    };
    for (Party& party : battle.forces.parties)
        party.errands.erase(
            std::remove_if(party.errands.begin() + (party.is_idle ? 0 : 1), party.errands.end(), follows),
            party.errands.end());
    std::erase_if(battle.forces.pending, [&](const Pending& pending) { return follows(pending.errand); });
    for (const std::uint32_t later : dropped)
        drop_what_follows(battle, later);
}

void lift_tasks(Duty& duty) {
    duty.focus = {};
    duty.is_aimed = false;
    duty.suppresses.reset();
    duty.keeps_down_until = long_ago;
}

void set_going(Battle& battle, Party& party) {
    lead(battle, party);
    for (const FighterId id : battle.able_among(party.members))
        choose_and_move(battle, battle[id]);
}

/// Those who stand in formation take up the new one where they are.
void form_again(Battle& battle, Party& party) {
    const Recycled<FighterId> able = battle.able_among(party.members);
    const Act act = party.is_idle ? Act::hold : battle[party.errands.front().drill].does;
    if (able.empty() || party.stage != Stage::settled || act > Act::bound || act == Act::follow ||
        act == Act::escort)
        return;
    if (party.is_idle || !party.plan.posts.empty())
        party.plan = {.path = {battle[able.front()].at}, .watch = party.plan.watch};
    party.along_m = length_of(party.plan.path);
    party.stage = Stage::travelling;
    for (const FighterId id : able)
        battle[id].duty.is_ordered = true;
}

bool shares_anyone(std::span<const FighterId> some, std::span<const FighterId> others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

void disband_the_empty(Battle& battle) {
    for (Party& party : battle.forces.parties)
        if (party.members.empty())
            give_up(battle, party, 0);
    std::erase_if(battle.forces.parties, [](const Party& party) { return party.members.empty(); });
}

} // namespace

bool is_held(const Errand& errand) {
    return errand.when == When::on_signal || errand.when == When::on_first_shot;
}

void give_up(Battle& battle, Party& party, std::size_t kept) {
    std::vector<std::uint32_t> undone;
    for (std::size_t i = kept; i < party.errands.size(); ++i)
        if (i > 0 || party.is_idle || party.stage != Stage::settled)
            undone.push_back(party.errands[i].step);
    party.errands.resize(std::min(kept, party.errands.size()));
    party.is_idle = party.is_idle || party.errands.empty();
    for (const std::uint32_t step : undone)
        drop_what_follows(battle, step);
}

Party party_for(const Battle& battle, const std::string& name, std::span<const FighterId> members) {
    const Fighter& first = battle[members.front()];
    const Party* old = battle.party_of(first);
    if (old != nullptr && std::ranges::is_permutation(old->members, members))
        return *old;
    Party party{.side = first.side,
                .name = name,
                .members = {members.begin(), members.end()},
                .plan = {.path = {first.at}}};
    party.heading = old != nullptr ? old->heading : first.look;
    party.facing = old != nullptr ? old->facing : first.look;
    std::ranges::stable_sort(party.members, std::greater(),
                             [&](FighterId id) { return judge(battle, Judgement::takes_point, battle[id]); });
    return party;
}

Party& gather(Battle& battle, const std::string& name, std::span<const FighterId> members) {
    std::vector<Party>& parties = battle.forces.parties;
    for (Party& party : parties)
        if (std::ranges::is_permutation(party.members, members))
            return party;
    Party made = party_for(battle, name, members);
    for (Party& party : parties)
        for (const FighterId id : members)
            party.strike_off(id);
    disband_the_empty(battle);
    return parties.emplace_back(std::move(made));
}

void begin(Battle& battle, Party& party, Planned planned) {
    constexpr float head_start_m = 2;
    const Recycled<FighterId> able = battle.able_among(party.members);
    const Act act = battle[party.errands.front().drill].does;
    const bool keeps_a_view = act >= Act::suppress && act <= Act::overwatch;
    party.is_idle = false;
    party.plan = std::move(planned.plan);
    party.stage = Stage::travelling;
    party.since = battle.now();
    party.bounds = 0;
    party.along_m = std::min(length_of(party.plan.path), depth_of(battle, able) + head_start_m);
    for (const FighterId id : party.members) {
        Duty& duty = battle[id].duty;
        lift_tasks(duty);
        duty.station = battle[id].at;
        duty.is_ordered = true;
        duty.speed_m_s = 0;
        duty.leash_m = keeps_a_view ? 0 : battle.combat().leash_m;
        duty.fresh_until = battle.now() + ticks_in(battle.combat().fresh_s);
    }
    if (planned.is_second_choice && party.plan.doorway)
        call(battle, battle[able.front()], Line::other_door, {.target = party.plan.doorway->door});
    change_stance(battle, party.members, party.errands.front());
    set_going(battle, party);
}

void take_up_next(Battle& battle, Party& party) {
    const std::size_t next = party.is_idle ? 0 : 1;
    if (next >= party.errands.size() || (!party.is_idle && party.stage != Stage::settled))
        return;
    const Errand errand = party.errands[next];
    const Recycled<FighterId> able = battle.able_among(party.members);
    // A party that is to go in on a signal stacks up beforehand.
    if (able.empty() || is_outstanding(battle, errand.after) ||
        (is_held(errand) && !is_at_a_door(battle[errand.drill].does)))
        return;
    const std::optional<Refusal> lack = lack_for(battle, able, errand);
    Planned planned = lack ? Planned{.refusal = lack} : plan_errand(battle, party, errand);
    if (planned.refusal) {
        Particulars about = particulars_of(battle, errand);
        about.detail = planned.refusal->detail;
        const Line line = planned.refusal->line;
        call_once(battle, battle[able.front()], line, std::move(about));
        if (line == Line::pinned)
            return;
        return give_up(battle, party, next);
    }
    party.errands.erase(party.errands.begin(), party.errands.begin() + static_cast<std::ptrdiff_t>(next));
    begin(battle, party, std::move(planned));
}

void stand_down(Battle& battle, Party& party) {
    give_up(battle, party, 0);
    party.stage = Stage::settled;
    party.plan = {.path = {midst_of(battle, party.members)}};
    for (const FighterId id : party.members) {
        Fighter& member = battle[id];
        member.duty = {
            .station = member.at, .sector = member.duty.sector, .leash_m = battle.combat().leash_m};
    }

    set_going(battle, party);
}

bool release(Battle& battle, SideId side, When when, std::span<const FighterId> among) {
    const auto concerns = [&](std::span<const FighterId> members) {
        return !members.empty() && battle[members.front()].side == side &&
               (among.empty() || shares_anyone(members, among));
    };
    bool did_anything = false;
    for (Pending& pending : battle.forces.pending)
        if (pending.errand.when == when && concerns(pending.members)) {
            pending.errand.when = When::now;
            did_anything = true;
        }
    take_up_pending(battle);
    for (Party& party : battle.forces.parties) {
        const auto held = std::ranges::find(party.errands, when, &Errand::when);
        if (held == party.errands.end() || !concerns(party.members))
            continue;
        did_anything = true;
        const std::uint32_t step = held->step;
        for (Errand& errand : party.errands)
            if (errand.when == when)
                errand.when = When::now;
        // It cuts short an earlier order, unless that is taking them to the door.
        const bool cuts_in =
            party.errands.front().order != held->order && !is_at_a_door(battle[held->drill].does);
        if (held != party.errands.begin() && !party.is_idle && (party.stage == Stage::acting || cuts_in))
            party.stage = Stage::settled;
        take_up_next(battle, party);
        set_going(battle, party);
        const Recycled<FighterId> able = battle.able_among(party.members);
        const bool is_in_hand = !party.is_idle && party.errands.front().step == step;
        if (!able.empty() && std::ranges::count(party.errands, step, &Errand::step) > 0 &&
            (!is_in_hand || (party.plan.doorway && party.stage < Stage::ready)))
            call(battle, battle[able.front()], Line::not_ready);
    }
    return did_anything;
}

void rejoin_teams(Battle& battle) {
    std::vector<Party>& parties = battle.forces.parties;
    for (Party& party : parties) {
        if (party.members.size() != 1 || party.is_idle || party.errands.size() != 1 ||
            party.stage != Stage::settled || battle[party.errands.front().drill].does != Act::snipe)
            continue;
        Fighter& member = battle[party.members.front()];
        const auto team = std::ranges::find_if(parties, [&](const Party& other) {
            return &other != &party && other.side == party.side && other.name == member.team &&
                   !other.members.empty();
        });
        if (team == parties.end())
            continue;
        member.duty.leash_m = battle.combat().leash_m;
        team->members.push_back(battle.id_of(member));
        party.members.clear();
    }
    disband_the_empty(battle);
}

void change_stance(Battle& battle, std::span<const FighterId> members, const Errand& errand) {
    constexpr float just_now_s = 2;
    const DrillSpec& drill = battle[errand.drill];
    const bool stops_fire = drill.fire >= Fire::hold;
    for (const FighterId id : members) {
        Fighter& fighter = battle[id];
        Stance& stance = fighter.stance;
        if (stops_fire) {
            lift_tasks(fighter.duty);
            if (stance.fire < Fire::hold && battle.is_recent(fighter.fires, just_now_s) &&
                fighter.tallies.shots > 0)
                fighter.ceases = battle.now() + ticks_in(judge(battle, Judgement::overruns, fighter));
        }
        if (drill.is_non_lethal.value_or(stance.is_non_lethal) != stance.is_non_lethal)
            fighter.fired = 0;
        stance = {drill.fire == Fire::wary && stance.fire >= Fire::hold ? stance.fire
                                                                        : drill.fire.value_or(stance.fire),
                  drill.posture.value_or(stance.posture),
                  drill.is_quiet.value_or(stance.is_quiet),
                  drill.is_non_lethal.value_or(stance.is_non_lethal),
                  errand.shape ? errand.shape : stance.shape,
                  drill.spacing_m.value_or(stance.spacing_m)};
    }
    for (Party& party : battle.forces.parties) {
        if (!shares_anyone(party.members, members) || drill.does != Act::set)
            continue;
        const Act act = party.is_idle ? Act::hold : battle[party.errands.front().drill].does;
        if (stops_fire && act >= Act::engage && act <= Act::snipe)
            party.stage = Stage::settled;
        if (errand.shape || drill.spacing_m)
            form_again(battle, party);
    }
}

void take_up_pending(Battle& battle) {
    std::vector<Pending>& pending = battle.forces.pending;
    for (std::size_t i = 0; i < pending.size();) {
        if (is_held(pending[i].errand) || is_outstanding(battle, pending[i].errand.after)) {
            ++i;
            continue;
        }
        const Pending due = std::move(pending[i]);
        pending.erase(pending.begin() + static_cast<std::ptrdiff_t>(i));
        change_stance(battle, due.members, due.errand);
        if (const Recycled<FighterId> able = battle.able_among(due.members); !able.empty())
            call(battle, battle[able.front()], Line::copy, particulars_of(battle, due.errand));
    }
}

Particulars particulars_of(const Battle& battle, const Errand& errand) {
    return {.target = errand.target ? errand.target->name : "",
            .detail = errand.shape ? battle.pack.formations[errand.shape.index].name.text : "",
            .direction = errand.side
                             ? std::string(choices_of(orders::Side())[static_cast<std::size_t>(*errand.side)])
                             : "",
            .drill = battle.pack.drills[errand.drill.index].name.text,
            .is_friend =
                errand.target && errand.target->who && battle[battle[errand.target->who].side].has_radio};
}

} // namespace kith::squad
