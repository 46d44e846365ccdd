/// Where the regions of a streamed pack are kept: its folder, or the game's own archive.
#pragma once

#include "sim/settings.hpp"
#include "world/streaming/residency.hpp"

namespace kith {

/// Bakes one mesh's regions, writes them, and notes what it wrote.
void write_regions(const RegionRecipe& recipe, const StreamingTuning& tuning, const Where& level_at,
                   const Settings& settings, Diagnostics& diagnostics);

/// Nothing after an error.
std::unique_ptr<RouteMap> read_regions(const RegionRecipe& recipe, const StreamingTuning& tuning,
                                       const Where& level_at, const Settings& settings,
                                       Diagnostics& diagnostics);

} // namespace kith
