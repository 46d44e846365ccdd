/// From a life goal to the day: its stage is the month's aim, that has so many steps a week, and one may be
/// today's.
#pragma once

#include "mind/psyche/inside.hpp"

namespace kith::psyche {

/// The goals that appeal to them at all, but for the one that they have. The first is what the rules would
/// draw.
std::vector<AmbitionId> possible_ambitions(const Inside& self);
void adopt(const Inside& self, AmbitionId ambition);

enum class Progress : std::uint8_t { going_on, reached, blocked };

/// Once a day. `intended` is the step that they have yet to take, if any; it is left as the one for the
/// coming day.
Progress plan_day(const Inside& self, ActionId& intended);

void revise(const Inside& self, Revision why);

} // namespace kith::psyche
