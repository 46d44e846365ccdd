#include "stage.hpp"
#include "support/threads.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <set>

namespace kith::test {
namespace {

/// Enough bodies for several chunks a turn, with walls, a door, a heap, two profiles, and rows used again.
std::uint64_t hash_of_a_scrum(const Ground& ground, const Setup& setup) {
    Stage stage(ground, setup);
    stage.watches_distances = false;
    Random random(7, 0, "scrum");
    for (std::uint32_t i = 0; i < 900; ++i) {
        stage.add(i < 70 ? Point(3, 0, 3) : ground.random_point(random).position, i % 50 == 0 ? 1 : 0);
        if (i % 7 != 0)
            stage.walk(i, {.goal = ground.random_point(random).position});
    }
    for (std::uint32_t i = 0; i < 30; ++i) {
        stage.run(0.1);
        stage.remove(i * 20);
        stage.send({-2, 0, 0}, {.goal = {5, 0, 0}});
    }
    return stage.hash();
}

class Repeating : public testing::Test {
protected:
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

    const Ground ground{two_rooms(1.2, 0.3), {{}, {.radius_m = 0.45F}}};
};

TEST_F(Repeating, GivesTheSameStateOnAnyNumberOfThreads) {
    const std::uint64_t alone = hash_of_a_scrum(ground, {});
    for (const int count : {1, 2, 8})
        EXPECT_EQ(hash_of_a_scrum(ground, {.jobs = threads(count)}), alone) << count;
}

TEST_F(Repeating, GivesTheSameStateAtEveryVectorWidth) {
    const std::uint64_t scalar = hash_of_a_scrum(ground, {.simd = Simd::scalar});
    EXPECT_EQ(simd_name(Simd::scalar), "scalar");
    std::set<std::string_view> tried;
    for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
        hwy::SetSupportedTargetsForTest(targets);
        if (tried.insert(simd_name(Simd::best)).second) {
            EXPECT_EQ(hash_of_a_scrum(ground, {}), scalar) << simd_name(Simd::best);
        }
    }
    RecordProperty("instruction_sets", static_cast<int>(tried.size()));
}

TEST(FarAway, PatchesKilometresApartAndFarFromTheOriginEachKeepTheirDistance) {
    // A power of two apart, so that the patches share cells of the grid.
    const std::array<Point, 2> centres{{{-100'000, 0, 100'000}, {-100'000 + 2048, 0, 100'000}}};
    Level level;
    for (const Point& centre : centres)
        add_floor(level, from_above(centre) - 8.0, from_above(centre) + 8.0);
    const Ground ground(level);
    Stage stage(ground);
    for (const Point& centre : centres) {
        for (int i = 0; i < 12; ++i) {
            const Point out = Point(cosine(i * pi / 6), 0, sine(i * pi / 6)) * 6.0;
            stage.send(centre + out, {.goal = centre - out});
        }
    }
    EXPECT_TRUE(stage.finish_walks(20));
    EXPECT_EQ(stage.count(WalkResult::arrived), 24);
    EXPECT_GT(stage.closest_m, 0.55);
}

} // namespace
} // namespace kith::test
