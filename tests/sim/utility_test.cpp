#include "support/threads.hpp"
#include "support/worlds.hpp"

#include <set>

namespace kith::test {
namespace {

constexpr std::string_view shot = R"({"command":"emit","fact":"shot_at","subject":"Ada"})";

class AtSteeredTier : public testing::TestWithParam<int> {};

TEST_P(AtSteeredTier, LeavesTheShowerWithinADecisionTickOfBeingShotAt) {
    const TestWorld town(
        {fmt::format("extends: base\nclock: {{start: '10:00'}}\ntiers: {{pin: {}}}", GetParam()),
         "name,home,job,set.need.hygiene\nAda,Home,none,0\n", hamlet});
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "shower"; }, 30));
    const Point shower = town.person(0)["position"].point();
    town.pass_minutes(2);
    ASSERT_EQ(town.doing(0), "shower");

    town.command(std::string(shot));
    town.step(town.world().pack.tiers.decision_ticks[GetParam()]);
    EXPECT_EQ(town.person(0)["action"].text(), "flee");
    town.step(3 * ticks_per_second);
    EXPECT_GT(glm::distance(town.person(0)["position"].point(), shower), 4);
    EXPECT_EQ(town.ask("facts")["facts"].at(0)["text"].text(), "someone shot at Ada at Home.");
}

INSTANTIATE_TEST_SUITE_P(Utility, AtSteeredTier, testing::Values(0, 1, 2));

TEST(Utility, ADistantPersonWhoIsShotAtDropsTheirItinerary) {
    const TestWorld town({"extends: base\ntiers: {pin: 4}", "name,home\nAda,Home\n", hamlet});
    town.run_to(5);
    ASSERT_EQ(town.person(0)["action"].text(), "sleep");
    town.command(std::string(shot));
    town.step(ticks_per_second);
    EXPECT_EQ(town.person(0)["action"].text(), "flee");
}

TEST(Utility, ABuilderStopsToChatAndThenFinishesTheSameWork) {
    const TestWorld town({"extends: base\ntiers: {pin: 2}",
                          "name,age,home,workplace,job,schedule\n"
                          "Ada,30,Home,Site,builder,early_shift\nBo,30,Home,Site,builder,early_shift\n",
                          hamlet});
    town.run_to(7, 30);
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "work" && town.doing(1) == "work"; }, 60));
    for (const std::string_view need : {"need.drink", "need.eat", "need.excrete"})
        town.set("Ada", need, 1);
    const Task work = town.life(0).task;
    const Tick left = work.arrives + work.duration - town.world().now;

    town.set("Ada", "need.social", 0.05F);
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "chat"; }, 5));
    EXPECT_EQ(town.person(0)["companion"].text(), "Bo");
    EXPECT_EQ(town.ask("people/Ada/why")["interrupted"].text(), "work");

    ASSERT_TRUE(town.run_until([&] { return town.doing(0) != "chat"; }, 20));
    EXPECT_EQ(town.person(0)["action"].text(), "work");
    EXPECT_EQ(town.life(0).task.object, work.object);
    EXPECT_NEAR(town.life(0).task.duration, left, 2);
}

TEST(Utility, SomeoneWhoIsJoinedJoinsIn) {
    const TestWorld town({"extends: base\nclock: {start: '10:00'}\ntiers: {pin: 2}\ncensus: {employed: 0}\n"
                          "remove: [schedules]\nutility: {invited: 2}",
                          "name,home,set.need.social\nAda,Home,1\nBo,Home,0.75\n", hamlet});
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "relax" && town.doing(1) == "relax"; }, 300));
    town.set("Bo", "need.social", 0.7F);
    town.set("Ada", "need.social", 0);
    EXPECT_TRUE(town.run_until([&] { return town.doing(0) == "chat" && town.doing(1) == "chat"; }, 60));
}

const std::string four_pastimes = R"(
population: 40
tiers: {pin: 1}
activities: {play: ""}
places: {house: {home: true}}
actions:
  first: {activity: play, at: here, minutes: 30, appeal: 1.0}
  second: {activity: play, at: here, minutes: 30, appeal: 0.9}
  third: {activity: play, at: here, minutes: 30, appeal: 0.8}
  fourth: {activity: play, at: here, minutes: 30, appeal: 0.7, considerations: {whim: {input: me.whim, curve: [[0, 1], [1, 5]]}}}
properties: {whim: {}}
)";

Level one_house() {
    Level level;
    add_floor(level, {-15, -15}, {15, 15});
    add_object(level, add_place(level, "Home", "house", {0, 0}, 10), "shower", {5, 5});
    level.objects.back().spots = {{5, 0, 5}};
    return level;
}

TEST(Utility, AThirdRankedPickIsKeptUntilSomethingOvertakesIt) {
    const TestWorld town(
        {four_pastimes + "objects: {shower: {}}\nutility: {picking: {margin: 1, least_gain: 0}}", "",
         one_house});
    town.step(10);
    std::vector<std::size_t> thirds;
    std::set<std::string> picks;
    for (std::size_t id = 0; id < 40; ++id) {
        picks.insert(town.doing(id));
        if (town.doing(id) == "third")
            thirds.push_back(id);
    }
    ASSERT_EQ(picks, (std::set<std::string>{"first", "second", "third"}));

    town.pass_minutes(20);
    for (const std::size_t id : thirds) {
        EXPECT_EQ(town.doing(id), "third");
        EXPECT_LT(town.life(id).task.arrives, 10);
    }
    const std::string who = std::to_string(thirds[0]);
    EXPECT_EQ(town.ask("people/" + who + "/why")["passed_over"].size(), 2);
    town.set(who, "me.whim", 1);
    town.step(1);
    EXPECT_EQ(town.doing(thirds[0]), "fourth");
}

const std::string one_shower = R"(
population: 20
furnish: false
clock: {ratio: 4}
activities: {wash: "", rest: ""}
needs: {hygiene: {decay: 0}}
places: {house: {home: true}}
objects: {shower: {actions: shower}}
actions:
  shower: {activity: wash, at: home, minutes: 3, when: need.hygiene < 0.1, satisfies: {hygiene: 1}}
  wait: {activity: rest, at: elsewhere, minutes: 2, appeal: 0.01}
  bolt: {activity: rest, at: here, when: me.alarm > 0, priority: 4, appeal: 1}
properties: {alarm: {}}
)";

/// Tiers and thread counts change who decides when, and in what order.
TEST(Reservations, TwentyPeopleTakeOneShowerInTurnInAnyOrder) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const TestWorld town(
            {one_shower, "", one_house, {.seed = seed, .jobs = threads(static_cast<int>(seed % 3) + 1)}});
        for (std::size_t id = 0; id < 20; ++id) {
            town.pin(id, 1 + static_cast<int>(Random(seed, id, "test").below(3)));
            town.set(std::to_string(id), "need.hygiene", 0);
        }
        std::vector<std::uint32_t> turns;
        town.run_until(
            [&] {
                int users = 0;
                for (std::uint32_t id = 0; id < 20; ++id)
                    if (town.life(id).task.slot) {
                        ++users;
                        if (turns.empty() || turns.back() != id)
                            turns.push_back(id);
                    }
                EXPECT_LE(users, 1);
                return turns.size() >= 20 && users == 0;
            },
            20 * 25);
        EXPECT_EQ(turns.size(), 20) << "seed " << seed;
        EXPECT_EQ(std::set(turns.begin(), turns.end()).size(), 20) << "seed " << seed;
    }
}

TEST(Reservations, ASlotIsHeldUntilTwoDecisionTicksPassWithoutRenewal) {
    const TestWorld town({one_shower + "tiers: {pin: 2}", "", one_house});
    town.set("0", "need.hygiene", 0);
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "shower"; }, 5));
    const Reservation& slot = town.world().places.slots.at(0);
    town.step(10 * ticks_per_second - town.world().now % ticks_per_second);
    const Tick renewed = town.world().now;

    town.set("0", "me.alarm", 1);
    town.step(1);
    ASSERT_EQ(town.doing(0), "bolt");
    EXPECT_FALSE(slot.is_free_for(PersonId(1), renewed + 2 * ticks_per_second));
    EXPECT_TRUE(slot.is_free_for(PersonId(0), renewed + ticks_per_second));
    EXPECT_TRUE(slot.is_free_for(PersonId(1), renewed + 2 * ticks_per_second + 1));
}

TEST(Utility, WhyGivesReasonsThatAddUpToEachScore) {
    const TestWorld town({"extends: base", "name,home\nAda,Home\n", hamlet});
    town.run_to(12, 40);
    const Answer options = town.ask("people/Ada/why")["options"];
    int scored = 0;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Answer reasons = options.at(i)["reasons"];
        double score = 0;
        for (std::size_t r = 0; r < reasons.size(); ++r) {
            const double by = reasons.at(r)["by"].number();
            score = reasons.at(r)["effect"].text() == "adds" ? score + by : score * by;
        }
        EXPECT_NEAR(score, options.at(i)["score"].number(), 1e-5);
        EXPECT_EQ(reasons.size() == 0, !options.at(i)["refused"].text().empty());
        scored += score > 0;
    }
    EXPECT_GT(scored, 0);
}

TEST(Needs, DifferInImportanceFromPersonToPerson) {
    const TestWorld town({"extends: base\npopulation: 2", "", hamlet});
    EXPECT_NE(town.ask("people/0/needs")["social"]["importance"].number(),
              town.ask("people/1/needs")["social"]["importance"].number());
    EXPECT_EQ(town.ask("people/0/needs").size(), 14);
}

} // namespace
} // namespace kith::test
