/// Getting a world its level, from a file or a layout, and baking it or opening its regions.
#pragma once

#include "content/pack.hpp"
#include "sim/settings.hpp"
#include "space/town/town.hpp"
#include "world/streaming/streaming_module.hpp"

namespace kith {

struct Ground {
    LevelSource level;
    TownLayout layout;
    Streamer streamer;
    bool is_generated = false; ///< The level came from the layout and the population, and from no file.
};

Module ground_module(Ground& ground, World& world, Outbox& outbox);

/// Sets `world.level`, `world.maps` and the tests of sight; the maps stay empty if the level is at fault,
/// or if the settings ask only for a bake.
/// Returns where to report things about the level.
Where lay_ground(World& world, Ground& ground, const Pack& pack, std::uint32_t population,
                 const Settings& settings, Diagnostics& diagnostics);

/// Makes a world that has just been founded or loaded ready to step. False after an error, or with no maps.
bool open_ground(World& world, Ground& ground, Diagnostics& diagnostics);

} // namespace kith
