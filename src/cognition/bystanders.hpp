/// Those with a body who are near any of a few points, found in one pass over the crowd.
#pragma once

#include "world/state/world.hpp"

namespace kith::cognition {

struct Bystander {
    PersonId who;
    Point position{};
};

/// In order of person.
Recycled<Bystander> bystanders(const World& world, std::span<const Point> centres, double reach_m);

} // namespace kith::cognition
