/// The walls that a body could reach in a turn or two.
#pragma once

#include "space/crowd/batch.hpp"
#include "space/crowd/body.hpp"

namespace kith::crowd {

struct NearWall {
    Vec2 toward{}; ///< To its nearest point; of length 1.
    float distance_m = 0;
};

struct NearWalls {
    float passage_m = 0; ///< Across the mesh, from the nearest wall to one opposite. Only if there are any.
    std::size_t count = 0;
    std::array<NearWall, most_walls> walls; ///< Nearest first.

    /// How far a body can go in a direction before it meets one of them, or a long way.
    float room_toward(Vec2 direction) const;
};

/// Asks the mesh only when the body has left the ground that `known` covers.
void find_walls(const NavMesh& mesh, const NavPoint& at, KnownWalls& known, NearWalls& near);

} // namespace kith::crowd
