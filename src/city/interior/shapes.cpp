#include "city/interior/shapes.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::interior {

Edge edge_of(const Shape& shape, std::size_t index) {
    const Point2 way = shape[(index + 1) % shape.size()].at - shape[index].at;
    const double length_m = glm::length(way);
    return {shape[index].at, length_m > 0 ? way / length_m : Point2(1, 0), length_m, shape[index].line};
}

double signed_area(const Shape& shape) {
    double twice = 0;
    for (std::size_t i = 2; i < shape.size(); ++i)
        twice += turn(shape[i - 1].at - shape[0].at, shape[i].at - shape[0].at);
    return twice / 2;
}

bool contains(const Shape& shape, Point2 point) {
    bool is_inside = false;
    for (std::size_t i = 0, last = shape.size() - 1; i < shape.size(); last = i++) {
        const Point2 from = shape[last].at;
        const Point2 to = shape[i].at;
        is_inside ^=
            (from.y > point.y) != (to.y > point.y) && (turn(to - from, point - from) > 0) == (to.y > from.y);
    }
    return is_inside;
}

Span extent_of(const Shape& shape, Point2 axis) {
    Span span{glm::dot(shape.front().at, axis), glm::dot(shape.front().at, axis)};
    for (const Corner& corner : shape)
        span = {std::min(span.low, glm::dot(corner.at, axis)),
                std::max(span.high, glm::dot(corner.at, axis))};
    return span;
}

Point2 axis_of(const Shape& shape) {
    constexpr double square_enough = 0.05;
    std::vector<Edge> edges;
    edges.reserve(shape.size());
    for (std::size_t i = 0; i < shape.size(); ++i)
        edges.push_back(edge_of(shape, i));
    const Point2 axis = std::ranges::max_element(edges, {}, [&](const Edge& edge) {
                            double support_m = edge.length_m;
                            for (const Edge& other : edges)
                                if (std::abs(glm::dot(edge.along, other.along) *
                                             turn(edge.along, other.along)) < square_enough)
                                    support_m += other.length_m;
                            return support_m;
                        })->along;
    return extent_of(shape, axis).length() >= extent_of(shape, left_of(axis)).length() ? axis : left_of(axis);
}

std::array<std::vector<Shape>, 2> cut(const Shape& shape, Point2 axis, double offset, Line line) {
    // The line keeps clear of corners, so that each edge plainly crosses it or does not.
    constexpr double clear_m = 0.002;
    const auto height_of = [&](const Corner& corner) { return glm::dot(corner.at, axis) - offset; };
    while (std::ranges::any_of(shape,
                               [&](const Corner& corner) { return std::abs(height_of(corner)) < clear_m; }))
        offset += clear_m;

    // Each crossing is two corners: the end of the edge that comes in, and then the start of the one that
    // goes on.
    Shape corners;
    std::vector<bool> are_above;
    std::array<std::vector<std::pair<double, std::size_t>>, 2> crossings; // Upwards, and downwards.
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const Corner& to = shape[(i + 1) % shape.size()];
        const double from_m = height_of(shape[i]);
        const double to_m = height_of(to);
        corners.push_back(shape[i]);
        are_above.push_back(from_m > 0);
        if ((from_m > 0) == (to_m > 0))
            continue;
        const Point2 at = glm::mix(shape[i].at, to.at, from_m / (from_m - to_m));
        crossings[from_m > 0].emplace_back(turn(axis, at), corners.size());
        corners.insert(corners.end(), {{at, line}, {at, shape[i].line}});
        are_above.insert(are_above.end(), {from_m > 0, to_m > 0});
    }
    std::vector<std::size_t> next(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        next[i] = (i + 1) % corners.size();
    std::ranges::sort(crossings[0]);
    std::ranges::sort(crossings[1]);
    for (std::size_t i = 0; i < crossings[0].size(); ++i) {
        next[crossings[0][i].second] = crossings[1][i].second + 1;
        next[crossings[1][i].second] = crossings[0][i].second + 1;
    }

    std::array<std::vector<Shape>, 2> sides;
    std::vector<bool> are_taken(corners.size());
    for (std::size_t first = 0; first < corners.size(); ++first) {
        Shape piece;
        for (std::size_t i = first; !are_taken[i]; i = next[i]) {
            are_taken[i] = true;
            piece.push_back(corners[i]);
        }
        if (signed_area(piece) > 0)
            sides[are_above[first]].push_back(std::move(piece));
    }
    return sides;
}

double Slab::distance_to(Point2 point) const {
    const Point2 within(turn(front, point - centre), glm::dot(front, point - centre));
    return glm::length(glm::max(glm::abs(within) - half, 0.0));
}

double Slab::reach(Point2 axis) const {
    return half.x * std::abs(turn(front, axis)) + half.y * std::abs(glm::dot(front, axis));
}

bool overlap(const Slab& one, const Slab& other) {
    constexpr double touching_m = 1e-4;
    const Point2 apart = other.centre - one.centre;
    for (const Point2 axis : {one.front, left_of(one.front), other.front, left_of(other.front)})
        if (std::abs(glm::dot(apart, axis)) > one.reach(axis) + other.reach(axis) - touching_m)
            return false;
    return true;
}

} // namespace kith::interior
