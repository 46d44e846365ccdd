/// Founding a world: from a pack and a baked level to people standing in their homes.
#pragma once

#include "world/state/world.hpp"

namespace kith {

/// Fills the world's tables, with everyone idle at tier 4. It needs `world.maps` and `world.rules`; if the
/// maps are missing or `vocabulary` has met a fault, it only reports what further faults it can find.
/// A world of nobody is still furnished for newcomers, unless there is no population at all.
void found_world(World& world, std::optional<std::uint32_t> people, const Vocabulary& vocabulary,
                 const Where& level_at, const Jobs& jobs);

/// Sets someone's gauges to where they start, and returns their row.
std::span<float> draw_gauges(World& world, PersonId who);

} // namespace kith
