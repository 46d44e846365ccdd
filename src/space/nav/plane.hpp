/// Geometry seen from above. "Left" is the side on which `cross` is positive.
#pragma once

#include "core/math.hpp"

#include <algorithm>
#include <cmath>

namespace kith::nav {

inline double cross(Point2 a, Point2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Positive when `point` is left of the line from `from` through `to`.
inline double side_of(Point2 from, Point2 to, Point2 point) {
    return cross(to - from, point - from);
}

inline double squared(Point2 offset) {
    return glm::dot(offset, offset);
}

inline Point2 nearest_on_segment(Point2 from, Point2 to, Point2 point) {
    const Point2 along = to - from;
    const double reached = glm::dot(point - from, along);
    if (reached <= 0)
        return from;
    const double whole = squared(along);
    return reached >= whole ? to : from + along * (reached / whole);
}

inline bool is_finite(Point point) {
    return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

/// The whole number at or below `value`, kept within [low, high] however large it is.
inline int floor_within(double value, int low, int high) {
    return low + static_cast<int>(std::clamp<double>(value, low, high) - low);
}

} // namespace kith::nav
