#include "squad/grenades.hpp"

#include "squad/moving.hpp"
#include "squad/radio.hpp"
#include "squad/senses.hpp"

namespace kith::squad {
namespace {

void burst(Battle& battle, const Grenade& grenade) {
    const GrenadeSpec& spec = battle[grenade.kind];
    const Point flash = raised(grenade.at, 1);
    make_noise(battle, flash, spec.heard_m, grenade.side);
    for (Fighter& fighter : battle.forces.fighters) {
        const float share = apart(fighter.at, grenade.at) / spec.radius_m;
        // The thrower's own side has been warned.
        if (spec.stuns_s <= 0 || share > 1 || fighter.side == grenade.side || !battle.body_of(fighter) ||
            !battle.world.is_in_sight(flash, raised(fighter.at, standing_eye_m)))
            continue;
        fighter.stunned_until = battle.now() + ticks_in(spec.stuns_s * (1 - share * share / 2));
        fighter.sees.clear();
        fighter.target = {};
        stop(battle, fighter);
    }
}

} // namespace

FighterId carrier_of(const Battle& battle, std::span<const FighterId> fighters, GrenadeId kind) {
    for (const FighterId id : fighters)
        if (kind && battle.is_able(battle[id]) &&
            count_of(battle, battle[id], battle.doctrine.grenade_goods[kind.index]) > 0)
            return id;
    return {};
}

Tick hurl(Battle& battle, const Fighter& thrower, GrenadeId kind, const Point& at) {
    constexpr std::size_t most_grenades = 64;
    const GrenadeSpec& spec = battle[kind];
    const Tick bursts = battle.now() + std::max<Tick>(ticks_in(spec.fuse_s), 1);
    std::vector<Grenade>& grenades = battle.forces.grenades;
    spend(battle, thrower, battle.doctrine.grenade_goods[kind.index]);
    if (grenades.size() >= most_grenades)
        grenades.erase(grenades.begin());
    // A flash is kept for a moment, so that whoever draws it has time to.
    grenades.push_back({kind, thrower.side, at, bursts, bursts + ticks_in(std::max(spec.screens_s, 0.5F))});
    call(battle, thrower, Line::throwing, {.detail = battle.pack.grenades[kind.index].name.text});
    return bursts;
}

void tend_grenades(Battle& battle) {
    for (const Grenade& grenade : battle.forces.grenades)
        if (grenade.bursts == battle.now())
            burst(battle, grenade);
    std::erase_if(battle.forces.grenades,
                  [&](const Grenade& grenade) { return grenade.ends <= battle.now(); });
}

} // namespace kith::squad
