#include "world/founding/districts.hpp"

#include <cmath>

namespace kith {

Districts::Districts(const World& world) {
    // About this many live in a district and the eight round it.
    constexpr double labour_market = 100'000;
    const double markets = static_cast<double>(world.people.size()) / labour_market;
    if (markets <= 1.5)
        return;
    side_ = static_cast<int>(std::ceil(3 * std::sqrt(markets)));
    Point2 high = low_ = from_above(world.places[world.people.persons[0].home].position);
    for (const Person& person : world.people.persons) {
        low_ = glm::min(low_, from_above(world.places[person.home].position));
        high = glm::max(high, from_above(world.places[person.home].position));
    }
    size_m_ = glm::max((high - low_) / static_cast<double>(side_), 1.0);
}

glm::ivec2 Districts::cell_of(const Point& point) const {
    return {glm::clamp((from_above(point) - low_) / size_m_, 0.0, side_ - 1.0)};
}

std::size_t Districts::at(const Point& point) const {
    const glm::ivec2 cell = cell_of(point);
    return static_cast<std::size_t>(cell.y) * side_ + cell.x;
}

std::size_t Districts::any_around(const Point& point, int reach, Random& random) const {
    if (side_ == 1)
        return 0;
    const auto any_near = [&](int own) {
        const int first = std::max(own - reach, 0);
        return first + random.below(std::min(own + reach, side_ - 1) - first + 1);
    };
    const glm::ivec2 cell = cell_of(point);
    const std::size_t row = any_near(cell.y);
    return row * side_ + any_near(cell.x);
}

} // namespace kith
