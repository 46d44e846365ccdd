#include "support/worlds.hpp"

#include <set>

namespace kith::test {
namespace {

const std::string commuter = "name,age,home,workplace,job\nAda,30,Home,Office,clerk\n";

TEST(Tiers, FollowTheNearestOfSeveralObserversWithHysteresis) {
    const TestWorld town({"extends: base", commuter, hamlet});
    town.run_to(4, 30);
    const Point bed = town.person(0)["position"].point();
    const auto tier_from = [&](double distance_m) {
        town.observe("near", bed + Point(distance_m, 0, 0));
        town.step(ticks_per_second);
        return town.life(0).tier;
    };
    town.observe("far", {5000, 0, 0});
    EXPECT_EQ(tier_from(2000), 4);
    EXPECT_EQ(tier_from(105), 3);
    EXPECT_EQ(tier_from(95), 2);
    EXPECT_EQ(tier_from(105), 2);
    EXPECT_EQ(tier_from(5), 1);
    EXPECT_EQ(tier_from(120), 3);
    town.observe("far", bed);
    EXPECT_EQ(tier_from(2000), 1);
    town.command(R"({"command":"stop_observing","name":"far"})");
    EXPECT_EQ(tier_from(2000), 4);
}

TEST(Tiers, WithNoObserverTierThreeFillsToItsCap) {
    const TestWorld town({"extends: base\npopulation: 100\ntiers: {cap: [8, 8, 8, 30]}"});
    town.run_to(5);
    EXPECT_EQ(town.world().tiers.counts, (std::array<std::uint32_t, 5>{0, 0, 0, 30, 70}));
}

TEST(Tiers, SleepersOnOneScheduleDoNotAllWakeInOneTick) {
    const TestWorld town({"extends: base\npopulation: 100\ncensus: {employed: 0, children: 0}\nschedules: "
                          "{at_leisure: {spread: 0}}"});
    town.run_to(7, 29);
    std::set<Tick> alarms;
    for (std::size_t id = 0; id < 100; ++id)
        alarms.insert(town.life(id).wakes);
    EXPECT_GT(alarms.size(), 60);
}

TEST(Tiers, AFullTierGoesToTheNearest) {
    const TestWorld town({"extends: base\npopulation: 200\ntiers: {cap: [0, 0, 20, 60]}"});
    town.observe("player", {-60, 0, -60});
    town.run_to(4, 10);
    const Point observer{60, 0, 60};
    town.observe("player", observer);
    for (int second = 0; second < 60; ++second) {
        town.step(ticks_per_second);
        ASSERT_LE(town.world().tiers.counts[2], 20);
        ASSERT_LE(town.world().tiers.counts[3], 60);
    }
    EXPECT_GE(town.world().tiers.counts[2], 15);
    double farthest_steered_m = 0;
    double nearest_other_m = 1e9;
    for (std::size_t id = 0; id < 200; ++id) {
        const double distance_m = glm::distance(town.person(id)["position"].point(), observer);
        if (town.life(id).tier == 2)
            farthest_steered_m = std::max(farthest_steered_m, distance_m);
        else
            nearest_other_m = std::min(nearest_other_m, distance_m);
    }
    EXPECT_LT(farthest_steered_m, nearest_other_m * 1.25);
}

TEST(Tiers, SomeonePromotedIsWhereTheirDayPutThemAndHasAnAlibi) {
    const TestWorld town({"extends: base\npopulation: 300\ntiers: {pin: 4}"});
    town.run_to(14, 10);
    int travellers = 0;
    for (std::size_t id = 0; id < 300; ++id) {
        const std::string diary = fmt::format("people/{}/diary", id);
        const Answer before = town.person(id);
        const Answer told = town.ask(diary)["done"];
        town.pin(id, 2);
        const Answer after = town.person(id);
        EXPECT_LT(glm::distance(after["position"].point(), before["position"].point()), 1.5);
        EXPECT_EQ(after["status"].text(), before["status"].text());
        EXPECT_EQ(after["goods"]["coin"].text(), before["goods"]["coin"].text());
        EXPECT_EQ(after["properties"]["need.eat"].text(), before["properties"]["need.eat"].text());
        travellers += after["activity"].text() == "travel";

        const Answer alibi = town.ask(diary)["done"];
        ASSERT_EQ(alibi.size(), told.size());
        EXPECT_EQ(alibi.at(0)["activity"].text(), "sleep");
        EXPECT_GT(alibi.size(), 5);
        EXPECT_EQ(alibi.at(alibi.size() - 1)["action"].text(), after["action"].text());
        EXPECT_EQ(town.ask(diary)["planned"].size(), 0);
    }
    EXPECT_GT(travellers, 0);
}

double commute_s(const TestWorld& town) {
    town.run_to(10);
    const std::vector<Leg>& diary = town.world().people.diaries[0];
    const auto to_work =
        std::find_if(diary.begin(), diary.end(), [](const Leg& leg) { return leg.travel_s > 100; });
    return to_work != diary.end() ? to_work->travel_s : 0;
}

const std::string no_distractions = "extends: base\nremove: [needs, actions.buy_food]\n";

TEST(Tiers, ATripTakesTheSameTimeAtEveryTier) {
    const double steered_s = commute_s(TestWorld({no_distractions + "tiers: {pin: 2}", commuter, hamlet}));
    ASSERT_GT(steered_s, 0);
    for (const char* tier : {"tiers: {pin: 3}", "tiers: {pin: 4}"})
        EXPECT_NEAR(commute_s(TestWorld({no_distractions + tier, commuter, hamlet})), steered_s,
                    steered_s * 0.04);
}

TEST(Tiers, AWalkerWhoChangesTierNeverJumps) {
    const TestWorld town({no_distractions + "tiers: {pin: 2}", commuter, hamlet});
    town.run_to(7, 30);
    ASSERT_TRUE(town.run_until([&] { return town.person(0)["action"].text() == "work"; }, 90));
    Point last = town.person(0)["position"].point();
    for (int second = 0; town.person(0)["activity"].text() == "travel"; ++second) {
        if (second % 10 == 0)
            town.pin(0, std::array{2, 3, 1, 4, 3, 4}[second / 10 % 6]);
        town.step(ticks_per_second);
        const Point position = town.person(0)["position"].point();
        ASSERT_LT(glm::distance(position, last), 4) << "after " << second << " s";
        last = position;
    }
    EXPECT_GT(last.x, 190);
}

TEST(Tiers, SlowNobodyMovesWhenDemotedOrStartledOnTheRoad) {
    const TestWorld town({"extends: town\nclock: {start: '8:00'}\npopulation: 200\ntiers: {pin: 2}"});
    town.run_to(8, 25);
    int travellers = 0;
    for (std::size_t id = 0; id < 200; ++id) {
        if (!town.life(id).task.is_travelling)
            continue;
        const Point before = town.person(id)["position"].point();
        town.pin(id, 3 + travellers++ % 2);
        EXPECT_LT(glm::distance(town.person(id)["position"].point(), before), 0.1);
        town.command(fmt::format(R"({{"command":"emit","fact":"shot_at","subject":{}}})", id));
        town.step(2);
        EXPECT_EQ(town.person(id)["action"].text(), "flee");
        EXPECT_LT(glm::distance(town.person(id)["position"].point(), before), 0.5);
    }
    EXPECT_GT(travellers, 5);
}

TEST(Tiers, SomeoneJustPromotedCanBeInterrupted) {
    const TestWorld town({"extends: base\ntiers: {pin: 4}", commuter, hamlet});
    town.run_to(9);
    ASSERT_EQ(town.person(0)["action"].text(), "work");
    town.pin(0, 2);
    town.set("Ada", "need.excrete", 0);
    town.step(ticks_per_second);
    EXPECT_EQ(town.person(0)["action"].text(), "use_toilet");
    EXPECT_EQ(town.ask("people/Ada/why")["interrupted"].text(), "work");
}

TEST(Tiers, SomeoneFastIsPromotedInTime) {
    const TestWorld town({no_distractions + "walking: {factors: {horse: 6}}", commuter, hamlet});
    town.observe("player", {215, 0, 0});
    town.run_to(7, 30);
    ASSERT_TRUE(town.run_until([&] { return town.life(0).tier == 2; }, 120));
    EXPECT_LT(town.person(0)["position"].point().x, 115 + 10);
}

TEST(Tiers, SlowTimeUseAndWagesAgreeAcrossTiers) {
    std::vector<Answer> days;
    for (const int tier : {2, 3, 4}) {
        const TestWorld town({fmt::format("extends: town\ntiers: {{pin: {}}}", tier)});
        town.run_to(28);
        days.push_back(town.ask("summary"));
        EXPECT_EQ(days.back()["stuck"].number(), 0);
        EXPECT_EQ(days.back()["ledger_balanced"].text(), "true");
    }
    const auto wages = [](const Answer& day) {
        for (std::size_t i = 0;; ++i)
            if (day["payments"].at(i)["name"].text() == "wages")
                return day["payments"].at(i)["total"].number();
    };
    for (const Answer& day : days)
        for (const Answer& other : days) {
            for (const Text& activity : day["time_use"].node.keys)
                EXPECT_NEAR(day["time_use"][activity.text].number(),
                            other["time_use"][activity.text].number(), 0.05)
                    << activity.text;
            EXPECT_NEAR(wages(day) / wages(other), 1, 0.05);
        }
}

Level office_across_water() {
    Level level;
    add_floor(level, {-20, -20}, {30, 20});
    add_floor(level, {40, -20}, {80, 20});
    add_place(level, "Home", "house", {0, 0});
    add_place(level, "Office", "office", {60, 0});
    return level;
}

class WithNoPath : public testing::TestWithParam<int> {};

TEST_P(WithNoPath, APersonIdlesAndSaysSoAndNeverCrosses) {
    const TestWorld town(
        {no_distractions + fmt::format("tiers: {{pin: {}}}", GetParam()), commuter, office_across_water});
    town.run_to(7);
    int minutes_idle = 0;
    for (int minute = 0; minute < 240; ++minute) {
        town.pass_minutes(1);
        const Answer ada = town.person(0);
        ASSERT_LT(ada["position"].point().x, 30);
        if (ada["status"].text() == "idling: there is no way to Office") {
            EXPECT_EQ(ada["last_trip"].text(), GetParam() == 2 ? "partial" : "unreachable");
            ++minutes_idle;
        }
    }
    EXPECT_GE(minutes_idle, 15);
    EXPECT_GE(town.ask("summary")["failed_trips"].number(), 1);
    EXPECT_EQ(town.ask("summary")["stuck"].number(), 0);
}

INSTANTIATE_TEST_SUITE_P(Routes, WithNoPath, testing::Values(2, 3, 4));

TEST(Routes, ASearchThatRunsOutOfBudgetReachesTheDecider) {
    const auto walled = [] {
        Level level = hamlet();
        for (int x = 50; x < 190; x += 10)
            level.blocks.push_back({rectangle({x, x % 20 == 0 ? -20 : -10}, {x + 1, x % 20 == 0 ? 10 : 20})});
        return level;
    };
    const TestWorld town({no_distractions +
                              "tiers: {pin: 2}\nroutes: {most_work: 100}\n"
                              "actions: {sulk: {activity: leisure, at: here, priority: 2, appeal: 1,"
                              " when: me.last_trip == 'out_of_budget'}}",
                          commuter, walled});
    town.run_to(7);
    EXPECT_TRUE(town.run_until([&] { return town.doing(0) == "sulk"; }, 120));
    EXPECT_EQ(town.ask("summary")["stuck"].number(), 1);
}

} // namespace
} // namespace kith::test
