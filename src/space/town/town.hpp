/// Generates a town for any population: an old town with interiors, ringed by a city of sealed buildings.
#pragma once

#include "core/diagnostics.hpp"
#include "space/level/level.hpp"
#include "space/town/layout.hpp"

namespace kith {

/// The origin is the middle of the layout's `centre`, on walkable ground. All faults in the layout are
/// reported in one pass, and the level is empty after an error.
Level generate_town(const TownLayout& layout, std::uint32_t population, std::uint64_t seed,
                    Diagnostics& diagnostics);

} // namespace kith
