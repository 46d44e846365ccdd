/// What the game decrees, and what it keeps for itself.
#include "directing/stage.hpp"

#include <numeric>

namespace kith::test {
namespace {

using testing::HasSubstr;
using Story = AtTier;

TEST_P(Story, AVariableChangesWhatPeopleDoAtOnceAndNotInThePast) {
    const Stage stage(GetParam(), R"(
variables: {plague: 0}
properties: {sickness: {}}
rules: {spreads: {when: story.plague > 0, add: {me.sickness: 0.1}}}
actions: {pray: {at: here, activity: leisure, when: story.plague > 1, priority: 3, minutes: 30, appeal: 1}}
)");
    stage.pass_minutes(120);
    stage.send("set_variable", R"("variable":"plague","value":1,"interrupt":false)");
    stage.pass_minutes(120);
    EXPECT_NEAR(stage.person(1)["properties"]["me.sickness"].number(), 0.2, 0.03);
    stage.send("set_variable", R"("variable":"plague","value":2)");
    EXPECT_TRUE(stage.run_until([&] { return stage.person(1)["action"].text() == "pray"; }, 1));
}

TEST_P(Story, APropertyThatTheGameOwnsChangesOnlyWhenItSaysSo) {
    const Stage stage(GetParam(), "properties: {health: {start: 1, drift: -0.05}}");
    stage.send("own", R"("person":"Ada","properties":["me.health"])");
    stage.set("Ada", "me.health", 0.5F);
    stage.set("Bo", "me.health", 0.5F);
    stage.pass_minutes(120);
    EXPECT_EQ(stage.person(0)["properties"]["me.health"].number(), 0.5);
    EXPECT_NEAR(stage.person(1)["properties"]["me.health"].number(), 0.4, 0.01);
}

TEST_P(Story, ClaimingAPropertyOfEveryoneLeavesItsPastAlone) {
    const Stage stage(GetParam());
    stage.pass_minutes(120);
    const double thirst = stage.person(1)["properties"]["need.drink"].number();
    stage.send("own", R"("properties":["need.drink"])");
    stage.pass_minutes(120);
    EXPECT_EQ(stage.person(1)["properties"]["need.drink"].number(), thirst);
}

TEST_P(Story, TheDealsOfSomeoneWhoseGoodsTheGameOwnsAreTold) {
    const Stage stage(GetParam());
    stage.send("own", R"("person":"Ada","goods":true)");
    stage.send("set_goods", R"("person":"Ada","good":"coin","amount":500)");
    stage.pass_minutes(180);
    stage.set("Ada", "need.eat", 1); // It settles her day.
    const std::int64_t earned = stage.world().news.goods.at({0, GoodId(0)});
    EXPECT_GT(earned, 20);
    EXPECT_EQ(stage.person(0)["goods"]["coin"].number(), 500 + earned);
    EXPECT_FALSE(stage.world().news.goods.contains({1, GoodId(0)}));
    EXPECT_TRUE(stage.world().ledger.is_balanced());
}

TEST_P(Story, PeopleFollowAClockThatTheGameSetsOrHolds) {
    const Stage stage(GetParam());
    stage.send("set_clock", R"("time":"2:00","held":true)");
    stage.pass_minutes(90);
    EXPECT_EQ(stage.ask("clock")["time"].text(), "02:00");
    EXPECT_EQ(stage.ask("clock")["day"].number(), 2);
    EXPECT_TRUE(stage.run_until([&] { return stage.person(0)["action"].text() == "sleep"; }, 30));

    stage.send("set_clock", R"("time":"9:00")");
    stage.pass_minutes(60);
    EXPECT_EQ(stage.ask("clock")["time"].text(), "10:00");
    EXPECT_TRUE(stage.run_until([&] { return stage.person(0)["activity"].text() == "work"; }, 60));
}

TEST_P(Story, WithMindsOffNobodyStartsAnythingUntilTheyAreOnAgain) {
    const Stage stage(GetParam());
    const auto started = [&] {
        const std::vector<std::uint64_t>& counts = stage.world().tally.started;
        return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    };
    stage.send("switch_module", R"("module":"mind","on":false)");
    stage.pass_minutes(1);
    const std::uint64_t before = started();
    stage.pass_minutes(240);
    EXPECT_EQ(started(), before);
    EXPECT_EQ(stage.person(1)["activity"].text(), "idle");

    stage.send("switch_module", R"("module":"mind","on":true)");
    EXPECT_TRUE(stage.run_until([&] { return stage.person(1)["activity"].text() != "idle"; }, 1));
}

INSTANTIATE_TEST_SUITE_P(Directing, Story, testing::Values(2, 3, 4));

TEST(Directing, AProtectionBindsEveryCommandAndExpressionsReadIt) {
    const Stage stage(2, "properties: {safe: {}}\nrules: {knows: {when: protected.jail, set: {me.safe: 1}}}");
    stage.send("protect", R"("person":"Ada","from":["death","leaving","jail","job_change"])");
    EXPECT_THAT(stage.refusal("remove_person", R"("person":"Ada","cause":"death")"), HasSubstr("from death"));
    EXPECT_THAT(stage.refusal("remove_person", R"("person":"Ada","cause":"leaving")"),
                HasSubstr("from leaving"));
    EXPECT_THAT(stage.refusal("set_job", R"("person":"Ada")"), HasSubstr("from job_change"));
    const Handle post = stage.world().places.handle_of(stage.world().people.persons[0].post);
    EXPECT_THAT(stage.refusal("remove_object", fmt::format(R"("object":{})", post)),
                HasSubstr("from job_change"));
    stage.pass_minutes(1);
    EXPECT_EQ(stage.person(0)["properties"]["me.safe"].number(), 1);
    EXPECT_EQ(stage.person(1)["properties"]["me.safe"].number(), 0);

    stage.send("protect", R"("person":"Ada","from":[])");
    stage.send("remove_object", fmt::format(R"("object":{})", post));
    EXPECT_FALSE(stage.world().people.persons[0].job);
}

TEST(Directing, AFactCanBeErased) {
    const Stage stage(2);
    const std::string number = stage.send("emit", R"("fact":"shot_at","subject":"Bo")")["number"].text();
    EXPECT_EQ(stage.ask("facts")["facts"].size(), 1);
    stage.send("erase_fact", R"("number":)" + number);
    EXPECT_EQ(stage.ask("facts")["facts"].size(), 0);
    EXPECT_THAT(stage.refusal("erase_fact", R"("number":)" + number), HasSubstr("there is no fact"));
}

TEST(Directing, ImportanceEarnsANearerTier) {
    const TestWorld town({"extends: base", "name,home\nAda,Home\nBo,Home\n", hamlet});
    town.observe("eye", {150, 0, 0});
    town.command(R"({"command":"set_importance","person":"Ada","importance":1})");
    town.step(ticks_per_second);
    EXPECT_EQ(town.life(0).tier, 2);
    EXPECT_EQ(town.life(1).tier, 3);
}

TEST(Directing, TheShippedFestivalFillsTheSquare) {
    const auto revellers = [](double festival) {
        const TestWorld town({"extends: town\npopulation: 100"});
        town.run_to(10);
        town.command(
            fmt::format(R"({{"command":"set_variable","variable":"festival","value":{}}})", festival));
        town.pass_minutes(45);
        int count = 0;
        for (std::size_t id = 0; id < 100; ++id)
            count += town.doing(id) == "celebrate";
        return count;
    };
    EXPECT_EQ(revellers(0), 0);
    EXPECT_GT(revellers(1), 10);
}

} // namespace
} // namespace kith::test
