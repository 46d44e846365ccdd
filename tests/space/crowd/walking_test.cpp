#include "stage.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace kith::test {
namespace {

Level two_islands() {
    Level level;
    add_floor(level, {0, 0}, {10, 10});
    add_floor(level, {14, 0}, {24, 10});
    return level;
}

Level zigzag() {
    return drawn({"...#.......#...", //
                  "...#..###..#...", //
                  "...#..#....#...", //
                  "......#.####...", //
                  "...#..#........"});
}

TEST(Walking, TakesAboutLengthOverSpeedWhenAlone) {
    const Ground ground(zigzag());
    for (const float speed_m_s : {0.5F, 1.35F, 3.0F}) {
        Stage stage(ground);
        const Point start{1, 0, 1};
        const Point goal{13.5, 0, 0.5};
        stage.send(start, {.goal = goal, .speed_m_s = speed_m_s});
        ASSERT_TRUE(stage.finish_walks(100));
        const double expected_s = ground.maps()[0]->find(start, goal).length_m / speed_m_s;
        EXPECT_NEAR(stage.now_s(), expected_s, 0.1 * expected_s + 0.7);
        EXPECT_EQ(stage.count(WalkResult::arrived), 1);
        EXPECT_LT(glm::distance(from_above(stage.position(0)), from_above(goal)), 0.1);
        EXPECT_LT(stage.longest_step_m, std::max(speed_m_s, 0.9F) * 0.101);
    }
}

TEST(Walking, ArrivesAtOnceWhereItStands) {
    const Ground ground(open_floor(10));
    Stage stage(ground);
    stage.send({1, 0, 1}, {.goal = {1, 0, 1}});
    ASSERT_TRUE(stage.finish_walks(0.2));
    EXPECT_EQ(stage.count(WalkResult::arrived), 1);
}

TEST(Walking, GoesAsNearAsItCanToAGoalThatIsCutOff) {
    const Ground ground(two_islands());
    Stage stage(ground);
    stage.send({2, 0, 5}, {.goal = {20, 0, 5}});
    ASSERT_TRUE(stage.finish_walks(20));
    EXPECT_EQ(stage.count(WalkResult::partial), 1);
    EXPECT_NEAR(stage.position(0).x, 9.7, 0.3);

    const Point edge = stage.position(0);
    stage.walk(0, {.goal = {20, 0, 5}});
    ASSERT_TRUE(stage.finish_walks(1));
    EXPECT_EQ(stage.count(WalkResult::unreachable), 1);
    EXPECT_EQ(stage.position(0), edge);
}

TEST(Walking, StaysPutWhenTheSearchRunsOutOfBudget) {
    const Ground ground(zigzag());
    Stage stage(ground, {.routes = {.most_work = 1}});
    stage.send({1, 0, 1}, {.goal = {13, 0, 1}});
    ASSERT_TRUE(stage.finish_walks(1));
    EXPECT_EQ(stage.count(WalkResult::out_of_budget), 1);
    EXPECT_EQ(stage.longest_step_m, 0);
}

TEST(Walking, SurvivesOrdersThatAreNotNumbers) {
    constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
    const Ground ground(open_floor(10));
    Stage stage(ground);
    stage.send({0, 0, 0}, {.goal = Point(not_a_number)});
    stage.send({2, 0, 0}, {.goal = {2, 0, 4}, .speed_m_s = not_a_number, .within_m = not_a_number});
    stage.send({4, 0, 0}, {.goal = {4, 0, 4}, .speed_m_s = std::numeric_limits<float>::infinity()});
    stage.run(5);
    EXPECT_EQ(stage.people[0].result, WalkResult::unreachable);
    EXPECT_EQ(from_above(stage.position(1)), Point2(2, 0));
    EXPECT_EQ(stage.people[2].result, WalkResult::arrived);
}

TEST(Walking, SaysNothingOfAWalkThatIsReplacedOrStopped) {
    const Ground ground(open_floor(20));
    Stage stage(ground);
    for (const double z : {-6, -2, 2, 6})
        stage.send({-5, 0, z}, {.goal = {0, 0, z}});
    EXPECT_FALSE(stage.crowd.remaining_m(stage.people[0].body));
    stage.run(1);
    EXPECT_NEAR(stage.crowd.remaining_m(stage.people[0].body).value_or(0), 3.8, 0.2);

    stage.walk(0, {.goal = {-8, 0, -6}});
    stage.crowd.stand(stage.people[1].body);
    stage.crowd.rest(stage.people[2].body);
    stage.remove(3);
    stage.run(10);
    EXPECT_EQ(stage.count(WalkResult::arrived), 1);
    EXPECT_NEAR(stage.position(0).x, -8, 0.1);
    EXPECT_LT(stage.position(1).x, -3.5);
    EXPECT_TRUE(stage.crowd.is_idle());
}

TEST(Walking, IgnoresOrdersToARemovedBody) {
    const Ground ground(open_floor(10));
    Stage stage(ground);
    const BodyId removed = stage.people[stage.add({0, 0, 0})].body;
    stage.remove(0);
    const std::uint64_t hash = stage.hash();
    for (const BodyId body : {removed, BodyId()}) {
        stage.crowd.walk(body, {.goal = {1, 0, 1}});
        stage.crowd.set_speed(body, 2);
        stage.crowd.stand(body);
        stage.crowd.rest(body);
        stage.crowd.remove(body);
    }
    EXPECT_EQ(stage.hash(), hash);
}

TEST(Walking, ChangesPaceOnTheWayAndIsNotStuckWhileToldToWait) {
    const Ground ground(open_floor(20));
    Stage stage(ground, {.tuning = {.give_up_s = 5}});
    const BodyId body = stage.people[stage.send({-8, 0, 0}, {.goal = {8, 0, 0}})].body;
    for (const float speed_m_s : {0.0F, 0.03F, 0.5F}) {
        stage.crowd.set_speed(body, speed_m_s);
        stage.run(10);
        EXPECT_NEAR(stage.crowd.velocity(body).x, speed_m_s, 0.001);
    }
    EXPECT_TRUE(stage.people[0].is_walking);
}

TEST(Walking, ReportsEndsInOrderOfOwner) {
    const Ground ground(two_islands());
    Crowd crowd(ground.maps(), {}, {.most_work = 1}, Simd::best);
    Random random(1, 0, "owners");
    for (const std::uint32_t owner : {7, 3, 9})
        crowd.walk(crowd.add(owner, 0, ground.random_point(random)), {.goal = {12, 0, 5}});
    std::vector<std::uint32_t> owners;
    for (const WalkEnd& end : crowd.step(0, Jobs()))
        owners.push_back(end.owner);
    EXPECT_EQ(owners, (std::vector<std::uint32_t>{3, 7, 9}));
}

TEST(Walking, MovesASixthOfTheBodiesOnEachTick) {
    const Ground ground(open_floor(70));
    Stage stage(ground);
    for (int i = 0; i < 60; ++i)
        stage.send({i - 30, 0, -10}, {.goal = {i - 30, 0, 10}});
    stage.run(1);
    for (int tick = 0; tick < 6; ++tick) {
        std::vector<Point> before;
        for (std::uint32_t i = 0; i < 60; ++i)
            before.push_back(stage.position(i));
        stage.run(1.0 / ticks_per_second);
        int moved = 0;
        for (std::uint32_t i = 0; i < 60; ++i)
            moved += stage.position(i) == before[i] ? 0 : 1;
        EXPECT_EQ(moved, 10);
    }
}

TEST(Standing, FallsAsleepAndThenAStepChangesNothing) {
    const Ground ground(open_floor(10));
    Stage stage(ground);
    EXPECT_TRUE(stage.crowd.is_idle());
    stage.add({0, 0, 0});
    stage.send({-4, 0, 0}, {.goal = {4, 0, 0}});
    stage.run(1);
    EXPECT_FALSE(stage.crowd.is_idle());
    ASSERT_TRUE(stage.finish_walks(10));
    stage.run(1);
    ASSERT_TRUE(stage.crowd.is_idle());
    const std::uint64_t hash = stage.hash();
    stage.run(1.05);
    EXPECT_EQ(stage.hash(), hash);
}

TEST(Standing, AHeapPartsAtAStrollAndSettles) {
    const Ground ground(open_floor(20));
    Stage stage(ground);
    for (int i = 0; i < 60; ++i)
        stage.add({0, 0, 0});
    stage.run(20);
    EXPECT_TRUE(stage.crowd.is_idle());
    EXPECT_GT(stage.closest_now_m(), 0.55);
    EXPECT_LT(stage.longest_step_m, 0.091);
}

TEST(Standing, ACrushWithNoRoomToPartSettlesToo) {
    const Ground ground(open_floor(2));
    Stage stage(ground);
    for (int i = 0; i < 40; ++i)
        stage.add({0, 0, 0});
    stage.run(30);
    EXPECT_TRUE(stage.crowd.is_idle());
}

TEST(Resting, IsInNobodysWayAndPartsSmoothlyOnRising) {
    const Ground ground(open_floor(10));
    Stage stage(ground);
    const std::uint32_t sitter = stage.add({0, 0, 0});
    stage.crowd.rest(stage.people[sitter].body);
    EXPECT_TRUE(stage.crowd.is_idle());
    stage.send({-4, 0, 0}, {.goal = {0, 0, 0}});
    stage.run(5);
    EXPECT_EQ(from_above(stage.position(sitter)), Point2(0, 0));
    EXPECT_LT(stage.closest_now_m(), 0.1);

    stage.walk(sitter, {.goal = {-4, 0, 0}});
    EXPECT_TRUE(stage.finish_walks(5));
    EXPECT_LT(stage.longest_step_m, 0.137);
}

} // namespace
} // namespace kith::test
