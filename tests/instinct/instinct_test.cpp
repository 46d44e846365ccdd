#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace kith::test {
namespace {

using testing::HasSubstr;

/// Two pastimes, of which utility always picks reading, and a net of one input that is 0.
constexpr std::string_view parlour = R"(
extends: base
remove: [instinct, instinct_weights, schedules, actions]
clock: {start: '10:00'}
census: {employed: 0}
utility: {picking: {shortlist: 1, margin: 1, least_gain: 0}}
properties: {whim: {}}
actions:
  read: {label: reading, activity: leisure, at: here, minutes: 60, appeal: 1}
  hum: {label: humming, activity: social, at: here, minutes: 60, appeal: 0.5}
  sing: {label: singing, activity: social, at: here, minutes: 60, appeal: 0.6}
  dance: {label: dancing, activity: leisure, at: here, when: me.whim == 1, appeal: 1.2}
  sip: {label: sipping, activity: eat, at: here, when: need.drink < 0.2, appeal: 1.1}
  duck: {label: ducking, activity: danger, at: here, when: me.fear > 0.5, priority: 4, appeal: 0.01}
instinct:
  inputs: {nothing: 0}
  kinds:
    go_on: {continues: true}
    company: {activities: [social]}
    other: {rest: true}
)";
constexpr std::string_view content_ada = "name,home,set.need.drink\nAda,Home,1\n";

std::string warnings_of(const TestWorld& town) {
    std::string lines;
    for (const Diagnostic& warning : town.diagnostics.warnings())
        lines += to_string(warning) + '\n';
    return lines;
}

/// Weights that rank going on first, company second and all else last.
std::string sociable_weights() {
    InstinctSpec spec{{{{"nothing"}, {{"0"}}}},
                      {{{"go_on"}, {.continues = true}}, {{"company"}}, {{"other"}}}};
    return fmt::format(
        "instinct_weights: {{made_for: '{}', layers: [{{biases: [3, 2, 1], weights: [0, 0, 0]}}]}}\n",
        fingerprint_of(spec));
}

TestWorld parlour_with(std::string_view more) {
    return TestWorld({std::string(parlour) + std::string(more), std::string(content_ada), hamlet});
}

/// Ada, once she has made a choice of her own at a tier.
void begin_at(const TestWorld& town, int tier) {
    town.pin(0, tier);
    town.step(2 * ticks_per_second);
    const Tick began = town.life(0).task.departs;
    ASSERT_TRUE(town.run_until([&] { return town.life(0).task.departs != began; }, 100));
}

TEST(Instinct, PicksTheKindAtTierTwoAloneAndLeavesTheActionToUtility) {
    for (const auto& [tier, action] : {std::pair(1, "read"), {2, "sing"}, {3, "read"}}) {
        const TestWorld town = parlour_with(sociable_weights());
        begin_at(town, tier);
        EXPECT_EQ(town.doing(0), action) << tier;
    }
}

TEST(Instinct, PromotionToTierOneInterruptsNeitherItsPickNorItsCarryingOn) {
    const TestWorld town = parlour_with(sociable_weights());
    begin_at(town, 2);
    const Tick began = town.life(0).task.departs;
    for (const float whim : {0.0F, 1.0F}) {
        town.set("Ada", "me.whim", whim);
        town.pass_minutes(1);
        town.pin(0, 1);
        town.pass_minutes(5);
        EXPECT_EQ(town.life(0).tier, 1);
        EXPECT_EQ(town.doing(0), "sing");
        EXPECT_EQ(town.life(0).task.departs, began);
        town.pin(0, 2);
    }
}

TEST(Instinct, YieldsToAHigherPriorityAndToAnUrgentNeed) {
    for (const auto& [property, value, action] :
         {std::tuple("me.fear", 1.0F, "duck"), {"need.drink", 0.1F, "sip"}}) {
        const TestWorld town = parlour_with(sociable_weights());
        begin_at(town, 2);
        town.set("Ada", property, value);
        town.step(ticks_per_second);
        EXPECT_EQ(town.doing(0), action);
    }
}

TEST(Instinct, IsOverruledWhenItsKindIsFarWorseAndSaysSo) {
    const TestWorld town = parlour_with("  least_share: 0.9\n" + sociable_weights());
    begin_at(town, 2);
    EXPECT_EQ(town.doing(0), "read");
    town.set("Ada", "me.whim", 1);
    const Answer hunch = town.ask("people/Ada/instinct");
    EXPECT_EQ(hunch["kind"].text(), "go_on");
    EXPECT_EQ(hunch["top_ranked"].text(), "other");
    EXPECT_EQ(hunch["overruled"].text(), "far_worse");
}

TEST(Instinct, LeavesUtilityToDecideAloneWithoutWeightsThatMatch) {
    std::string lopsided = sociable_weights();
    lopsided.replace(lopsided.find("0, 0, 0"), 7, "0, 0");
    for (const auto& [weights, warning] :
         {std::pair<std::string, std::string>("", "has no weights"),
          {"instinct_weights: {made_for: x, layers: [{biases: [3, 2, 1], weights: [0, 0, 0]}]}",
           "other inputs"},
          {lopsided, "do not lead from"}}) {
        const TestWorld town = parlour_with(weights);
        EXPECT_THAT(warnings_of(town),
                    testing::AllOf(HasSubstr(warning), HasSubstr("utility decides alone")));
        begin_at(town, 2);
        EXPECT_EQ(town.doing(0), "read");
    }
}

TEST(Instinct, CanBeSwitchedOffAndGoesOffWithTheMind) {
    const TestWorld town = parlour_with(sociable_weights());
    town.command(R"({"command":"switch_module","module":"mind","on":false})");
    EXPECT_EQ(town.world().decider, nullptr);
    town.command(R"({"command":"switch_module","module":"mind","on":true})");
    town.command(R"({"command":"switch_module","module":"instinct","on":false})");
    begin_at(town, 2);
    EXPECT_EQ(town.doing(0), "read");
}

TEST(Instinct, TakesNewWeightsFromAReloadedPack) {
    const TestWorld town = parlour_with("");
    const Scratch taught;
    taught.write("pack.yaml", std::string(parlour) + sociable_weights() + "level: built\n");
    town.command(fmt::format(R"({{"command":"reload_pack","pack":"{}"}})", taught.folder().generic_string()));
    begin_at(town, 2);
    EXPECT_EQ(town.doing(0), "sing");
}

TEST(Instinct, HasEveryFaultOfItsSectionReported) {
    const TestWorld town({R"(
extends: base
instinct:
  inputs: {thirst: {rank: 1, needs: [drnk]}, lonely: {needs: [social]}, company: {company: [cht]}}
  kinds: {emote: {activities: [social], continues: true}}
  teaching: {events: {shot_ta: 1}}
)",
                          "", hamlet});
    for (const char* fault : {"did you mean 'drink'?", "ranks none", "did you mean 'chat'?",
                              "is of two kinds", "has actions too", "2 continue", "did you mean 'shot_at'?"})
        EXPECT_THAT(town.diagnostics.error_lines(), HasSubstr(fault));
}

TEST(ChoiceLog, HoldsTiersZeroAndOneUpToItsCapAndChangesNoHash) {
    const std::string yaml = "extends: base\npopulation: 4\nclock: {start: '7:00'}\n"
                             "instinct: {teaching: {most_choices: 20}, training: {steps: 10}}";
    const TestWorld logged({yaml, "", hamlet});
    const TestWorld unlogged({yaml, "", hamlet});
    logged.command(R"({"command":"log_choices"})");
    for (const TestWorld* town : {&logged, &unlogged}) {
        for (int person = 0; person < 4; ++person)
            town->pin(person, person);
        town->pass_minutes(180);
    }
    EXPECT_EQ(logged.ask("instinct")["logged"].number(), 10);
    EXPECT_GT(logged.ask("instinct")["lost"].number(), 0);
    const Answer distilled = logged.ask("instinct/distilled");
    EXPECT_EQ(distilled["trained_people"].number() + distilled["held_out_people"].number(), 2);
    EXPECT_EQ(logged.ask("hash")["hash"].text(), unlogged.ask("hash")["hash"].text());
}

TEST(Instinct, OfTheShippedPacksHasWeightsThatMatch) {
    for (const char* yaml : {"extends: base", "extends: town\npopulation: 20"}) {
        const TestWorld town({yaml});
        EXPECT_EQ(town.ask("instinct")["has_weights"].text(), "true");
        EXPECT_EQ(town.ask("instinct")["inputs"].size(), 12U);
        EXPECT_EQ(town.ask("instinct")["kinds"].size(), 8U);
    }
}

} // namespace
} // namespace kith::test
