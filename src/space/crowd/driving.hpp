/// Bodies that the game moves. The crowd steers a stand-in that is always on the mesh, and the real body
/// may be anywhere.
#pragma once

#include "space/crowd/body.hpp"

namespace kith::crowd {

struct Footing {
    NavPoint at;
    bool has_leapt = false; ///< It was not walked to, so the route and the walls that were known are void.
};

/// Where the stand-in goes when the real body has moved to `position`. Far from any ground, it stays.
Footing find_footing(const NavMesh& mesh, const NavPoint& before, const Point& position);

/// A walker that is carried back along its route is not stuck for having to walk that part again.
void forgive_setback(const NavPoint& at, Walker& walker);

/// What was desired on the body's latest turn, corrected for where it has got to since.
Vec2 velocity_to_follow(const Body& body, const Walker& walker);

} // namespace kith::crowd
