/// Levels with no room to pass: mazes of 1 m corridors, narrow doors, and rooms that are full.
#include "stage.hpp"

#include <gtest/gtest.h>

namespace kith::test {
namespace {

/// `rooms` by `rooms` cells, with exactly one way between any two.
Level maze(int rooms, Random& random) {
    std::vector<std::string> rows(2 * rooms + 1, std::string(2 * rooms + 1, '#'));
    rows[1][1] = '.';
    for (std::vector<glm::ivec2> trail{{1, 1}}; !trail.empty();) {
        const glm::ivec2 at = trail.back();
        std::vector<glm::ivec2> unseen;
        for (const glm::ivec2 step : {glm::ivec2(2, 0), {-2, 0}, {0, 2}, {0, -2}})
            if (const glm::ivec2 to = at + step;
                std::min(to.x, to.y) > 0 && std::max(to.x, to.y) < 2 * rooms && rows[to.y][to.x] == '#')
                unseen.push_back(to);
        if (unseen.empty()) {
            trail.pop_back();
            continue;
        }
        const glm::ivec2 to = unseen[random.below(unseen.size())];
        rows[to.y][to.x] = rows[(at.y + to.y) / 2][(at.x + to.x) / 2] = '.';
        trail.push_back(to);
    }
    return drawn(rows);
}

/// A third of the people only stand, and the rest go to and fro between a few places for five minutes.
/// Returns the time taken over the time that the routes take at walking pace.
double slowdown_of_traffic(const Ground& ground, std::uint32_t people, Random& random) {
    std::array<Point, 8> places{};
    for (Point& place : places)
        place = ground.random_point(random).position;
    Stage stage(ground);
    double taken_s = 0;
    double ideal_s = 0;
    int walks = 0;
    const auto set_out = [&](std::uint32_t person) {
        const Walk walk{.goal = places[random.below(places.size())],
                        .speed_m_s = random.between(1.15F, 1.55F)};
        ideal_s += ground.maps()[0]->find(stage.position(person), walk.goal).length_m / walk.speed_m_s;
        taken_s -= stage.now_s();
        ++walks;
        stage.walk(person, walk);
    };
    stage.on_end = [&](std::uint32_t person) {
        taken_s += stage.now_s();
        if (stage.now_s() < 300)
            set_out(person);
    };
    for (std::uint32_t person = 0; person < people; ++person) {
        stage.add(ground.random_point(random).position);
        if (person % 3 != 0)
            set_out(person);
    }
    EXPECT_TRUE(stage.finish_walks(900));
    EXPECT_EQ(stage.count(WalkResult::arrived), walks);
    EXPECT_LT(stage.longest_step_m, 0.2);
    return taken_s / ideal_s;
}

TEST(Corridors, SlowTrafficFlowsBothWaysThroughAMazeWherePeopleStand) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, 0, "maze");
        const Ground ground(maze(8, random));
        EXPECT_LT(slowdown_of_traffic(ground, 60, random), 1.35);
    }
}

TEST(Corridors, SlowFiftyEachWayGetThroughAOneMetreGap) {
    for (const double depth_m : {0.2, 10.0}) {
        const Ground ground(two_rooms(1, depth_m));
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Stage stage(ground);
            send_both_ways(stage, 50, seed);
            EXPECT_TRUE(stage.finish_walks(150)) << depth_m << " m deep, seed " << seed;
            EXPECT_EQ(stage.count(WalkResult::arrived), 100);
        }
    }
}

/// Returns how long it takes to reach the end of a blind corridor that is full of people who stand.
double walk_down_a_full_corridor(const CrowdTuning& tuning) {
    const Ground ground(drawn({"################", //
                               "...............#", //
                               "################"}));
    Stage stage(ground, {.tuning = tuning});
    for (int i = 0; i < 30; ++i)
        stage.add({4 + 0.35 * i, 0, 1.5});
    const std::uint32_t walker = stage.send({1, 0, 1.5}, {.goal = {14.5, 0, 1.5}});
    EXPECT_TRUE(stage.finish_walks(600));
    EXPECT_EQ(stage.people[walker].result, WalkResult::arrived);
    stage.run(60);
    EXPECT_TRUE(stage.crowd.is_idle());
    return stage.people[walker].ended_s;
}

TEST(Slipping, GetsAWalkerDownAFullCorridorAsSoonAsTheTuningSays) {
    const double usual_s = walk_down_a_full_corridor({});
    EXPECT_LT(usual_s, 20);
    EXPECT_GT(walk_down_a_full_corridor({.slip_after_s = 3600}), usual_s + 3);
}

TEST(Slipping, ThoseWhoCannotShrinkEnoughStillGiveWay) {
    const Ground ground(two_rooms(0.8, 4));
    Stage stage(ground, {.tuning = {.tightest_squeeze = 0.8F, .slip_after_s = 0.5F}});
    stage.send({-4, 0, 0}, {.goal = {6, 0, 0}});
    stage.send({4, 0, 0}, {.goal = {-6, 0, 0}});
    EXPECT_TRUE(stage.finish_walks(40));
    EXPECT_EQ(stage.count(WalkResult::arrived), 2);
    EXPECT_GT(stage.closest_m, 0.25);
}

TEST(Slipping, SlowNobodyIsStuckInAFullRoom) {
    Random random(1, 0, "full room");
    EXPECT_LT(slowdown_of_traffic(Ground(open_floor(7)), 100, random), 6);
}

} // namespace
} // namespace kith::test
