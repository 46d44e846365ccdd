#include "cognition/bystanders.hpp"

#include <algorithm>

namespace kith::cognition {

std::vector<Bystander> bystanders(const World& world, std::span<const OwnedBody> bodies,
                                  std::span<const Point> centres, double reach_m) {
    // Sorted along x, so that each body is measured against only the centres in its own strip.
    std::vector<Point> strip(centres.begin(), centres.end());
    std::ranges::sort(strip, {}, &Point::x);
    const auto is_near = [&](const Point& position) {
        for (auto centre = std::ranges::lower_bound(strip, position.x - reach_m, {}, &Point::x);
             centre != strip.end() && centre->x <= position.x + reach_m; ++centre)
            if (glm::dot(position - *centre, position - *centre) <= reach_m * reach_m)
                return true;
        return false;
    };
    std::vector<Bystander> near;
    for (const auto& [body, owner] : bodies)
        if (const Point position = world.crowd->location(body).position; is_near(position))
            near.push_back({PersonId(owner), position});
    std::ranges::sort(near, {}, &Bystander::who);
    return near;
}

} // namespace kith::cognition
