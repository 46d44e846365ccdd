#include "squad/bearings.hpp"

#include <algorithm>

namespace kith::squad {

Vec2 turned(Vec2 front, double degrees) {
    const double radians = degrees * pi / 180;
    return front * static_cast<float>(cosine(radians)) + right_of(front) * static_cast<float>(sine(radians));
}

Vec2 direction(const Point& from, const Point& to, Vec2 otherwise) {
    constexpr double least_m = 0.01;
    const Point2 way = from_above(to - from);
    const double length_m = glm::length(way);
    return length_m > least_m ? Vec2(way / length_m) : otherwise;
}

bool is_among(std::span<const Point> points, const Point& point, float within_m) {
    return std::ranges::any_of(points, [&](const Point& other) { return apart(other, point) < within_m; });
}

bool is_within(Vec2 way, Vec2 middle, float arc_degrees) {
    return arc_degrees >= 360 || glm::dot(way, middle) >= cosine(arc_degrees * pi / 360);
}

float length_of(std::span<const Point> path) {
    float length_m = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length_m += apart(path[i - 1], path[i]);
    return length_m;
}

Waypoint along(std::span<const Point> path, float distance_m, Vec2 otherwise) {
    Waypoint reached{path.front(), otherwise};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const float leg_m = apart(path[i - 1], path[i]);
        reached = {path[i], direction(path[i - 1], path[i], reached.heading)};
        if (distance_m < leg_m) {
            const double share = distance_m > 0 ? distance_m / leg_m : 0;
            return {path[i - 1] + (path[i] - path[i - 1]) * share, reached.heading};
        }
        distance_m -= leg_m;
    }
    return reached;
}

} // namespace kith::squad
