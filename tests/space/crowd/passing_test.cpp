#include "stage.hpp"

#include <gtest/gtest.h>

namespace kith::test {
namespace {

/// The least distances between centres with shoulders turned, less a little for sliding along walls.
constexpr double in_a_doorway_m = 0.35;
constexpr double brushing_m = 0.25;

void expect_all_arrive(Stage& stage, double within_s, int walks) {
    EXPECT_TRUE(stage.finish_walks(within_s));
    EXPECT_EQ(stage.count(WalkResult::arrived), walks);
}

TEST(Passing, TwoWhoMeetHeadOnKeepToTheSideThatTheTuningSays) {
    const Ground ground(open_floor(20));
    for (const float keep_right : {0.3F, -0.3F}) {
        Stage stage(ground, {.tuning = {.keep_right = keep_right}});
        stage.send({-5, 0, 0}, {.goal = {5, 0, 0}});
        stage.send({5, 0, 0}, {.goal = {-5, 0, 0}});
        stage.run(3.9);
        EXPECT_GT(stage.position(0).z * keep_right, 0);
        expect_all_arrive(stage, 4.5, 2);
        EXPECT_GT(stage.closest_m, 0.59);
    }
}

TEST(Passing, ARingCrossesThroughItsMiddleWithoutTouching) {
    const Ground ground(open_floor(20));
    Stage stage(ground);
    for (int i = 0; i < 24; ++i) {
        const Point start = Point(cosine(i * pi / 12), 0, sine(i * pi / 12)) * 7.0;
        stage.send(start, {.goal = -start});
    }
    expect_all_arrive(stage, 25, 24);
    EXPECT_GT(stage.closest_m, 0.55);
}

TEST(Passing, PeopleOnDifferentStoreysIgnoreEachOther) {
    Level level = open_floor(12);
    add_floor(level, {-6, -6}, {6, 6}, 2.4);
    const Ground ground(level);
    Stage stage(ground);
    stage.send({-5, 0, 0}, {.goal = {5, 0, 0}});
    stage.send({5, 2.4, 0}, {.goal = {-5, 2.4, 0}});
    stage.run(3.8);
    EXPECT_EQ(stage.position(0).z, 0);
    EXPECT_EQ(stage.position(1).z, 0);
    expect_all_arrive(stage, 5, 2);
}

TEST(Passing, BodiesOfDifferentProfilesKeepBothTheirRadiiApart) {
    const Ground ground(open_floor(30), {{}, {.radius_m = 1.2F, .height_m = 3}});
    Stage stage(ground);
    stage.walk(stage.add({8, 0, 0}, 1), {.goal = {-8, 0, 0}});
    stage.send({-8, 0, 0}, {.goal = {8, 0, 0}});
    expect_all_arrive(stage, 16, 2);
    EXPECT_GT(stage.closest_m, 1.49);
}

TEST(Passing, TwoGetPastEachOtherInAOneMetreCorridor) {
    const Ground ground(two_rooms(1, 10));
    Stage stage(ground);
    stage.send({-7, 0, 0}, {.goal = {7, 0, 0}});
    stage.send({7, 0, 0}, {.goal = {-7, 0, 0}});
    expect_all_arrive(stage, 14, 2);
    EXPECT_GT(stage.closest_m, brushing_m);
}

TEST(Passing, ThoseWhoStandInACorridorMakeRoom) {
    const Ground ground(two_rooms(1, 10));
    Stage stage(ground);
    for (const double x : {-2.0, -1.3, 3.0})
        stage.add({x, 0, 0});
    stage.send({-7, 0, 0}, {.goal = {7, 0, 0}});
    expect_all_arrive(stage, 20, 1);
    EXPECT_GT(stage.closest_m, brushing_m);
}

TEST(Passing, PeopleTradePlacesInATinyBathroom) {
    const Ground ground(drawn({"####......", //
                               "#..#......", //
                               "#.........", //
                               "####......"}));
    Stage stage(ground);
    stage.add({3.5, 0, 2.5});
    for (const Point& inside : {Point(1.5, 0, 1.5), Point(2.5, 0, 1.5), Point(1.5, 0, 2.5)}) {
        const Point outside{inside.x + 4, 0, inside.z};
        stage.send(inside, {.goal = outside});
        stage.send(outside, {.goal = inside});
    }
    expect_all_arrive(stage, 25, 6);
    EXPECT_GT(stage.closest_m, brushing_m);
}

TEST(Doors, SlowFiftyEachWayGetThroughOneDoorIn150Seconds) {
    for (const Level& level : {two_rooms(1.2, 0.2), two_rooms(1.2, 1, 3), two_rooms(1.2, 0.3, 7.3)}) {
        const Ground ground(level);
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            SCOPED_TRACE(seed);
            Stage stage(ground);
            send_both_ways(stage, 50, seed);
            expect_all_arrive(stage, 150, 100);
            EXPECT_GT(stage.closest_m, in_a_doorway_m);
            EXPECT_LT(stage.longest_step_m, 0.2);
        }
    }
}

TEST(Doors, SlowSomeoneMovingUpALongQueueIsNotStuck) {
    const Ground ground(two_rooms(0.9, 1));
    Stage stage(ground, {.tuning = {.give_up_s = 20}});
    for (int i = 0; i < 150; ++i) {
        const Point2 place(2 + i / 15, i % 15 - 7);
        stage.send({-place.x, 0, place.y}, {.goal = {16 - place.x, 0, place.y}, .speed_m_s = 1});
    }
    expect_all_arrive(stage, 300, 150);
    EXPECT_GT(stage.now_s(), 60);
}

TEST(Arriving, ManyWithOneGoalSpreadAroundIt) {
    const Ground ground(open_floor(30));
    Stage stage(ground);
    stage.on_end = [&](std::uint32_t person) { EXPECT_LT(glm::length(stage.position(person)), 3.01); };
    for (int i = 0; i < 30; ++i)
        stage.send({-8 - i / 10, 0, i % 10 - 5}, {.goal = {0, 0, 0}, .within_m = 3});
    expect_all_arrive(stage, 25, 30);
    EXPECT_GT(stage.closest_m, 0.55);
}

TEST(Arriving, SlowFiveHundredLeaveAndEnterByOneDoorAtRushHour) {
    Level level = open_floor(70);
    level.blocks.push_back({rectangle({-20, -20}, {20, -0.5})});
    const Ground ground(level);
    Stage stage(ground);
    stage.watches_distances = false;
    stage.on_end = [&](std::uint32_t person) { stage.remove(person); };
    Random random(1, 0, "rush hour");
    const auto down_the_street = [&] { return Point{random.between(-30, 30), 0, random.between(15, 30)}; };
    for (int i = 0; i < 500; ++i) {
        stage.send({0, 0, 0}, {.goal = down_the_street()});
        stage.send(down_the_street(), {.goal = {0, 0, 0}, .within_m = 1});
        stage.run(i < 100 ? 0 : 0.2);
    }
    expect_all_arrive(stage, 120, 1000);
}

/// Someone stands at the end of a slot too narrow for two, and another wants that very spot.
WalkResult contest_a_dead_end(const CrowdTuning& tuning) {
    Level level = two_rooms(0.9, 6);
    level.blocks.push_back({rectangle({2, -1}, {3, 1})});
    const Ground ground(level);
    Stage stage(ground, {.tuning = tuning});
    stage.add({1.7, 0, 0});
    stage.send({-5, 0, 0}, {.goal = {1.55, 0, 0}, .within_m = 0});
    EXPECT_TRUE(stage.finish_walks(120));
    return stage.people[1].result.value_or(WalkResult::unreachable);
}

TEST(Watchdog, SqueezesInWhenNothingElseWorks) {
    EXPECT_EQ(contest_a_dead_end({}), WalkResult::arrived);
}

TEST(Watchdog, GivesUpWhenItMayNotSqueeze) {
    EXPECT_EQ(contest_a_dead_end({.shoulder_squeeze = 1, .narrow_squeeze = 1, .tightest_squeeze = 1}),
              WalkResult::stuck);
}

} // namespace
} // namespace kith::test
