/// Bodies that walk on another profile's mesh than people do. Only the crowd holds points on such a mesh:
/// every other NavPoint in the world is on the people's.
#pragma once

#include "world/state/world.hpp"

namespace kith {

/// The people's ground that is nearest to a point, however far that is.
NavPoint peoples_ground_near(const World& world, const Point& point);

/// Where a body is, on the people's mesh. It is thread-safe.
NavPoint location_of_body(const World& world, BodyId body);

/// Has someone's body, if they have one, walk with a profile from now on. It steps to that mesh by no more
/// than a snap, and never through a wall. While it is on a link, or there is no such step, nothing changes.
void walk_as(World& world, Life& life, std::size_t profile);

} // namespace kith
