/// The plane geometry of floor plans: polygons that remember which wall each edge lies on, and rectangles at
/// any angle.
#pragma once

#include "core/math.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace kith::interior {

/// Edges on the same line from opposite sides are the two faces of one wall.
using Line = std::uint32_t;
constexpr Line street_wall = 0;
constexpr Line yard_wall = 1;
constexpr Line first_inner_wall = 2;

struct Corner {
    Point2 at{};
    Line line = street_wall; ///< Of the edge that leaves it.
};

/// Its inside is to the `left_of` each edge.
using Shape = std::vector<Corner>;

inline Point2 left_of(Point2 direction) {
    return {-direction.y, direction.x};
}

/// Above zero if the second points to the left of the first.
inline double turn(Point2 first, Point2 second) {
    return first.x * second.y - first.y * second.x;
}

struct Edge {
    Point2 from{};
    Point2 along{};
    double length_m = 0;
    Line line = street_wall;

    bool is_outer() const { return line < first_inner_wall; }
    Point2 inward() const { return left_of(along); }
    Point2 at(double distance_m, double inside_m = 0) const {
        return from + along * distance_m + inward() * inside_m;
    }
    double distance_along(Point2 point) const { return glm::dot(point - from, along); }
};

Edge edge_of(const Shape& shape, std::size_t index);
double signed_area(const Shape& shape);
bool contains(const Shape& shape, Point2 point);

struct Span {
    double low = 0;
    double high = 0;

    double length() const { return high - low; }
};

Span extent_of(const Shape& shape, Point2 axis);
/// The way that most of its walls run or cross, and of those two the longer.
Point2 axis_of(const Shape& shape);

/// The pieces that lie below `offset` along `axis`, and those that lie above. Their new edges are on `line`.
std::array<std::vector<Shape>, 2> cut(const Shape& shape, Point2 axis, double offset, Line line);

struct Slab {
    Point2 centre{};
    Point2 front{0, 1};
    Point2 half{}; ///< Of its width and its depth.

    Point2 at(double aside_m, double ahead_m) const {
        return centre + left_of(front) * aside_m + front * ahead_m;
    }
    /// The floor in front of it.
    Slab apron(double depth_m) const { return {at(0, half.y + depth_m / 2), front, {half.x, depth_m / 2}}; }
    double distance_to(Point2 point) const;
    /// Half of its extent along a direction.
    double reach(Point2 axis) const;
};

/// Slabs that only touch do not.
bool overlap(const Slab& one, const Slab& other);

} // namespace kith::interior
