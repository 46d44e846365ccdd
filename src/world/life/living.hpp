/// What time and a pack's rules do to a person.
#pragma once

#include "world/life/situation.hpp"

namespace kith {

using Rates = std::array<float, most_gauges>; ///< Per hour, by gauge.

/// How fast each gauge is moving, from its drift, the action and the continual rules.
void find_rates(const Situation& self, Rates& rates);

/// Lets time pass within the present task.
void live_until(Situation& self, Tick until);

/// Records a fact about the person, if `kind` is one, and fires the rules that wait for it.
void emit(Situation& self, FactKindId kind, std::string detail = {}, PersonId actor = {});

} // namespace kith
