/// Goals: taken up when something prompts them, pursued by errands over days or weeks, and then reached,
/// failed or given up.
#pragma once

#include "society/affairs/deeds.hpp"

namespace kith::society {

/// Any goal that they had is given up.
void adopt_goal(Realm& realm, GoalId goal, const Scene& scene, const Grounds& grounds);
/// With no event and no deed.
void drop_goal(Realm& realm, PersonId who);
void give_up_goal(Realm& realm, PersonId who, std::string why = {});
Scene scene_of(const Realm& realm, const Pursuit& pursuit);

/// Once a day: they go on with their goal, and may take up another.
void pursue_goals(Realm& realm, PersonId who);
/// Sees whether those whose errands are due have turned up.
void check_errands(Realm& realm);

} // namespace kith::society
