/// Checking a link, a door or an obstacle against the world, and adding it to those that are to be laid.
#pragma once

#include "world/state/world.hpp"
#include "world/ways/specs.hpp"

namespace kith {

// After an error each has changed nothing.
void add_link(World& world, const Text& name, const LinkSpec& spec, Diagnostics& diagnostics);
void add_door(World& world, const Text& name, const DoorSpec& spec, Diagnostics& diagnostics);
/// One at each venue of the kind `spec.every` that has a doorway. After the first, their names are numbered.
void add_doors_by_kind(World& world, const Text& name, const DoorSpec& spec, Diagnostics& diagnostics);
void add_obstacle(World& world, const Text& name, const ObstacleSpec& spec, Diagnostics& diagnostics);

/// Level and of length 1. Nothing, after an error, for one that is upright or of no length.
std::optional<Vec3> level_direction(const Vec3& along, const Where& where, Diagnostics& diagnostics);

/// Reports a point that the game's frame has carried out of range.
bool check_reach(const Point& position, const Where& where, Diagnostics& diagnostics);

/// Reports that a streamed level cannot be carved, if it is one.
bool check_carving(const World& world, const Where& where, Diagnostics& diagnostics);

/// For a link of a kind that is known.
float seconds_over(const World& world, std::string_view kind, double length_m);

} // namespace kith
