#include "squad/addressing.hpp"

#include "squad/planning.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

constexpr float unfit_m = 1000;

bool is_at_door(const Battle& battle, const Group& team) {
    const Party* party = battle.party_of(battle[team.members.front()]);
    if (party == nullptr || party->errands.empty())
        return false;
    const Act act = battle[party->errands.back().drill].does;
    return act == Act::stack || act == Act::open || (act == Act::enter && !party->plan.is_entered);
}

bool is_busy(const Battle& battle, const Fighter& fighter) {
    const Party* party = battle.party_of(fighter);
    return party != nullptr && !party->is_idle &&
           (party->stage != Stage::settled || battle[party->errands.front().drill].does > Act::bound);
}

/// How badly some would suit a step, in metres of walking.
float unfitness_m(const Battle& battle, const Addressing& to, std::span<const FighterId> members) {
    constexpr float busy_m = 40;
    const Fighter& first = battle[members.front()];
    const Act act = battle[to.drill].does;
    const WeaponId weapon = weapon_in_hand(first);
    const bool needs_reach = members.size() == 1 && act >= Act::engage && act <= Act::overwatch;
    return apart(midst_of(battle, members), to.about.value_or(to.view.eye)) +
           (is_busy(battle, first) ? busy_m : 0) +
           (lack_for(battle, members, {.drill = to.drill}) ? unfit_m : 0) -
           (needs_reach && weapon ? battle[weapon].range_m * battle[weapon].accuracy : 0);
}

template <class Cost>
std::vector<Group> best_one(const Battle& battle, const std::vector<Group>& groups, const Cost& cost) {
    std::vector<FighterId> able;
    for (const Group& group : groups)
        std::ranges::copy(battle.able_among(group.members), std::back_inserter(able));
    if (able.empty())
        return {};
    const FighterId best = *std::ranges::min_element(able, {}, cost);
    return {{battle[best].name, {best}}};
}

std::vector<Group> best_suited(const Battle& battle, const Addressing& to, const std::vector<Group>& groups) {
    return best_one(battle, groups, [&](FighterId id) {
        return unfitness_m(battle, to, {&id, 1}) + (std::ranges::count(to.named, id) > 0 ? unfit_m : 0);
    });
}

/// By name, or else whoever the speaker is looking at or stands nearest to.
std::vector<Group> spoken_to(const Battle& battle, const Addressing& to, const std::vector<Group>& teams) {
    constexpr float looked_at_degrees = 20;
    const ReferenceSpec& spec = battle.pack.references;
    const Words called = words_of(spec, to.step.member.value_or(""));
    const auto answers_to_it = [&](FighterId id) {
        const Words name = words_of(spec, battle[id].name);
        return std::ranges::all_of(
            called, [&](const std::string& word) { return std::ranges::count(name, word) > 0; });
    };
    std::vector<Group> one = best_one(battle, teams, [&](FighterId id) {
        const Point& at = battle[id].at;
        const bool is_looked_at = is_within(direction(to.view.eye, at), to.view.look, looked_at_degrees);
        return apart(to.view.eye, at) / (is_looked_at ? 10.0F : 1.0F) +
               (answers_to_it(id) ? 0 : 1000 * unfit_m);
    });
    return !one.empty() && answers_to_it(one.front().members.front()) ? one : std::vector<Group>();
}

std::vector<Group> unnamed(const Battle& battle, const Addressing& to, std::vector<Group> teams) {
    const DrillSpec& drill = battle[to.drill];
    if (!drill.is_for_nearest || teams.empty())
        return teams;
    std::vector<Group> stacked;
    if (is_at_a_door(drill.does) && drill.does != Act::stack && !to.step.target)
        std::ranges::copy_if(teams, std::back_inserter(stacked),
                             [&](const Group& team) { return is_at_door(battle, team); });
    if (!stacked.empty())
        return stacked;
    return {*std::ranges::min_element(teams, {}, [&](const Group& team) {
        const bool goes_on = is_at_a_door(drill.does) && drill.does != Act::stack && is_at_door(battle, team);
        return unfitness_m(battle, to, team.members) - (goes_on ? 40.0F : 0);
    })};
}

} // namespace

std::vector<Group> teams_of(const Battle& battle, SideId side) {
    std::vector<Group> teams;
    for (const Fighter& fighter : battle.forces.fighters) {
        if (fighter.side != side || fighter.team.empty() || fighter.is_player ||
            fighter.condition > Condition::down)
            continue;
        const auto team = std::ranges::find(teams, fighter.team, &Group::name);
        (team != teams.end() ? *team : teams.emplace_back(Group{fighter.team}))
            .members.push_back(battle.id_of(fighter));
    }
    std::erase_if(teams, [&](const Group& team) { return battle.able_among(team.members).empty(); });
    return teams;
}

std::vector<Group> addressees(const Battle& battle, const Addressing& to) {
    std::vector<Group> groups = teams_of(battle, to.view.side);
    const std::string team = to.step.team.value_or("");
    if (team == orders::addressee::you)
        return spoken_to(battle, to, groups);
    if (team == orders::addressee::someone)
        return best_suited(battle, to, groups);
    if (team == orders::addressee::others) {
        for (Group& group : groups)
            std::erase_if(group.members, [&](FighterId id) { return std::ranges::count(to.named, id) > 0; });
        std::erase_if(groups, [&](const Group& group) { return battle.able_among(group.members).empty(); });
    } else if (team.empty()) {
        groups = unnamed(battle, to, std::move(groups));
    } else if (team != orders::addressee::everyone) {
        const ReferenceSpec& spec = battle.pack.references;
        std::erase_if(groups,
                      [&](const Group& group) { return words_of(spec, group.name) != words_of(spec, team); });
    }
    const bool is_part_of_a_plan = std::ranges::any_of(groups, [&](const Group& group) {
        return !team.empty() && std::ranges::find_first_of(group.members, to.named) != group.members.end();
    });
    return battle[to.drill].is_for_one && !is_part_of_a_plan ? best_suited(battle, to, groups) : groups;
}

} // namespace kith::squad
