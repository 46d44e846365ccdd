#include "core/random.hpp"
#include "space/crowd/avoidance.hpp"
#include "space/crowd/sight.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace kith::crowd {
namespace {

TEST(Neighbours, AreTheNearestOnTheSameFloorHoweverTheGridWasFilled) {
    Random random(1, 0, "neighbours");
    const auto anywhere = [&] {
        const double spread_m = random.chance(0.3F) ? 1.5 : 25;
        return Point{random.between(-1, 1) * spread_m, random.below(2) * 3.0,
                     random.between(-1, 1) * spread_m};
    };
    Grid grid(3);
    std::vector<Point> points(1500);
    for (std::uint32_t i = 0; i < points.size(); ++i)
        grid.add(i, anywhere());
    for (std::uint32_t i = 0; i < points.size(); ++i)
        grid.move(i, points[i] = anywhere());
    for (; points.size() > 1200; points.pop_back())
        grid.remove(static_cast<std::uint32_t>(points.size() - 1));

    const SightKernel kernels = sight_kernel(Simd::best);
    for (std::uint32_t body = 0; body < 200; ++body) {
        Sightings sightings{};
        const Look look{body, to_grid(points[body]), {}, 2, 0.6F, 1.8F, 1.8F};
        kernels.look(grid, look, sightings, 0);
        kernels.keep_nearest(sightings, 1);

        std::vector<double> distances;
        for (const Point& point : points)
            if (&point != &points[body] && glm::distance(point, points[body]) < 1.99)
                distances.push_back(glm::distance(point, points[body]));
        std::sort(distances.begin(), distances.end());
        distances.resize(std::min(distances.size(), most_neighbours));
        ASSERT_GE(sightings.count[0], distances.size());
        for (std::size_t i = 0; i < distances.size(); ++i)
            EXPECT_NEAR(glm::distance(points[body_of(sightings.rows[i][0])], points[body]), distances[i],
                        0.01);
    }
}

/// Two bodies, in lanes 0 and 1, that each want to keep their velocity.
Avoidance pair_of(Vec2 offset, const std::array<Vec2, 2>& velocities) {
    Avoidance batch{};
    for (std::size_t lane = 0; lane < 2; ++lane) {
        batch.velocity.set(lane, velocities[lane]);
        batch.wanted.set(lane, velocities[lane]);
        batch.top_speed_m_s[lane] = 5;
        batch.foresight_s[lane] = 2;
        batch.neighbour_count[lane] = 1;
        batch.neighbours[0].offset.set(lane, lane == 0 ? offset : -offset);
        batch.neighbours[0].velocity.set(lane, velocities[1 - lane]);
        batch.neighbours[0].apart_m[lane] = 0.6F;
        batch.neighbours[0].touch_m[lane] = 0.6F;
        batch.neighbours[0].share[lane] = 0.5F;
    }
    return batch;
}

float closest_approach_m(Vec2 offset, Vec2 closing) {
    const float when_s = glm::dot(offset, closing) / std::max(glm::dot(closing, closing), 1e-9F);
    return glm::length(offset - closing * std::clamp(when_s, 0.0F, 2.0F));
}

TEST(Avoiding, ChangesCourseJustEnoughToMissWithinTheForesight) {
    Random random(2, 0, "avoiding");
    const auto any_velocity = [&] { return Vec2{random.between(-1, 1), random.between(-1, 1)}; };
    for (int i = 0; i < 2000; ++i) {
        const Vec2 offset = glm::normalize(any_velocity()) * random.between(1, 2);
        const std::array velocities{any_velocity(), any_velocity()};
        Avoidance batch = pair_of(offset, velocities);
        avoidance_kernel(Simd::best)(batch, 2, {});
        const float unsteered_m = closest_approach_m(offset, velocities[0] - velocities[1]);
        EXPECT_NEAR(closest_approach_m(offset, batch.chosen.at(0) - batch.chosen.at(1)),
                    std::max(unsteered_m, 0.6F), 0.002);
    }
}

TEST(Avoiding, NeverDodgesIntoAWall) {
    Avoidance batch = pair_of({1.5F, -0.1F}, {{{1, 0}, {-1, 0}}});
    batch.wall_count[0] = 1;
    batch.walls[0].toward.set(0, {0, 1});
    avoidance_kernel(Simd::best)(batch, 2, {});
    EXPECT_LT(batch.chosen.at(0).y, 1e-3);
    EXPECT_LT(batch.chosen.at(0).x, 0.9);
}

} // namespace
} // namespace kith::crowd
