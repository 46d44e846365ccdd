#include "space/nav/maps.hpp"
#include "stage.hpp"

#include <gtest/gtest.h>

#include <map>

namespace kith::test {
namespace {

constexpr float tick_s = 1.0F / ticks_per_second;

/// A game's physics: slim bodies with inertia, that walls stop and that push each other apart.
class Game {
public:
    struct Puppet {
        NavPoint at;
        Vec2 velocity{};
        double walked_m = 0;
    };

    Game(Stage& stage, const Level& level, float lag_s)
        : stage_(stage), floor_(mesh_of(level, {.radius_m = radius_m})), grip_(tick_s / (tick_s + lag_s)) {
        stage.on_tick = [this] { step(); };
    }

    void take(std::uint32_t person) {
        stage_.crowd.drive(stage_.people[person].body, Driver::game);
        teleport(person, stage_.position(person));
    }
    void teleport(std::uint32_t person, Point to) { puppets[person].at = floor_->snap(to).value(); }

    std::map<std::uint32_t, Puppet> puppets;

private:
    static constexpr float radius_m = 0.2F;

    Vec2 shove_on(const Puppet& puppet) const {
        Vec2 shove{};
        for (const auto& [person, other] : puppets) {
            const Vec2 away(from_above(puppet.at.position - other.at.position));
            if (const float distance_m = glm::length(away); distance_m > 0 && distance_m < 2 * radius_m)
                shove += away * (radius_m / distance_m - 0.5F);
        }
        return shove;
    }

    void step() {
        for (auto& [person, puppet] : puppets) {
            const BodyId body = stage_.people[person].body;
            puppet.velocity += (stage_.crowd.desired_velocity(body) - puppet.velocity) * grip_;
            const NavPoint to = floor_->slide(puppet.at, puppet.velocity * tick_s + shove_on(puppet));
            puppet.velocity = Vec2(from_above(to.position - puppet.at.position)) / tick_s;
            puppet.walked_m += glm::distance(to.position, puppet.at.position);
            puppet.at = to;
            stage_.crowd.place(body, to.position, puppet.velocity);
        }
    }

    Stage& stage_;
    std::unique_ptr<NavMesh> floor_;
    float grip_;
};

class Driving : public testing::Test {
protected:
    BodyId body(std::uint32_t person) const { return stage.people[person].body; }

    const Level level = two_rooms(1.2, 0.3);
    const Ground ground{level};
    Stage stage{ground};
    const Point start{-5, 0, 5};
    const Point goal{5, 0, 5};
};

TEST_F(Driving, ABodyThatTheGameNeverMovesStaysPutAndIsStuck) {
    const std::uint32_t person = stage.send(start, {.goal = {-5, 0, -5}});
    const Point before = stage.position(person);
    stage.crowd.drive(body(person), Driver::game);
    stage.run(1);
    EXPECT_NEAR(stage.crowd.desired_velocity(body(person)).y, -1.35, 0.01);
    EXPECT_NEAR(stage.crowd.facing(body(person)).y, -1, 0.01);
    EXPECT_TRUE(stage.finish_walks(100));
    EXPECT_EQ(stage.people[person].result, WalkResult::stuck);
    EXPECT_EQ(stage.position(person), before);
}

TEST_F(Driving, AGameThatFollowsWalksTheRouteAndStopsAtTheGoalHoweverSluggish) {
    const double route_m = ground.maps()[0]->find(start, goal).length_m;
    for (const auto& [lag_s, most_off_m] : {std::pair(0.0F, 0.07), {0.1F, 0.12}, {0.3F, 0.4}}) {
        Stage trial(ground);
        Game game(trial, level, lag_s);
        const std::uint32_t person = trial.send(start, {.goal = goal});
        game.take(person);
        ASSERT_TRUE(trial.finish_walks(route_m / 1.35 + 1.5)) << lag_s;
        trial.run(3);
        EXPECT_EQ(trial.people[person].result, WalkResult::arrived);
        EXPECT_LT(glm::distance(game.puppets[person].at.position, goal), most_off_m) << lag_s;
        EXPECT_LT(game.puppets[person].walked_m, route_m + 0.5 + most_off_m) << lag_s;
        EXPECT_GT(glm::dot(trial.crowd.facing(trial.people[person].body), Vec2(0.7F, 0.7F)), 0.9) << lag_s;
        EXPECT_TRUE(trial.crowd.is_idle());
    }
}

TEST_F(Driving, SolidBodiesGetThroughADoorFromBothSides) {
    Game game(stage, level, 0.1F);
    send_both_ways(stage, 15, 1);
    for (std::uint32_t person = 0; person < 30; ++person)
        game.take(person);
    EXPECT_TRUE(stage.finish_walks(60));
    EXPECT_EQ(stage.count(WalkResult::arrived), 30);
}

TEST_F(Driving, AWalkGoesOnAfterATeleportToAnywhere) {
    Random random(3, 0, "teleports");
    for (int i = 0; i < 20; ++i) {
        Stage trial(ground);
        Game game(trial, level, 0.05F);
        const std::uint32_t person = trial.send(start, {.goal = goal});
        game.take(person);
        trial.run(random.between(0, 8));
        // Every other one is a hop through the wall.
        const Point to = i % 2 == 0 ? ground.random_point(random).position : Point(-0.5, 0, 5);
        game.teleport(person, to);
        ASSERT_TRUE(trial.finish_walks(ground.maps()[0]->find(to, goal).length_m / 1.35 + 3)) << i;
        EXPECT_LT(glm::distance(game.puppets[person].at.position, goal), 0.15) << i;
    }
}

TEST_F(Driving, ABodyOffTheMeshIsShownWhereItIsAndWantsBack) {
    const std::uint32_t person = stage.send(start, {.goal = goal});
    stage.crowd.drive(body(person), Driver::game);
    const Point outside{-5, 0, 14};
    stage.crowd.place(body(person), outside, {});
    stage.run(1);
    EXPECT_EQ(stage.crowd.position_at(body(person), 0), outside);
    EXPECT_NEAR(stage.position(person).z, 7.7, 0.2);
    EXPECT_LT(stage.crowd.desired_velocity(body(person)).y, -1.2);

    stage.crowd.place(body(person), {9000, 0, 9000}, {});
    stage.crowd.drive(body(person), Driver::crowd);
    EXPECT_TRUE(stage.finish_walks(20));
    EXPECT_LT(glm::distance(stage.position(person), goal), 0.1);
}

TEST_F(Driving, SomeoneLaidAgainstAWallStaysInTheirOwnRoom) {
    const std::uint32_t person = stage.add({-1, 0, 5});
    stage.crowd.drive(body(person), Driver::game);
    stage.crowd.rest(body(person));
    stage.crowd.place(body(person), {0.05, 0.5, 5}, {});
    EXPECT_LT(stage.position(person).x, 0);
    EXPECT_TRUE(stage.crowd.is_resting(body(person)));
}

TEST_F(Driving, ControlMayChangeHandsAtAnyMomentOfAWalk) {
    const std::uint32_t person = stage.send(start, {.goal = goal});
    Random random(4, 0, "hands");
    Point shown = stage.position(person);
    stage.on_tick = [&] {
        Crowd& crowd = stage.crowd;
        if (random.below(20) == 0)
            crowd.drive(body(person), static_cast<Driver>(random.below(3)));
        const Point at = crowd.position_at(body(person), stage.last_tick());
        EXPECT_LT(glm::distance(at, std::exchange(shown, at)), 0.2);
        if (const Vec2 desired = crowd.desired_velocity(body(person));
            crowd.driver(body(person)) != Driver::crowd)
            crowd.place(body(person), at + at_height(desired * tick_s, 0), desired);
    };
    EXPECT_TRUE(stage.finish_walks(13));
    EXPECT_EQ(stage.people[person].result, WalkResult::arrived);
}

TEST_F(Driving, WalkersGoRoundAPlayerWhoCostsNoTurns) {
    const std::uint32_t player = stage.add({-9, 0, -6});
    stage.crowd.drive(body(player), Driver::player);
    stage.crowd.place(body(player), {-5, 0, 0}, {});
    EXPECT_TRUE(stage.crowd.is_idle());
    stage.send(start, {.goal = {-5, 0, -5}});
    EXPECT_TRUE(stage.finish_walks(10));
    EXPECT_GT(stage.closest_m, 0.55);
    EXPECT_LT(stage.closest_m, 1.5);
}

TEST_F(Driving, SomeoneWhoStandsInADoorIsAskedAsideUnlessTheyAreAPlayer) {
    for (const Driver driver : {Driver::game, Driver::player}) {
        Stage trial(ground);
        const BodyId blocker = trial.people[trial.add({0, 0, 0})].body;
        trial.crowd.drive(blocker, driver);
        trial.send({-3, 0, 0}, {.goal = {3, 0, 0}});
        bool was_asked = false;
        trial.on_tick = [&] { was_asked = was_asked || trial.crowd.desired_velocity(blocker) != Vec2(0); };
        trial.run(6);
        EXPECT_EQ(was_asked, driver == Driver::game);
    }
}

TEST_F(Driving, AWalkerIsShownMovingEvenlyFromStartToStop) {
    const std::uint32_t person = stage.send(start, {.goal = goal});
    Point shown = stage.position(person);
    stage.on_tick = [&] {
        const Point at = stage.crowd.position_at(body(person), stage.last_tick());
        EXPECT_LT(glm::distance(at, std::exchange(shown, at)), 1.36 * tick_s);
    };
    stage.on_end = [&](std::uint32_t) { stage.crowd.rest(body(person)); };
    stage.run(13);
    EXPECT_EQ(shown, stage.position(person));
    EXPECT_FALSE(stage.crowd.is_walking(body(person)));

    stage.crowd.face(body(person), {-3, 0});
    stage.crowd.face(body(person), {0, 0});
    EXPECT_EQ(stage.crowd.facing(body(person)), Vec2(-1, 0));
}

} // namespace
} // namespace kith::test
