/// A save meets a later edition of its pack or its level.
#include "save/saves.hpp"

namespace kith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* people = "name,age,home,job,workplace\nAda,30,Home,builder,Site\nBo,70,Home,none,\n";
constexpr const char* plain = "extends: base\npopulation: 8\n";

class Editions : public testing::TestWithParam<int> {
protected:
    /// Ada is at work.
    static std::string save_at_nine(const std::string& more_yaml = "") {
        const TestWorld town({first_edition() + more_yaml, people, hamlet});
        town.run_to(9);
        EXPECT_TRUE(town.run_until([&] { return town.person(0)["activity"].text() == "work"; }, 60));
        return save_of(town.simulation());
    }

    static std::string first_edition() { return fmt::format("{}tiers: {{pin: {}}}\n", plain, GetParam()); }

    static Recipe later(const std::string& save, const std::string& more_yaml, Level (*level)() = hamlet) {
        return {first_edition() + more_yaml, {"name\nAda\nBo\n"}, level, {}, save};
    }

    static void expect_a_good_day(const TestWorld& town) {
        town.pass_minutes(minutes_per_day);
        const Answer summary = town.ask("summary");
        EXPECT_EQ(summary["stuck"].number(), 0);
        EXPECT_EQ(summary["ledger_balanced"].text(), "true");
    }
};

TEST_P(Editions, WhatThePackHasGainedIsUsedAndTheRestKeepsItsMeaning) {
    const std::string save = save_at_nine();
    const TestWorld before(later(save, ""));
    // Removing and adding again moves `coin` and `eat` to other numbers.
    const TestWorld after(later(save, R"(
remove: [needs.drink]
needs: {music: {decay: 0.3, start: [0.9, 0.9]}}
goods: {shell: {per_person: 3}}
actions: {hum: {at: here, activity: leisure, minutes: 5, satisfies: {music: 1}}}
)"));
    EXPECT_THAT(lines_of(after.diagnostics.notes()), AllOf(HasSubstr("'hum'"), HasSubstr("'need.music'")));
    EXPECT_EQ(after.person(0)["action"].text(), "work");
    EXPECT_EQ(after.person(0)["goods"]["coin"].number(), before.person(0)["goods"]["coin"].number());
    EXPECT_EQ(after.person(0)["goods"]["shell"].number(), 3);
    EXPECT_NEAR(after.person(0)["properties"]["need.eat"].number(),
                before.person(0)["properties"]["need.eat"].number(), 0.01);
    EXPECT_NEAR(after.person(0)["properties"]["need.music"].number(), 0.9, 0.01);
    expect_a_good_day(after);
    EXPECT_GT(after.ask("summary")["actions"]["hum"].number(), 8);
}

TEST_P(Editions, WhatThePackHasLostIsDroppedAndNamed) {
    const TestWorld town(later(save_at_nine("goods: {shell: {per_person: 3}}"),
                               "remove: [actions.work, jobs.builder, needs.hygiene, objects.shower]"));
    EXPECT_THAT(lines_of(town.diagnostics.warnings()),
                AllOf(HasSubstr("'work'"), HasSubstr("the job 'builder'"), HasSubstr("'need.hygiene'"),
                      HasSubstr("the good 'shell'"), HasSubstr("the object kind 'shower'")));
    town.step(2 * ticks_per_second);
    EXPECT_NE(town.person(0)["activity"].text(), "work");
    EXPECT_FALSE(town.world().people.persons[0].job);
    expect_a_good_day(town);
}

TEST_P(Editions, NewTuningCountsAndTheClockGoesOn) {
    const std::string save = save_at_nine();
    const TestWorld before(later(save, ""));
    const TestWorld after(later(save, "clock: {start: '13:00'}\nneeds: {safety: {decay: 0.06}}"));
    EXPECT_EQ(lines_of(after.diagnostics.warnings()), "");
    EXPECT_EQ(after.ask("clock")["time"].text(), before.ask("clock")["time"].text());
    const double safety = after.person(1)["properties"]["need.safety"].number();
    after.pass_minutes(30);
    EXPECT_NEAR(after.person(1)["properties"]["need.safety"].number(), safety - 0.03, 0.003);
}

TEST_P(Editions, PeopleGoOnInALevelThatHasGainedAWall) {
    const TestWorld town(later(save_at_nine(), "", [] {
        Level level = hamlet();
        level.blocks.push_back({rectangle({28, -20}, {30, 12})});
        return level;
    }));
    EXPECT_THAT(lines_of(town.diagnostics.warnings()), HasSubstr("the navmesh has changed"));
    expect_a_good_day(town);
}

TEST_P(Editions, AnotherLevelAltogetherIsRefused) {
    const TestWorld town(later(save_at_nine(), "", [] {
        Level level;
        add_floor(level, {1000, 1000}, {1040, 1040});
        return level;
    }));
    EXPECT_THAT(town.diagnostics.error_lines(), HasSubstr("load it with the level that it was made on"));
}

INSTANTIATE_TEST_SUITE_P(AtTier, Editions, testing::Values(2, 3, 4));

} // namespace
} // namespace kith::test
