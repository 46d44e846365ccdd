/// Baked tiles on disk. The cache only ever saves time: whatever is wrong with it means baking again.
#pragma once

#include "space/nav/tile.hpp"

#include <filesystem>

namespace kith::nav {

/// A hash of all that a bake depends on.
std::uint64_t bake_key(const Level& level, const AgentProfile& profile);

std::optional<std::vector<TileMesh>> load_tiles(const std::filesystem::path& folder, std::uint64_t key,
                                                std::size_t tile_count);

/// Also removes the bakes that were used longest ago, when the folder holds too many.
void store_tiles(const std::filesystem::path& folder, std::uint64_t key, std::span<const TileMesh> tiles);

} // namespace kith::nav
