/// Levels and checks that the navigation tests share.
#pragma once

#include "core/random.hpp"
#include "space/nav/router.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace kith::test {

inline std::unique_ptr<NavMesh> mesh_of(const Level& level, const AgentProfile& profile = {},
                                        const BakeOptions& options = {}, const Jobs& jobs = {}) {
    Diagnostics diagnostics;
    auto mesh = NavMesh::bake(level, profile, options, jobs, diagnostics);
    if (!mesh)
        throw std::runtime_error(diagnostics.error_lines());
    return mesh;
}

inline RouteMap map_of(const Level& level, const AgentProfile& profile = {}, const Jobs& jobs = {}) {
    return {mesh_of(level, profile, {}, jobs), jobs};
}

inline Level field(double width_m, double depth_m) {
    Level level;
    add_floor(level, {0, 0}, {width_m, depth_m});
    return level;
}

inline void add_wall(Level& level, Point2 low, Point2 high) {
    level.blocks.push_back({rectangle(low, high)});
}

/// Rises along x, from `low_m` to `high_m`.
inline void add_ramp(Level& level, Point2 low, Point2 high, double low_m, double high_m) {
    add_floor(level, low, high, low_m);
    level.vertices.end()[-3].y = level.vertices.end()[-2].y = high_m;
}

/// Buildings at all angles, one to each plot of 20 m.
inline Level village(int plots) {
    Level level = field(plots * 20, plots * 20);
    for (int plot = 0; plot < plots * plots; ++plot) {
        Random random(1, plot, "village");
        const Point2 centre = Point2(plot % plots, plot / plots) * 20.0 + 10.0;
        const double angle = random.between(0, 3);
        const Point2 along = Point2(cosine(angle), sine(angle)) * double{random.between(3, 8)};
        const Point2 across = Point2(-sine(angle), cosine(angle)) * double{random.between(3, 6)};
        level.blocks.push_back({{centre - along - across, centre + along - across, centre + along + across,
                                 centre - along + across}});
    }
    return level;
}

/// Floors of 20 m by 10 m, 3 m apart, joined by flights of stairs that stand beside them.
inline Level tower(int storeys) {
    Level level;
    for (int storey = 0; storey < storeys; ++storey) {
        const double floor_m = 3.0 * storey;
        add_floor(level, {0, 0}, {20, 10}, floor_m);
        add_floor(level, {0, 10}, {2, 13}, floor_m);
        add_floor(level, {6.5, 10}, {9, 13}, floor_m);
        for (int step = 0; step < 15 && storey + 1 < storeys; ++step)
            add_floor(level, {2 + 0.3 * step, 11}, {2.3 + 0.3 * step, 13}, floor_m + 0.2 * (step + 1));
    }
    return level;
}

inline IslandId largest_island(const NavMesh& mesh) {
    const std::span<const double> areas = mesh.island_areas_m2();
    return IslandId(std::max_element(areas.begin(), areas.end()) - areas.begin());
}

inline std::vector<NavPoint> random_points(const NavMesh& mesh, std::size_t count) {
    std::vector<NavPoint> points;
    for (std::size_t i = 0; i < count; ++i)
        points.push_back(mesh.random_point(largest_island(mesh), i));
    return points;
}

inline bool is_walkable(const NavMesh& mesh, const Route& route) {
    for (std::size_t i = 1; i < route.points.size(); ++i)
        if (!mesh.is_clear(route.points[i - 1], route.points[i]))
            return false;
    return route.points.size() >= 2;
}

inline bool is_on_mesh(const NavMesh& mesh, const NavPoint& point) {
    return mesh.holds(point.polygon) && mesh.nearest(point.position, 0.1, mesh.island_of(point.polygon));
}

} // namespace kith::test
