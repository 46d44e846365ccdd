#include "squad/turns.hpp"

#include "squad/errands.hpp"
#include "squad/grenades.hpp"
#include "squad/leading.hpp"
#include "squad/moving.hpp"
#include "squad/senses.hpp"
#include "squad/shooting.hpp"
#include "squad/tactics.hpp"
#include "squad/wounds.hpp"

#include <algorithm>

namespace kith::squad {
namespace {

void take_turn(Battle& battle, Fighter& fighter, Tick turn) {
    follow_health(battle, fighter);
    if (!battle.body_of(fighter))
        return;
    take_bearings(battle, fighter);
    fighter.suppression = std::max(fighter.suppression - battle.combat().calms_per_s * think_s, 0.0F);
    if (fighter.condition == Condition::down && turn % (ticks_per_second / think_ticks) == 0)
        set_health(battle, fighter, health_of(battle, fighter) - battle.combat().bleeds_per_s);
    if (fighter.condition != Condition::fit)
        return;
    if (turn % 2 == 0)
        look_about(battle, fighter);
    if (!battle.is_able(fighter) || fighter.stunned_until > battle.now())
        return;
    choose_and_move(battle, fighter);
    use_weapon(battle, fighter);
}

} // namespace

bool is_under_way(const Battle& battle) {
    return !battle.forces.grenades.empty() ||
           std::ranges::any_of(battle.forces.fighters, [&](const Fighter& fighter) {
               return static_cast<bool>(battle.body_of(fighter));
           });
}

void fight_on(Battle& battle) {
    Forces& forces = battle.forces;
    if (!is_under_way(battle))
        return;
    tend_grenades(battle);
    if (battle.now() % think_ticks == 0) {
        forget_stale_contacts(battle);
        take_up_pending(battle);
        rejoin_teams(battle);
        for (Party& party : forces.parties) {
            lead(battle, party);
            take_up_next(battle, party);
        }
    }
    for (auto row = static_cast<std::size_t>(battle.now() % think_ticks); row < forces.fighters.size();
         row += think_ticks)
        if (forces.fighters[row].is_present())
            take_turn(battle, forces.fighters[row], (battle.now() + static_cast<Tick>(row)) / think_ticks);
}

} // namespace kith::squad
