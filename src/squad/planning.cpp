#include "squad/planning.hpp"

#include "squad/grenades.hpp"
#include "squad/planner.hpp"
#include "squad/senses.hpp"
#include "squad/shooting.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

bool needs_them_to_move(Act act) {
    return act != Act::hold && act != Act::retreat && act >= Act::move && act <= Act::open;
}

} // namespace

Point whereabouts(const Battle& battle, SideId side, const Target& target) {
    if (!target.who)
        return target.at;
    const Contact* contact = contact_with(battle, side, target.who);
    return battle[target.who].side == side ? battle[target.who].at
           : contact != nullptr            ? contact->at
                                           : target.at;
}

std::optional<Refusal> lack_for(const Battle& battle, std::span<const FighterId> members,
                                const Errand& errand) {
    const Act act = battle[errand.drill].does;
    const GrenadeId grenade = battle.doctrine.throws[errand.drill.index];
    if (grenade && !carrier_of(battle, members, grenade))
        return Refusal{Line::no_item, battle.pack.grenades[grenade.index].name.text};
    if (act < Act::engage || act > Act::snipe)
        return std::nullopt;
    if (errand.target && errand.target->who &&
        !battle.are_foes(battle[members.front()].side, battle[errand.target->who].side))
        return Refusal{Line::friendly, errand.target->name};
    if (std::ranges::none_of(members, [&](FighterId id) { return rounds_of(battle, battle[id]) > 0; }))
        return Refusal{Line::no_ammunition};
    return std::nullopt;
}

Planned plan_errand(const Battle& battle, const Party& party, const Errand& errand) {
    const Recycled<FighterId> able = battle.able_among(party.members);
    const auto pinned = std::ranges::count_if(
        able, [&](FighterId id) { return judge(battle, Judgement::pinned, battle[id]) > 0; });
    if (needs_them_to_move(battle[errand.drill].does) && 2 * pinned > std::ssize(able))
        return refused(Line::pinned);
    return Planner(battle, party, errand).plan();
}

} // namespace kith::squad
