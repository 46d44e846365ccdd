/// Links, doors and obstacles, as a module. It must be restored before the world is, since it shapes the maps
/// that the world's tables point into.
#pragma once

#include "world/life/outbox.hpp"
#include "world/view/restoring.hpp"
#include "world/ways/specs.hpp"

namespace kith {

/// `tables` gives every module's, in which a carving puts each NavPoint back on the mesh.
Module ways_module(WaysPack& pack, World& world, Outbox& outbox, Restoring::Tables tables);

/// Before a world is founded, so that places which only a link leads to count as reachable.
void found_links(World& world, const WaysPack& pack, const Jobs& jobs, Diagnostics& diagnostics);

/// Once it is open, since a door may name a place.
void found_doors_and_obstacles(World& world, const WaysPack& pack, std::span<const StateTable> tables,
                               Outbox& outbox, const Jobs& jobs, Diagnostics& diagnostics);

} // namespace kith
