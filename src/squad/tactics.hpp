/// One fighter's thought: which urge the arbiter picks, and what they then do with their feet.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

struct Pull {
    Option option;
    FighterId charge;
    std::string_view because; ///< Why it is an option, or why it is none.
};

/// Every urge, in order. Those that do not apply have no score.
std::array<Pull, choices_of(Urge()).size()> weigh_urges(const Battle& battle, const Fighter& fighter);
/// Picks an urge and follows it. It is also how an order takes effect at once.
void choose_and_move(Battle& battle, Fighter& fighter);

} // namespace kith::squad
