/// The world's part in saving and loading.
#pragma once

#include "world/life/outbox.hpp"
#include "world/view/restoring.hpp"

namespace kith {

void explain_world(const World& world, Legend& legend);

/// Gives a world whose ground is laid an empty crowd.
void make_crowd(World& world, Simd simd);

/// Makes loaded tables a world that can step. With the pack and the level of the save it changes nothing
/// that is hashed. It reports an error if the level is too different, and throws UnsoundState.
void restore_world(World& world, Outbox& outbox, Simd simd, const Restoring& restoring);

/// Positions on the navmeshes mean the same in worlds that share one.
std::uint64_t fingerprint_of_ground(const World& world);

} // namespace kith
