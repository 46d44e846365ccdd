#include "society/town.hpp"
#include "support/threads.hpp"

namespace kith::test {
namespace {

TEST(Chronicle, TellsChainsInWhichEveryEventLedToTheLast) {
    const Town town;
    town.abridge_days(224);
    const Answer stories = town.ask("chronicle")["stories"];
    ASSERT_GE(stories.size(), 5U);
    for (std::size_t i = 0; i < stories.size(); ++i) {
        const Answer events = stories.at(i)["events"];
        const std::vector<std::string> ids = Town::each(events, "id");
        EXPECT_THAT(Town::each(town.ask("chronicle/events/" + ids.back())["before"], "id"),
                    testing::IsSupersetOf(ids.begin(), ids.end() - 1));
        EXPECT_GE(ids.size(), 2U);
        EXPECT_THAT(Town::each(events, "text"), testing::Each(Not(testing::ContainsRegex("[{}_]|  "))));
    }
}

TEST(Chronicle, StaysWithinItsCapsAndKeepsWhatIsMostNotable) {
    const Town town("society: {chronicle: {most: 64, most_samples: 8}}");
    town.send("appoint", R"("office":"mayor","person":{})", cy);
    town.send("happen", R"("happening":"declares_war","person":{})", cy);
    town.abridge_days(336);
    EXPECT_GT(town.count("fell_ill"), 30);
    EXPECT_LE(town.ask("chronicle")["kept"].number(), 70);
    EXPECT_THAT(town.life_of(cy), Contains("declared_war"));
    const Answer days = town.ask("society/history")["days"];
    EXPECT_LE(days.size(), 8U);
    EXPECT_EQ(days.at(0).number(), 0);
    EXPECT_GT(days.at(days.size() - 1).number(), 224);
}

TEST(Society, ForgetsWhoToldWhomLongBeforeItForgetsADeath) {
    const Town town("talk: {traced: 20}");
    town.send("remove_person", R"("person":{},"cause":"death")", ada);
    const auto told = [&] { return Town::each(town.ask("rumours")["rumours"], "text"); };
    town.abridge_days(5);
    EXPECT_THAT(told(), Contains(HasSubstr("Ada Lovell died")));
    town.abridge_days(70);
    EXPECT_THAT(told(), Not(Contains(HasSubstr("Ada Lovell died"))));
    EXPECT_THAT(Town::each(town.of(bo, "memories")["memories"], "text"),
                Contains(HasSubstr("Ada Lovell died")));
}

TEST(SlowSociety, HasTheSameFutureWhenLoadedInTheMiddleOfThingsOnOtherThreads) {
    const Town town = Town::seeded(3, 240);
    for (int round = 0; round < 4; ++round) {
        town.send("skip", R"("hours":{},"abridged":true)", 24 * 100);
        town.live_days(90.37F);
        const Town loaded(
            Recipe{.yaml = "extends: town", .settings = {.jobs = threads(3)}, .save = town.save()});
        EXPECT_THAT(loaded.diagnostics.warnings(), IsEmpty());
        for (int day = 0; day < 12; ++day) {
            town.live_days(1);
            loaded.live_days(1);
            loaded.ask("chronicle");
        }
        ASSERT_EQ(loaded.simulation().hash(), town.simulation().hash()) << round;
    }
}

TEST(Society, GoesOnWhenThePackHasLostWhatPeopleWereDoing) {
    const Town town;
    town.send("adopt_goal", R"("person":{},"goal":"steal","other":{})", cy, di);
    town.abridge_days(2);
    const Town loaded(
        Recipe{.yaml = "extends: town\nremove: [society.goals.steal, society.politics.policies.severity, "
                       "society.politics.offices.warden, society.economy.trades.office]",
               .save = town.save()});
    EXPECT_THAT(Town::each(loaded.ask("society/goals")["goals"], "goal"), Not(Contains("steal")));
    loaded.abridge_days(14);
    EXPECT_THAT(loaded.life_of(cy), Contains("coveted"));
    EXPECT_TRUE(loaded.world().ledger.is_balanced());
}

TEST(Society, IsFoundedInASavedWorldThatHadNone) {
    const Town before("society: {on: false}");
    before.live_days(1);
    EXPECT_THAT(before.simulation().query("chronicle").text, HasSubstr("this world has no society"));
    const Town after(Recipe{.yaml = "extends: town", .save = before.save()});
    after.abridge_days(14);
    EXPECT_EQ(after.count("elected"), 1);
    EXPECT_TRUE(after.world().ledger.is_balanced());
}

TEST(Society, NamesTheLineOfAFaultyRule) {
    const Town town("society:\n  goals:\n    steal: {when: trait.gred > 5}");
    EXPECT_THAT(town.diagnostics.error_lines(),
                testing::ContainsRegex("pack.yaml:4: .*trait.gred.*trait.greed"));
}

} // namespace
} // namespace kith::test
