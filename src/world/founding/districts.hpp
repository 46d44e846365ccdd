/// A great city cut into squares, so that a workplace hires from those round it. Otherwise commutes would
/// grow with the city's width, and its middle would fill with people passing through.
#pragma once

#include "core/random.hpp"
#include "world/state/world.hpp"

namespace kith {

class Districts {
public:
    /// Up to 150,000 people there is only one.
    explicit Districts(const World& world);

    std::size_t count() const { return static_cast<std::size_t>(side_) * side_; }
    std::size_t at(const Point& point) const;
    /// Any within so many of the point's own. With only one, nothing is drawn.
    std::size_t any_around(const Point& point, int reach, Random& random) const;

private:
    glm::ivec2 cell_of(const Point& point) const;

    int side_ = 1;
    Point2 low_{};
    Point2 size_m_{1, 1};
};

} // namespace kith
