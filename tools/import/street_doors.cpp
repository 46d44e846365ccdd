#include "import/street_doors.hpp"

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

constexpr double clearance_m = 0.6; ///< Half the narrowest gap that counts as a way through.
constexpr double doorstep_m = 1;
constexpr double forecourt_m = 3; ///< A door with this much room before it can take a queue.
constexpr double door_spacing_m = 2;
constexpr double farthest_street_m = 25;
constexpr double index_cell_m = 50;

} // namespace

Streets::Streets(const Box& ground, const Region& solids, const std::vector<Outline>& centre_lines)
    : obstacle_index_(index_cell_m), segment_index_(index_cell_m) {
    for (Outline& ring : difference({rectangle(ground.low, ground.high)}, grown(solids, clearance_m))) {
        if (signed_area(ring) < 0) {
            obstacle_index_.add(Box::around(ring));
            obstacles_.push_back(std::move(ring));
        } else if (signed_area(ring) > signed_area(boundary_)) {
            boundary_ = std::move(ring);
        }
    }
    for (const Outline& line : centre_lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            segments_.push_back({line[i - 1], line[i]});
            segment_index_.add(Box::around(segments_.back()));
        }
    }
}

bool Streets::holds(Point2 point) const {
    const std::vector<std::uint32_t> near = obstacle_index_.holding(point);
    return std::none_of(near.begin(), near.end(),
                        [&](std::uint32_t i) { return contains(obstacles_[i], point); }) &&
           contains(boundary_, point);
}

double Streets::distance_to_centre_line(Point2 point) const {
    double nearest_m = farthest_street_m;
    for (const std::uint32_t i : segment_index_.meeting(Box{point, point}.padded(farthest_street_m)))
        nearest_m = std::min(
            nearest_m, glm::distance(point, nearest_on_segment(point, segments_[i][0], segments_[i][1])));
    return nearest_m;
}

std::vector<Point2> Streets::doorsteps(const Region& footprint) const {
    constexpr double most_per_wall = 50;
    std::vector<std::pair<double, Point2>> costed;
    for (const Outline& ring : footprint) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point2 wall = ring[(i + 1) % ring.size()] - ring[i];
            const double length_m = glm::length(wall);
            const Point2 outward = Point2(wall.y, -wall.x) / length_m;
            const int count = static_cast<int>(std::clamp(length_m / door_spacing_m, 1.0, most_per_wall));
            for (int step = 0; step < count && length_m > 0; ++step) {
                const double share = (step + 0.5) / count;
                const Point2 on_wall = ring[i] + wall * share;
                const Point2 doorstep = on_wall + outward * doorstep_m;
                if (!holds(doorstep))
                    continue;
                const double from_corner_m = length_m * std::min(share, 1 - share);
                const double cramped = holds(on_wall + outward * forecourt_m) ? 0 : farthest_street_m;
                costed.emplace_back(distance_to_centre_line(doorstep) + cramped - std::sqrt(from_corner_m),
                                    doorstep);
            }
        }
    }
    std::stable_sort(costed.begin(), costed.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Point2> points(costed.size());
    std::transform(costed.begin(), costed.end(), points.begin(),
                   [](const auto& entry) { return entry.second; });
    return points;
}

std::optional<Point2> Streets::point_in(const Region& area) const {
    const Region inner = grown(area, -clearance_m);
    for (const Point2& point : points_from_middle(Box::around(inner)))
        if (covers(inner, point) && holds(point))
            return point;
    return std::nullopt;
}

} // namespace kith::importing
