#include "directing/stage.hpp"

namespace kith::test {
namespace {

using testing::HasSubstr;
using Orders = AtTier;

TEST_P(Orders, SomeoneTakenWaitsWalksWhereToldAndThenResumesTheSameWork) {
    const Stage stage(GetParam());
    stage.send("take", R"("person":"Ada")");
    const Task work = stage.world().direction.parts.at(0).suspended;
    const Point start = stage.position(0);
    stage.pass_minutes(10);
    EXPECT_EQ(stage.doing(0), "");
    EXPECT_LT(glm::distance(stage.position(0), start), 0.5);

    stage.send("direct", R"("person":"Ada","position":[70,0,10],"pace":2)");
    ASSERT_TRUE(stage.run_until([&] { return stage.count(Event::Kind::order_done) == 1; }, 5));
    EXPECT_LT(glm::distance(stage.position(0), Point(70, 0, 10)), 0.5);

    stage.send("release", R"("person":"Ada")");
    ASSERT_TRUE(stage.run_until([&] { return stage.doing(0) == "work"; }, 10));
    EXPECT_EQ(stage.life(0).task.object, work.object);
    EXPECT_EQ(stage.life(0).task.duration, work.duration);
}

TEST_P(Orders, AnActionIsDoneWhateverItsConditionAndItsEndIsTold) {
    const Stage stage(GetParam());
    stage.set("Bo", "need.hygiene", 0.7F);
    stage.send("take", R"("person":"Bo")");
    stage.send("direct", R"("person":"Bo","action":"shower")");
    ASSERT_TRUE(stage.run_until([&] { return stage.doing(1) == "shower"; }, 20));
    EXPECT_EQ(stage.count(Event::Kind::order_done), 0);
    ASSERT_TRUE(stage.run_until([&] { return stage.count(Event::Kind::order_done) == 1; }, 20));
    EXPECT_GT(stage.person(1)["properties"]["need.hygiene"].number(), 0.95);
}

TEST_P(Orders, AReservedPlaceEmptiesOfAllButGuestsUntilItIsOpenedAgain) {
    const Stage stage(GetParam());
    stage.send("reserve", R"("place":"Site","guests":["Ada"])");
    stage.pass_minutes(5);
    EXPECT_EQ(stage.person(0)["activity"].text(), "work");

    stage.send("reserve", R"("place":"Site")");
    stage.pass_minutes(10);
    EXPECT_FALSE(stage.run_until([&] { return std::abs(stage.position(0).x - 40) < 8; }, 10));

    stage.send("unreserve", R"("place":"Site")");
    EXPECT_TRUE(stage.run_until([&] { return stage.person(0)["activity"].text() == "work"; }, 90));
}

INSTANTIATE_TEST_SUITE_P(Directing, Orders, testing::Values(2, 3, 4));

TEST(Directing, NothingThatFrightensThemMovesSomeoneWhoIsTaken) {
    const Stage stage(2);
    stage.send("take", R"("person":"Ada")");
    stage.send("emit", R"("fact":"shot_at","subject":"Ada")");
    stage.pass_minutes(1);
    EXPECT_FALSE(stage.life(0).task.action);
    stage.send("release", R"("person":"Ada")");
    stage.step(2 * ticks_per_second);
    EXPECT_EQ(stage.person(0)["action"].text(), "flee");
}

TEST(Directing, SomeoneCanBeSentOverToAnother) {
    const Stage stage(2);
    stage.send("take", R"("person":"Bo")");
    stage.send("direct", R"("person":"Bo","action":"chat","with":"Ada")");
    ASSERT_TRUE(stage.run_until([&] { return stage.doing(1) == "chat"; }, 20));
    EXPECT_EQ(stage.person(1)["companion"].text(), "Ada");
    EXPECT_LT(glm::distance(stage.position(0), stage.position(1)), 2.5);
}

TEST(Directing, NobodyIsReleasedToAJobThatTheyHaveLost) {
    const Stage stage(2);
    stage.send("take", R"("person":"Ada")");
    stage.send("set_job", R"("person":"Ada")");
    stage.send("release", R"("person":"Ada")");
    EXPECT_FALSE(stage.run_until([&] { return stage.doing(0) == "work"; }, 1));
}

TEST(Directing, AnOrderThatIsReplacedFailsAndOneThatIsRefusedReplacesNothing) {
    const Stage stage(2);
    EXPECT_THAT(stage.refusal("direct", R"("person":"Ada","place":"Shop")"), HasSubstr("'take' them first"));
    EXPECT_THAT(stage.refusal("release", R"("person":"Ada")"), HasSubstr("is not taken"));
    stage.send("take", R"("person":"Ada")");
    stage.send("direct", R"("person":"Ada","place":"Office")");
    EXPECT_THAT(stage.refusal("direct", R"("person":"Ada","position":[0,0,500])"),
                HasSubstr("nobody can stand"));
    EXPECT_THAT(stage.refusal("direct", R"("person":"Ada","action":"paint")"), HasSubstr("(nowhere)"));
    EXPECT_EQ(stage.count(Event::Kind::order_failed), 0);

    stage.send("direct", R"("person":"Ada","face":[40,0,100])");
    stage.step(2 * ticks_per_second);
    EXPECT_EQ(stage.count(Event::Kind::order_failed), 1);
    EXPECT_EQ(stage.count(Event::Kind::order_done), 1);
    EXPECT_GT(stage.world().crowd->facing(stage.life(0).body).y, 0.95);
}

} // namespace
} // namespace kith::test
