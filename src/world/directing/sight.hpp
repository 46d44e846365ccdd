/// People notice players. Someone who has just thought, and is near one, joins the queue for a ray; a batch
/// of rays goes to the game or is tested against the level; and the answers arrive on a later tick.
#pragma once

#include "world/life/thinking.hpp"
#include "world/view/module.hpp"

namespace kith {

Module sight_module(World& world, Thoughts& thoughts);

/// For someone who leaves the world: they no longer look, and nobody sees them.
void lose_sight_of(World& world, PersonId who);

} // namespace kith
