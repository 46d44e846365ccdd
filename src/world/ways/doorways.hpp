/// Finding a doorway by feeling about on the navmesh, so that a designer need not measure it.
#pragma once

#include "world/state/world.hpp"

namespace kith {

struct Doorway {
    Point position{}; ///< The middle of its sill.
    Vec3 along{};
    float width_m = 0; ///< With a little to spare, to reach into the jambs.
};

/// The narrowest line from wall to wall through a point of the mesh, or that in one direction.
std::optional<Doorway> measure_doorway(const NavMesh& mesh, const Point& point, std::optional<Vec3> along);

/// The narrowest point near the edge of a place, on the shortest way out from where its door is marked.
std::optional<Doorway> find_way_out(const World& world, PlaceId place);

} // namespace kith
