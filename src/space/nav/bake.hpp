/// From a level to the meshes of its tiles.
#pragma once

#include "core/diagnostics.hpp"
#include "core/jobs.hpp"
#include "space/nav/tile.hpp"

namespace kith::nav {

/// The tiles that cover a level. Nothing, after an error, for a level that is malformed or too large.
std::optional<TileGrid> lay_grid(const Level& level, const AgentProfile& profile, const Where& level_at,
                                 Diagnostics& diagnostics);

/// Row by row. Nothing after an error.
std::optional<std::vector<TileMesh>> bake_tiles(const Level& level, const AgentProfile& profile,
                                                const TileGrid& grid, const Jobs& jobs, const Where& level_at,
                                                Diagnostics& diagnostics);

/// Those whose bake an outline may reach into.
std::vector<std::uint32_t> tiles_under(const TileGrid& grid, std::span<const Point2> outline);

/// Bakes some of `tiles` again, with more blocks than the level has. False if one is then too intricate.
bool rebake_tiles(const Level& level, std::span<const Block> more_blocks, const AgentProfile& profile,
                  const TileGrid& grid, std::span<const std::uint32_t> wanted, const Jobs& jobs,
                  std::span<TileMesh> tiles);

} // namespace kith::nav
