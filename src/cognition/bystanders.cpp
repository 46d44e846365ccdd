#include "cognition/bystanders.hpp"

#include <algorithm>

namespace kith::cognition {

Recycled<Bystander> bystanders(const World& world, std::span<const Point> centres, double reach_m) {
    Recycled<Bystander> near;
    for (const auto& [body, owner] : world.crowd->owners_near(centres, reach_m))
        near.push_back({PersonId(owner), world.crowd->location(body).position});
    std::ranges::sort(near, {}, &Bystander::who);
    return near;
}

} // namespace kith::cognition
