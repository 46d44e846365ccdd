#include "core/files.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace kith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string warnings_of(const TestWorld& town) {
    std::string lines;
    for (const Diagnostic& warning : town.diagnostics.warnings())
        lines += to_string(warning) + '\n';
    return lines;
}

TEST(Town, SlowHasItsPeopleBuildingsAndTradesAndMeetsEveryNeed) {
    const TestWorld town({"extends: town"});
    EXPECT_EQ(warnings_of(town), "");
    town.run_to(4 + 24 * 8);
    const Answer week = town.ask("summary");
    EXPECT_GE(week["population"].number(), 200);
    EXPECT_GE(week["buildings"].number(), 40);
    const std::vector<Node> jobs = week["jobs"].node.items;
    EXPECT_GE(std::count_if(jobs.begin(), jobs.end(), [](const Node& count) { return count.scalar != "0"; }),
              12);
    EXPECT_EQ(week["stuck"].number(), 0);
    EXPECT_EQ(week["failed_trips"].number(), 0);
    EXPECT_EQ(week["ledger_balanced"].text(), "true");

    for (const Text& need : town.ask("people/0/needs").node.keys) {
        double times_met = 0;
        for (const auto& [name, action] : town.world().pack.actions)
            if (lookup(action.satisfies, need.text) != nullptr)
                times_met += week["actions"][name.text].number();
        EXPECT_GT(times_met, 100) << need.text;
    }
}

TEST(Days, WagesArePaidAndMealsBoughtThroughTheLedger) {
    const TestWorld town({"extends: base\nremove: [rules]",
                          "name,age,home,workplace,job\nAda,30,Home,Office,clerk\n", hamlet});
    town.run_to(28);
    const Answer day = town.ask("summary");
    const double hours_worked = 24 * day["time_use"]["work"].number();
    EXPECT_NEAR(hours_worked, 7.3, 0.7);
    const Answer coin = town.ask("ledger")["coin"];
    const double spent = 32 * day["actions"]["buy_food"].number();
    EXPECT_NEAR(coin["people"].number(), 150 + 16 * hours_worked - spent, 4);
    EXPECT_GE(town.ask("ledger")["food"]["sinks"]["eaten"].number(), 2);
}

TEST(Days, SomeoneWhoLongNeglectsANeedThatCouldBeMetIsStuck) {
    const std::string pack = "extends: base\nneeds: {song: {decay: 1}}\n";
    const auto stuck_in = [](const std::string& yaml) {
        const TestWorld town({yaml, "name\nAda\n", hamlet});
        town.run_to(20);
        return town.ask("summary")["stuck"].number();
    };
    EXPECT_EQ(stuck_in(pack), 0);
    EXPECT_EQ(stuck_in(pack +
                       "actions: {sing: {activity: leisure, at: here, when: 'false', satisfies: {song: 1}}}"),
              1);
}

/// The first block of YAML under a heading of the guide.
std::string example_from_guide(std::string_view heading) {
    Diagnostics diagnostics;
    const std::string guide =
        read_file(source_folder() / "docs/packs.md", 1 << 20, {}, diagnostics).value_or("");
    const std::size_t first = guide.find("```yaml\n", guide.find(heading)) + 8;
    return guide.substr(first, guide.find("```", first) - first);
}

TEST(Guide, SlowFrostbiteBuildsUpOutdoorsSlowsWalkingAndIsCuredByAFire) {
    for (const int tier : {2, 3, 4}) {
        const TestWorld town({example_from_guide("## Your own mechanic") +
                              fmt::format("\npopulation: 60\ntiers: {{pin: {}}}", tier)});
        EXPECT_EQ(warnings_of(town), "");
        std::vector<double> worst(60);
        int cured = 0;
        for (int hour = 8; hour < 24; ++hour) {
            town.run_to(hour);
            for (std::size_t id = 0; id < 60; ++id) {
                const Answer person = town.person(id);
                const double frostbite = person["properties"]["me.frostbite"].number();
                const Part* order = town.world().direction.find(PersonId(id));
                EXPECT_NEAR(person["speed"].number() / town.world().people.persons[id].speed_m_s /
                                (order != nullptr ? order->pace : 1),
                            1 - frostbite / 2, 1e-4);
                cured += worst[id] > 0.3 && frostbite < 0.05;
                worst[id] = std::max(worst[id], frostbite);
            }
        }
        EXPECT_GT(*std::max_element(worst.begin(), worst.end()), 0.3) << "tier " << tier;
        EXPECT_GT(cured, 0) << "tier " << tier;
        EXPECT_GT(town.ask("summary")["actions"]["warm_up"].number(), 0);
    }
}

TEST(Rules, AreRatesOfGameTimeAtEveryTierAndClockRatio) {
    for (const auto& [tier, ratio] : {std::pair(1, 60), {2, 10}, {3, 1}, {4, 7}}) {
        const TestWorld town(
            {fmt::format("extends: base\npopulation: 1\ntiers: {{pin: {}}}\nclock: {{ratio: {}}}\n", tier,
                         ratio) +
             "properties: {dew: {max: 100}, bells: {max: 100}}\n"
             "rules: {fall: {when: time.hour < 6, add: {me.dew: 2}}, ring: {every: 0.5, add: {me.bells: "
             "1}}}"});
        town.run_to(7);
        EXPECT_NEAR(town.person(0)["properties"]["me.dew"].number(), 4, 0.51);
        EXPECT_NEAR(town.person(0)["properties"]["me.bells"].number(), 6, 1);
    }
}

TEST(Rules, ThatAnswerEachOthersFactsComeToAnEnd) {
    const TestWorld town({"extends: base\npopulation: 1\nfacts: {echo: Again}\n"
                          "rules: {a: {on_fact: echo, emit: echo}, b: {on_fact: echo, emit: echo}}"});
    town.command(R"({"command":"emit","fact":"echo","subject":"0"})");
    EXPECT_EQ(town.ask("facts")["next"].number(), 16);
}

TEST(Packs, AnythingInheritedCanBeRemovedAndTheWorldStillRuns) {
    for (const char* path : {"needs.hygiene",
                             "needs",
                             "objects.well",
                             "objects.bed",
                             "objects",
                             "actions.work",
                             "actions",
                             "places.shop",
                             "jobs.clerk",
                             "jobs",
                             "goods.food",
                             "goods",
                             "schedules.at_leisure",
                             "schedules",
                             "facts",
                             "rules",
                             "properties.fear",
                             "seasons",
                             "weather.kinds.rain",
                             "weather",
                             "names",
                             "activities.school",
                             "ledger.sources.trade",
                             "profiles",
                             "clock",
                             "utility"}) {
        const TestWorld town({fmt::format("extends: base\npopulation: 8\nremove: [{}]", path)});
        ASSERT_EQ(town.diagnostics.error_lines(), "") << path;
        town.pin(0, 4);
        town.pass_minutes(12 * 60);
        EXPECT_EQ(town.ask("summary")["ledger_balanced"].text(), "true") << path;
    }
}

TEST(Packs, EveryFaultIsReportedInOnePassWithItsLineAndASuggestion) {
    const TestWorld town(
        {"extends: base\n"
         "actions:\n"
         "  sip: {activity: eat, at: here, satisfies: {drnk: 1}}\n"
         "  nod: {activity: socail, at: here, when: need.slep < 1, minuts: 3}\n"
         "objects:\n"
         "  cup: {actions: [sipp]}\n"
         "rules:\n"
         "  spook: {on_fact: shot, set: {fear: 1}}\n"
         "schedules: {odd: {blocks: {x: {from: '25:70', to: '3:00', activity: eat, days: [Mondy]}}}}\n"
         "needs: {eat: {urgent: 0.9}}\n",
         "name,home,job\nAda,Hom,clark\n", hamlet});
    const std::string errors = town.diagnostics.error_lines();
    for (const char* expected :
         {"pack.yaml:3: 'sip' satisfies the unknown need 'drnk'; did you mean 'drink'?",
          "did you mean 'social'?", "did you mean 'need.sleep'?", "did you mean 'minutes'?",
          "pack.yaml:6: 'cup' offers the unknown action 'sipp'", "'spook' waits for the unknown fact 'shot'",
          "did you mean 'me.fear'?", "pack.yaml:9: '25:70' is not a time of day", "did you mean 'Monday'?",
          "'eat' is urgent below 0.9",
          "people.csv:2: 'Ada' names the unknown place 'Hom'; did you mean 'Home'?", "did you mean 'clerk'?"})
        EXPECT_THAT(errors, HasSubstr(expected));
    EXPECT_THROW(town.simulation(), std::runtime_error);
}

TEST(Packs, CheckWarnsWhenCommutesNoLongerFitTheDay) {
    const std::string commuter = "name,home,workplace\nAda,Home,Office\n";
    EXPECT_THAT(
        warnings_of(TestWorld({"extends: base\nclock: {ratio: 60}", commuter, hamlet})),
        AllOf(HasSubstr("pack.yaml:2: commutes do not fit the day"), HasSubstr("lower 'clock.ratio'")));
    EXPECT_EQ(warnings_of(TestWorld({"extends: base", commuter, hamlet})), "");
}

std::string with_action(std::string_view fields) {
    return fmt::format(
        "extends: base\nremove: [rules, needs, actions]\n"
        "properties: {{alarm: {{}}}}\nactions:\n"
        "  start: {{activity: danger, at: here, when: me.alarm > 0, priority: 4, appeal: 1, minutes: 1,"
        " changes: {{me.alarm: -2}}}}\n"
        "  treat: {{activity: leisure, at: here, appeal: 1, minutes: 60, {}}}\n",
        fields);
}

TEST(Deals, AnActionThatCannotBePaidForInFullIsNotOffered) {
    for (const char* transfers : {"a: {good: coin, amount: 100, from: me, to: place}, b: {good: coin, "
                                  "amount: 100, from: me, to: place}",
                                  "a: {good: coin, amount: 200, per_hour: true, from: me, to: place}"}) {
        const TestWorld town({with_action(fmt::format("transfers: {{{}}}", transfers)),
                              "name,set.me.coin\nAda,150\nBo,250\n"});
        town.pass_minutes(5);
        EXPECT_EQ(town.doing(0), "");
        EXPECT_EQ(town.doing(1), "treat");
        town.pass_minutes(200);
        EXPECT_EQ(town.ask("summary")["actions"]["treat"].number(), 1);
        EXPECT_EQ(town.ask("summary")["refused_deals"].number(), 0);
    }
}

TEST(Deals, AreNotMadeAgainAfterAnInterruptionOrACommand) {
    for (const int tier : {2, 3, 4}) {
        const TestWorld town(
            {with_action("resume: true, transfers: {ticket: {good: coin, amount: 10, from: me, to: place}}"),
             fmt::format("name,tier\nAda,{}\n", tier)});
        town.pass_minutes(10);
        town.command(
            R"({"command":"transfer","good":"coin","amount":1,"from":{"source":"trade"},"to":"Ada"})");
        town.pass_minutes(5);
        if (tier < 4)
            town.set("Ada", "me.alarm", 1);
        town.pass_minutes(10);
        EXPECT_EQ(town.person(0)["action"].text(), "treat");
        EXPECT_EQ(town.person(0)["goods"]["coin"].number(), 141) << "tier " << tier;
    }
}

TEST(Packs, CheckWarnsOfWhatNeverAppearsAndOfPeopleWithNoWay) {
    const auto walled = [] {
        Level level = hamlet();
        level.blocks.push_back({rectangle({100, -20}, {101, 20})});
        return level;
    };
    const TestWorld town({"extends: base\nplaces: {apothecary: {public: true}}",
                          "name,home,workplace\nAda,Home,Office\n", walled});
    EXPECT_THAT(warnings_of(town),
                AllOf(HasSubstr("pack.yaml:2: the level has no 'apothecary'"),
                      HasSubstr("people.csv:2: 'Ada' has no way from 'Home' to 'Office'")));
}

TEST(Packs, RefuseRangesThatRunBackwardsAndRowsThatDisagree) {
    const TestWorld town({"extends: base\njobs: {clerk: {ages: [66, 18]}}\nwalking: {speed: [2, 1]}",
                          "name,partner,set.need.eat\nAl,Bo,\nBo,Cy,\nCy,,7\n"});
    EXPECT_THAT(town.diagnostics.error_lines(),
                AllOf(HasSubstr("'ages' are out of order"), HasSubstr("pack.yaml:3: the numbers of 'speed'"),
                      HasSubstr("people.csv:2: the partner of 'Al' is 'Bo', whose own is 'Cy'"),
                      HasSubstr("people.csv:4: 'Cy' cannot start with need.eat at 7")));
}

TEST(People, NeedOnlyANameAndTheRestIsMadeUp) {
    const TestWorld town({"extends: base\npopulation: 30", "name,partner\nAda,\nBo,Cy\nCy,\n"});
    EXPECT_EQ(town.ask("people")["people"].size(), 30);
    EXPECT_GE(town.ask("people/Ada")["age"].number(), 18);
    EXPECT_EQ(town.ask("people/Cy")["partner"].text(), "Bo");
    EXPECT_EQ(town.ask("people/Cy")["home"].text(), town.ask("people/Bo")["home"].text());
}

TEST(Commands, AreRefusedWithAReasonAndAppliedWithAReceipt) {
    const TestWorld town({"extends: base", "name\nAda\nBo\n"});
    town.step(5);
    const auto refusal = [&](const char* json) { return town.simulation().command(json).text; };
    EXPECT_THAT(refusal(R"({"command":"obsrve"})"), HasSubstr("did you mean 'observe'?"));
    EXPECT_THAT(refusal(R"({"command":"observe"})"), HasSubstr("position"));
    EXPECT_THAT(refusal(R"({"command":"pin_tier","person":"Adda"})"), HasSubstr("did you mean 'Ada'?"));
    EXPECT_THAT(refusal(R"({"command":"set_property","person":"Ada","property":"need.eat","value":7})"),
                HasSubstr("from 0 to 1"));
    EXPECT_THAT(refusal(R"({"command":"transfer","good":"coin","amount":151,"from":"Ada","to":"Bo"})"),
                HasSubstr("only 150 coin"));
    EXPECT_THAT(refusal("[]"), HasSubstr("no name"));

    EXPECT_EQ(refusal(R"({"command":"transfer","good":"coin","amount":50,"from":"Ada","to":"Bo"})"),
              R"({"tick":5})");
    EXPECT_EQ(town.ask("people/Bo")["goods"]["coin"].number(), 200);
}

} // namespace
} // namespace kith::test
