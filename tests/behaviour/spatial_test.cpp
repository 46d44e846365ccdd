#include "decide/behaviour/spatial.hpp"

#include "content/bind.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace kith::behaviour::test {
namespace {

/// The asker is at the origin and the enemy at x = 10. An endless wall stands at x = -3, with a gate far off,
/// and there is no ground beyond z = 8.
class Yard final : public Terrain {
    static constexpr double wall_x = -3;

    std::optional<Point> point_named(std::string_view name) const override {
        return name == "lost" ? std::nullopt : std::optional(Point(name.empty() ? 0 : 10, 0, 0));
    }
    std::optional<Point> ground_near(const Point& point) const override {
        return point.z > 8 ? std::nullopt : std::optional(point);
    }
    std::optional<Point> cover_near(const Point& point, double reach_m) const override {
        return std::abs(point.x - wall_x) <= reach_m ? std::optional(Point(wall_x, 0, point.z))
                                                     : std::nullopt;
    }
    std::vector<Candidate> things_near(const Point&, const QuerySpec&) const override {
        return {{{7, 0, 0}, 1}, {{-4, 0, 0}, 2}, {{5, 0, 0}, 3}};
    }
    bool is_in_sight(const Point& from, const Point& to) const override {
        return (from.x < wall_x) == (to.x < wall_x);
    }
    std::optional<double> walk_m(const Point& from, const Point& to) const override {
        return glm::distance(from, to) + (is_in_sight(from, to) ? 0 : 100);
    }
    float threat_at(const Point& point) const override { return static_cast<float>(point.z); }
};

struct Survey {
    explicit Survey(std::string_view yaml, std::uint64_t seed = 1) {
        Diagnostics diagnostics;
        QuerySpec query;
        bind_node(parse_yaml(yaml, "query.yaml", diagnostics), query, "the query", diagnostics);
        EXPECT_EQ(diagnostics.error_lines(), "");
        points = run_query(query, Yard(), Random(seed, 0, "query"), work);
    }

    std::ptrdiff_t passed() const { return std::ranges::count(points, "", &Candidate::refused_by); }
    bool is_best(const Point& point) const {
        return passed() > 0 && glm::distance(points.front().position, point) < 0.01;
    }

    std::vector<Candidate> points;
    std::uint32_t work = 0;
};

TEST(Query, GeneratesPointsOnlyWhereThereIsGround) {
    EXPECT_EQ(Survey("{generate: ring, radius: 5, count: 8}").passed(), 8);
    EXPECT_EQ(Survey("{generate: ring, radius: 10, count: 4}").passed(), 3);
    EXPECT_EQ(Survey("{generate: grid, radius: 3, count: 10}").passed(), 9);
    EXPECT_TRUE(Survey("{generate: grid, around: enemy, count: 1}").is_best({10, 0, 0}));
    EXPECT_TRUE(Survey("{generate: ring, around: lost}").points.empty());
}

TEST(Query, FindsEachPieceOfCoverOnce) {
    const Survey cover("{generate: cover, radius: 4, count: 16}");
    EXPECT_EQ(cover.passed(), 4);
    EXPECT_EQ(cover.points.front().position.x, -3);
}

TEST(Query, KeepsTheNearestObjects) {
    const Survey objects("{generate: objects, count: 2}");
    ASSERT_EQ(objects.passed(), 2);
    EXPECT_EQ(objects.points[0].object, 2);
    EXPECT_EQ(objects.points[1].object, 3);
}

TEST(Query, FiltersAndScoresByEachMeasure) {
    const auto ring = [](const std::string& test) {
        return Survey("{generate: ring, radius: 5, count: 4, tests: {t: " + test + "}}");
    };
    EXPECT_TRUE(ring("{measure: distance, from: enemy, score: [[0, 0], [20, 1]]}").is_best({-5, 0, 0}));
    EXPECT_TRUE(ring("{measure: visible, from: enemy, max: 0}").is_best({-5, 0, 0}));
    EXPECT_TRUE(ring("{measure: threat, score: [[-5, 1], [5, 0]]}").is_best({0, 0, -5}));
    EXPECT_EQ(ring("{measure: path, max: 50}").passed(), 3);
    EXPECT_EQ(ring("{measure: distance, from: lost}").passed(), 0);
}

TEST(Query, MeasuresTheAngleRoundAPointFromTheAsker) {
    const auto flank = [](const std::string& range) {
        return Survey(
            "{generate: ring, around: enemy, radius: 5, count: 4, tests: {t: {measure: angle, from: enemy, " +
            range + "}}}");
    };
    EXPECT_TRUE(flank("max: 0").is_best({5, 0, 0}));
    EXPECT_TRUE(flank("min: 180").is_best({15, 0, 0}));
    EXPECT_EQ(flank("min: 90, max: 90").passed(), 2);
}

TEST(Query, SearchesNoPathToAPointThatACheaperTestRefuses) {
    const Survey survey("{generate: ring, radius: 5, count: 4, tests: {walk: path, near: {measure: distance, "
                        "from: enemy, max: 6}}}");
    EXPECT_EQ(survey.work, 4 + 50);
    EXPECT_EQ(survey.points.back().refused_by, "near");
}

TEST(Query, TakesItsWhimsFromItsSeed) {
    const auto best = [](std::uint64_t seed) {
        return Survey("{generate: ring, radius: 7, count: 99, tests: {whim: {measure: random, score: [[0, "
                      "0], [1, 1]]}}}",
                      seed)
            .points.front()
            .position;
    };
    EXPECT_TRUE(best(1) == best(1));
    EXPECT_FALSE(best(1) == best(2));
}

} // namespace
} // namespace kith::behaviour::test
