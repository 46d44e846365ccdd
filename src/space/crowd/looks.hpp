/// How a body is shown: where it is between its turns, and which way it faces. Steering reads none of this.
#pragma once

#include "space/crowd/body.hpp"

namespace kith::crowd {

Point position_of(const NavMesh& mesh, const Body& body, const Walker& walker, Tick now);
Vec2 facing_of(const Body& body, const Walker& walker);

/// Stops a body on the turn on which it arrives.
void come_to_rest(Body& body, Walker& walker, Tick now);

} // namespace kith::crowd
