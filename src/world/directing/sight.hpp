/// People notice players. Someone who has just thought, and is near one, joins the queue for a ray; a batch
/// of rays goes to the game or is tested against the level; and the answers arrive on a later tick.
#pragma once

#include "world/life/thinking.hpp"
#include "world/view/module.hpp"

namespace kith {

Module sight_module(World& world, Thoughts& thoughts);

/// Of someone who has a body.
Point eye_of(const World& world, PersonId who);

/// Takes from the batch the rays that have an answer. Those that are overdue are tested against the level.
Recycled<Ray> take_answered_rays(World& world, bool of_agents);

/// For someone who leaves the world: they no longer look, and nobody sees them.
void lose_sight_of(World& world, PersonId who);

} // namespace kith
