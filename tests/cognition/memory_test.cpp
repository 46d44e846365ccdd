#include "cognition/village.hpp"

namespace kith::test {
namespace {

TEST(Reflection, SomeoneHelpedThriceComesToTrustCitesTheThreeAndActsOnIt) {
    const Village village("talk: {on: false}");
    village.stand("Ada", 100);
    village.stand("Cy", 160);
    village.join(102);
    for (int i = 0; i < 3; ++i) {
        village.happen("helped", "Ada", "Pat");
        village.pass_minutes(5);
    }
    village.send("leave", R"("person":"Pat")");
    village.send("release", R"("person":"Ada")");
    village.send("release", R"("person":"Cy")");
    village.pass_days(1.1F);

    const Answer insight = village.of("Ada", "beliefs")["beliefs"].at(0);
    EXPECT_EQ(insight["text"].text(), "Ada has come to rely on Pat.");
    EXPECT_THAT(Village::each(insight["evidence"], "text"),
                testing::AllOf(testing::SizeIs(3), testing::Each(HasSubstr("Pat helped Ada"))));
    EXPECT_GE(village.regard("Ada", "Pat", "trust"), 40);
    EXPECT_EQ(village.regard("Cy", "Pat", "trust"), 0);
    EXPECT_EQ(village.of("Cy", "beliefs")["beliefs"].size(), 0U);

    village.join(100);
    const auto presents_from = [&](const char* who) {
        const double before = village.ask("people/Pat")["goods"]["coin"].number();
        village.send("move_person", fmt::format(R"("person":"{}","position":[101,0,15])", who));
        village.pass_minutes(3);
        return village.ask("people/Pat")["goods"]["coin"].number() - before;
    };
    EXPECT_EQ(presents_from("Cy"), 0);
    EXPECT_EQ(presents_from("Ada"), 10);
}

TEST(Reflection, InsightsBecomeBeliefsAndBeliefsShiftFacets) {
    const Village village("memory: {reflects_at: 15}\ntalk: {on: false}", 3);
    const double before = village.of("Ada", "character")["facets"]["trust"]["value"].number();
    for (const char* helper : {"Cy", "Cy", "Cy", "Di", "Di", "Di", "Di", "Di", "Di"})
        village.happen("helped", "Ada", helper);
    const Answer beliefs = village.of("Ada", "beliefs")["beliefs"];
    ASSERT_EQ(beliefs.size(), 3U);
    EXPECT_EQ(beliefs.at(2)["belief"].text(), "true");
    EXPECT_EQ(beliefs.at(2)["evidence"].size(), 2U);
    EXPECT_EQ(beliefs.at(2)["evidence"].at(0)["evidence"].size(), 3U);
    EXPECT_EQ(village.of("Ada", "character")["facets"]["trust"]["value"].number(), before + 5);

    village.pass_days(60);
    EXPECT_THAT(village.remembered("Ada"), Not(Contains("helped")));
    EXPECT_THAT(
        village.of("Ada", "beliefs")["beliefs"].at(0)["evidence"].at(0)["evidence"].at(0)["text"].text(),
        HasSubstr("helped Ada"));
}

TEST(Advice, AnAdviserMayChooseAmongTheLegalAnswersUntilTheDeadline) {
    for (const std::string answer : {"nothing", ""}) {
        const Village village("memory: {reflects_at: 15}\nplans: {ambitions: {}}");
        village.step(5);
        village.send("advise", R"("on":true)");
        for (int i = 0; i < 3; ++i)
            village.happen("helped", "Ada", "Ed");
        const Answer request = village.ask("advice")["requests"].at(0);
        EXPECT_EQ(request["fallback"].text(), "finds_helpful");
        const auto answer_with = [&](std::string_view option) {
            return village.simulation()
                .command(fmt::format(R"({{"command":"answer_advice","request":{},"option":"{}"}})",
                                     request["request"].text(), option))
                .outcome;
        };
        EXPECT_EQ(answer_with("finds_hostile"), Outcome::refused);
        if (!answer.empty()) {
            EXPECT_EQ(answer_with(answer), Outcome::done);
        }
        EXPECT_EQ(village.of("Ada", "beliefs")["beliefs"].size(), 0U);
        village.step(200);
        EXPECT_EQ(village.of("Ada", "beliefs")["beliefs"].size(), answer.empty() ? 1U : 0U);
        EXPECT_EQ(answer_with("nothing"), Outcome::not_found);
    }
}

TEST(Memory, TheTrivialFadesRepeatsMergeAndTheAuthoredStays) {
    const Village village(
        "facts: {sneezed: {text: '{subject} sneezed.', importance: 0.1}}\nmemory: {most: [4, 40]}", 3);
    village.send("remember", R"("person":"Cy","text":"The well is dry.","importance":1)");
    for (int i = 0; i < 5; ++i)
        village.happen("sneezed", "Cy", "Cy");
    EXPECT_EQ(village.recollection("Cy", "sneezed", "repeats"), "5");
    village.pass_days(6);
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("sneezed")));

    village.send("set_importance", R"("person":"Di","importance":1)");
    for (int i = 0; i < 9; ++i)
        village.happen("insulted", "Cy", "Di");
    EXPECT_EQ(village.remembered("Cy").size(), 5U);
    EXPECT_GE(village.remembered("Di").size(), 9U);
    EXPECT_THAT(village.remembered("Cy", "text"), Contains("The well is dry."));
}

TEST(Memory, WhatAGameInformsPeopleOfIsCappedToo) {
    const Village village("memory: {most: [4, 40]}", 3);
    for (int i = 0; i < 9; ++i)
        village.send("inform", fmt::format(R"("fact":"announcement","subject":"Cy","detail":"{}")", i));
    EXPECT_EQ(village.remembered("Cy").size(), 4U);
}

TEST(Memory, RecallWeighsRelevanceImportanceAndRecencyAndChangesNothing) {
    const Village village("", 4);
    const auto remember = [&](const char* id, const char* text, int importance) {
        village.send("remember", fmt::format(R"("person":"Cy","id":"{}","text":"{}","importance":{})", id,
                                             text, importance));
    };
    remember("old", "I planted beans.", 5);
    remember("grave", "The barn burned down.", 10);
    village.pass_days(8);
    remember("boat", "We went rowing on the lake.", 5);
    remember("new", "I planted beans.", 5);
    const std::uint64_t before = village.simulation().hash();
    const auto best_for = [&](const char* question) {
        return village.of("Cy", std::string("recall/1/") + question)["memories"].at(0)["id"].text();
    };
    EXPECT_EQ(best_for("Who rowed"), "boat");
    EXPECT_EQ(best_for("planting"), "new");
    EXPECT_EQ(best_for("barns"), "grave");
    EXPECT_EQ(village.simulation().hash(), before);
}

TEST(Attention, KeepsAFewAndLetsASurpriseThroughRegardless) {
    const Village village("attention: {most: 2, loudness: 0, novelty: 0, emotion: 0, nearness: 1}");
    for (int i = 0; const char* who : {"Ada", "Bo", "Cy", "Di"})
        village.stand(who, 100 + i++);
    village.stand("Ed", 112);
    village.step(61);
    const Answer attending = village.of("Ada", "attention")["attending"];
    ASSERT_EQ(attending.size(), 2U);
    EXPECT_EQ(attending.at(0)["person"]["name"].text(), "Bo");
    village.happen("insulted", "Di", "Ed");
    village.happen("shot_at", "Di", "Ed");
    EXPECT_THAT(village.remembered("Ada"), Not(Contains("insulted")));
    EXPECT_EQ(village.recollection("Ada", "shot_at", "source"), "saw");
}

TEST(Attention, NeedsALineOfSightButAShotIsHeard) {
    const Village village(
        "obstacles: {wall: {position: [103, 0, 15], along: [0, 0, 1], length: 8, width: 1}}");
    village.stand("Cy", 100);
    village.stand("Di", 106);
    village.stand("Ed", 107);
    village.happen("stole", "Di", "Ed");
    village.happen("shot_at", "Di", "Ed");
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("stole")));
    EXPECT_EQ(village.recollection("Cy", "shot_at", "source"), "heard");
}

TEST(Attention, ADeathReachesKinHoweverFarOffAndNoTierLosesAMemory) {
    const Village village("talk: {on: false}", 4);
    village.pass_minutes(100);
    village.send("remove_person", R"("person":"Bo","cause":"death")");
    EXPECT_THAT(village.recollection("Ada", "died", "text"), HasSubstr("Bo died"));
    EXPECT_EQ(village.of("Ada", "feelings")["strongest"].text(), "sadness");
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("died")));
    for (const int tier : {1, 3, 2, 4}) {
        village.pin(0, tier);
        village.step(100);
        EXPECT_THAT(village.remembered("Ada"), Contains("died"));
    }
}

} // namespace
} // namespace kith::test
