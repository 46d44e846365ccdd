#include "api/game.hpp"

#include <random>

namespace kith::test {
namespace {

using Time = Game;

TEST_F(Time, RunsSixtyTicksInASecondAtAnyFrameRate) {
    World by_ticks = watched();
    by_ticks.step(600).or_throw();
    for (const int rate : {7, 30, 60, 144, 1000}) {
        World world = watched();
        std::int64_t ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame)
            ticks += world.step_seconds(1.0 / rate).or_throw().ticks;
        EXPECT_EQ(ticks, 600) << rate;
        EXPECT_EQ(hash_of(world), hash_of(by_ticks)) << rate;
    }
}

TEST_F(Time, CarriesOverTheFractionOfATick) {
    World world = create();
    std::mt19937 random(1);
    double total_s = 0;
    for (int frame = 0; frame < 1000; ++frame) {
        const double seconds = static_cast<double>(random() % 50'000) / 1e6;
        total_s += seconds;
        const kith_stepped stepped = world.step_seconds(seconds).or_throw();
        ASSERT_GE(stepped.fraction, 0);
        ASSERT_LT(stepped.fraction, 1);
        ASSERT_NEAR(static_cast<double>(stepped.tick) + stepped.fraction, total_s * KITH_TICKS_PER_SECOND,
                    1e-5);
    }
}

TEST_F(Time, DropsTheRestOfALongFrameForGood) {
    World world = create();
    const kith_stepped hitch = world.step_seconds(5).or_throw();
    EXPECT_EQ(hitch.ticks, 15);
    EXPECT_DOUBLE_EQ(hitch.dropped_s, 4.75);
    EXPECT_EQ(world.step_seconds(1.0 / 60).or_throw().ticks, 1);
    def.longest_step_s = 2;
    EXPECT_EQ(create().step_seconds(5).or_throw().ticks, 120);
}

TEST_F(Time, StandsStillWhilePausedButForSingleSteps) {
    World world = create();
    world.step_seconds(1.5 / 60).or_throw();
    world.set_paused(true).or_throw();
    const kith_stepped paused = world.step_seconds(9).or_throw();
    EXPECT_EQ(paused.ticks, 0);
    EXPECT_EQ(paused.dropped_s, 0);
    EXPECT_DOUBLE_EQ(paused.fraction, 0.5);
    world.step(1).or_throw();
    world.set_paused(false).or_throw();
    EXPECT_EQ(world.step_seconds(0.5 / 60).or_throw().tick, 3);
}

TEST_F(Time, ScalesOnlyHowManyTicksRun) {
    World by_ticks = watched();
    by_ticks.step(1200).or_throw();
    for (const double scale : {0.25, 100.0}) {
        World world = watched();
        world.set_time_scale(scale).or_throw();
        for (int frame = 0; frame < static_cast<int>(200 / scale); ++frame)
            world.step_seconds(0.1).or_throw();
        EXPECT_EQ(hash_of(world), hash_of(by_ticks)) << scale;
    }
}

TEST_F(Time, SkipsDaysWhilePausedAndThenSteersAgain) {
    World world = watched();
    const std::size_t bodies = world.get_bodies().or_throw().size();
    world.set_paused(true).or_throw();
    const std::string receipt = world.skip(47).or_throw();
    const std::string clock = world.query("clock").or_throw();
    EXPECT_EQ(field(clock, "day") + field(clock, "time"), R"(3"03:00")");
    EXPECT_EQ(std::stoll(field(clock, "tick")),
              std::stoll(field(receipt, "tick")) + std::stoll(field(receipt, "ticks")));
    world.step(60).or_throw();
    EXPECT_GT(bodies, 0U);
    EXPECT_EQ(world.get_bodies().or_throw().size(), bodies);
}

} // namespace
} // namespace kith::test
