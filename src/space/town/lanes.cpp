#include "space/town/lanes.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <cmath>

namespace kith::town {
namespace {

constexpr double stretch_m = 5;
constexpr double metres_per_radian_of_bend = 28;

Point2 heading(double radians) {
    return {cosine(radians), sine(radians)};
}

/// A road winds about a straight line from the origin.
struct Road {
    double radians = 0;
    double phase = 0;
    double winding_m = 0;

    double radians_at(double distance_m) const {
        return radians + winding_m * sine(distance_m / metres_per_radian_of_bend + phase) / distance_m;
    }
};

std::vector<Road> draw_roads(const OldTownLayout& layout, Random& random) {
    std::vector<Road> roads;
    const double first = random.unit();
    for (std::uint32_t i = 0; i < layout.roads; ++i)
        roads.push_back({2 * pi * (first + i + random.between(-0.15F, 0.15F)) / layout.roads,
                         2 * pi * random.unit(), layout.winding_m});
    return roads;
}

Lane lane_along(const Road& road, double width_m, Point2 rim, double reach_m) {
    Lane lane{Lane::Role::road, width_m};
    const double start_m = std::min(rim.x, rim.y);
    for (int step = 0; start_m + (step - 2) * stretch_m < reach_m; ++step) {
        const double distance_m = start_m + step * stretch_m;
        const Point2 point = heading(road.radians_at(distance_m)) * distance_m;
        if (std::abs(point.x) <= rim.x && std::abs(point.y) <= rim.y)
            lane.points.clear();
        lane.points.push_back(point);
    }
    return lane;
}

} // namespace

Plot Lane::stretch(std::size_t first) const {
    const Point2 along = points[first + 1] - points[first];
    return {points[first] + along / 2.0, {width_m, glm::length(along)}, glm::normalize(along)};
}

std::vector<Lane> lay_lanes(const OldTownLayout& layout, Point2 centre_size, double reach_m,
                            std::uint64_t seed) {
    Random random(seed, 0, "lay lanes");
    const Point2 rim = (centre_size + layout.lane_width_m) / 2.0;
    std::vector<Lane> lanes{{Lane::Role::rim, layout.lane_width_m, rectangle(-rim, rim)}};
    lanes[0].points.push_back(-rim);

    std::vector<Road> roads = draw_roads(layout, random);
    for (const Road& road : roads)
        lanes.push_back(lane_along(road, layout.road_width_m, rim, reach_m));
    roads.push_back(roads.front());
    roads.back().radians += 2 * pi;

    // Every circle has the same dents, which keeps room for two rows of buildings between one and the next.
    const double oval = 2 * pi * random.unit();
    const double dents = 2 * pi * random.unit();
    const auto stray_m = [&](double radians) {
        return layout.winding_m * (0.6 * sine(2 * radians + oval) + 0.4 * sine(5 * radians + dents));
    };
    for (int circle = 1; glm::length(rim) + (circle - 0.5) * layout.lane_spacing_m < reach_m; ++circle) {
        const double radius_m = glm::length(rim) + circle * layout.lane_spacing_m;
        const auto crossing = [&](const Road& road) {
            return road.radians_at(radius_m + stray_m(road.radians));
        };
        for (std::size_t i = 0; i + 1 < roads.size(); ++i) {
            const double from = crossing(roads[i]);
            const double turn = crossing(roads[i + 1]) - from;
            const int steps = std::max(1, static_cast<int>(turn * radius_m / stretch_m));
            Lane& lane = lanes.emplace_back(Lane{Lane::Role::circle, layout.lane_width_m});
            for (int step = 0; step <= steps; ++step) {
                const double radians = from + turn * step / steps;
                lane.points.push_back(heading(radians) * (radius_m + stray_m(radians)));
            }
        }
    }
    return lanes;
}

void pave_lane(Site& site, const Lane& lane, std::size_t first, std::size_t end) {
    const auto half_width_at = [&](std::size_t point) {
        const Point2 before = lane.stretch(std::max<std::size_t>(point, 1) - 1).right();
        const Point2 after = lane.stretch(std::min(point, lane.points.size() - 2)).right();
        return glm::normalize(before + after) * lane.width_m / 2.0;
    };
    for (std::size_t i = first; i < end; ++i)
        site.pave({lane.points[i] - half_width_at(i), lane.points[i] + half_width_at(i),
                   lane.points[i + 1] + half_width_at(i + 1), lane.points[i + 1] - half_width_at(i + 1)});
}

} // namespace kith::town
