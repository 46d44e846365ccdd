/// Directions and paths, seen from above.
#pragma once

#include "core/math.hpp"

#include <glm/geometric.hpp>

#include <span>

namespace kith::squad {

inline Vec2 right_of(Vec2 front) {
    return {-front.y, front.x};
}

/// Clockwise.
Vec2 turned(Vec2 front, double degrees);
/// Of length 1, or `otherwise` where one point is over the other.
Vec2 direction(const Point& from, const Point& to, Vec2 otherwise = {0, -1});

inline Point moved(const Point& point, Vec2 by) {
    return point + Point(by.x, 0, by.y);
}

inline Point raised(const Point& point, double by_m) {
    return point + Point(0, by_m, 0);
}

inline float apart(const Point& one, const Point& other) {
    return static_cast<float>(glm::distance(one, other));
}

bool is_among(std::span<const Point> points, const Point& point, float within_m);

/// Whether a direction lies within an arc about another. Both are of length 1.
bool is_within(Vec2 way, Vec2 middle, float arc_degrees);

float length_of(std::span<const Point> path);

struct Waypoint {
    Point at{};
    Vec2 heading{};
};

/// It keeps to the path's ends. A path of one point has the heading `otherwise`.
Waypoint along(std::span<const Point> path, float distance_m, Vec2 otherwise);

} // namespace kith::squad
