/// Getting a world its level, from a file or a layout, and baking it.
#pragma once

#include "content/pack.hpp"
#include "sim/settings.hpp"
#include "space/town/town.hpp"
#include "world/state/world.hpp"

namespace kith {

struct GroundPack {
    LevelSource level;
    TownLayout layout;
};

std::vector<Section> sections_of(GroundPack& pack);

/// Sets `world.level` and `world.maps`; the maps stay empty if the level is at fault. Returns where to
/// report things about the level.
Where lay_ground(World& world, GroundPack& ground, const Pack& pack, std::uint32_t population,
                 const Settings& settings, Diagnostics& diagnostics);

} // namespace kith
