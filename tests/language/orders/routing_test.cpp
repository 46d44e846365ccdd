#include "language/orders/listener.hpp"

namespace kith::test {
namespace {

constexpr const char* two_deeds = R"(extends: base
orders:
  sureness: {bar: [0.4, 0.9], asking: 0.2}
  links: [and]
  negations: ["don't"]
  conditions: [once]
  intents:
    wave: {cost: 0, says: [wave, flap ~ ~]}
    blast: {cost: 1, says: [blast, boom ~ ~]}
  model: {instructions: Say which., trust: 0.3}
  weights:
    embedder: mine
    words: {wave: salute 50 greet 3, blast: detonate 20, none: '* 2 pizza 50'}
    meanings: {wave: 90 0 0, blast: 0 90 0, none: 0 0 0})";

TEST(OrderRouting, TheBarRisesWithTheCostOfAMistake) {
    Listener(two_deeds).expect({{"flap", "wave"}, {"boom", "blast?"}, {"blast", "blast"}}, only("grammar"));
}

TEST(OrderRouting, OneUnsureStepHoldsBackThemAll) {
    EXPECT_EQ(Listener(two_deeds).hear("wave and boom", only("grammar")), "wave; blast?");
}

TEST(OrderRouting, TheClassifierReadsWhatTheGrammarCannotOrRejectsIt) {
    const Listener listener(two_deeds);
    listener.expect({{"salute", "wave"}, {"detonate", "blast?"}, {"pizza", ""}});
    EXPECT_EQ(listener.read("salute")["reading"]["route"].text(), "classifier");
    EXPECT_EQ(listener.read("wave")["reading"]["route"].text(), "grammar");
    EXPECT_EQ(listener.hear("salute", only("grammar")), "");
}

TEST(OrderRouting, TheClassifierIsLessSureOfWhatBeginsAsNoOrderDoes) {
    const Listener listener(R"(extends: base
orders:
  sureness: {verbless: 0.4}
  addressees: {everyone: [lads]}
  intents: {wave: {says: [give a wave]}}
  weights: {words: {wave: salute 50 ^give 1, none: '* 2'}})");
    listener.expect(
        {{"give salute", "wave"}, {"fine salute", "wave?"}, {"lads, fine salute", "everyone wave"}});
}

TEST(OrderRouting, EmbeddingsCountOnlyFromTheModelThatWasTrainedOn) {
    const Listener listener(two_deeds);
    EXPECT_EQ(listener.hear("beckon", R"(,"embedder":"mine","embeddings":[[1,0]])"), "wave");
    EXPECT_EQ(listener.hear("beckon", R"(,"embedder":"other","embeddings":[[1,0]])"), "");
    EXPECT_EQ(listener.hear("beckon", R"(,"embedder":"mine","embeddings":[[1,0,0]])"), "");
}

TEST(OrderRouting, ALanguageModelIsAskedOnlyAboutACompoundOrderInDoubt) {
    const Listener listener(two_deeds);
    for (const char* text : {"wave and blast", "detonate", "pizza and pizza"})
        EXPECT_EQ(listener.read(text)["prompt"].size(), 0) << text;
    for (const char* text : {"wave and detonate", "wave and greet"})
        EXPECT_EQ(listener.read(text)["prompt"]["fields"].size(), 4) << text;
}

TEST(OrderRouting, AProposalSettlesADoubtButOverrulesNoGrammar) {
    const Listener listener(two_deeds);
    const std::string waves = R"(,"proposals":[{"intent":"wave"},{"intent":"wave"}])";
    EXPECT_EQ(listener.hear("blast, greet"), "blast");
    EXPECT_EQ(listener.hear("blast, greet", waves), "blast; wave");
    EXPECT_EQ(listener.read("blast, greet", waves)["reading"]["route"].text(), "model");
    EXPECT_EQ(listener.hear("wave and greet", R"(,"proposals":[{"intent":"wave"},{"intent":"nuke"}])"),
              "wave");
}

TEST(OrderRouting, NoRouteDoesWhatWasForbidden) {
    const Listener listener;
    const std::string breaches = R"(,"proposals":[{"intent":"breach_and_clear"}])";
    for (const char* text :
         {"Don't breach", "dont breach the kitchen", "Alpha, do not breach that door", "Do. Not. Breach.",
          "never breach", "No breach!", "Wait, do not breach the kitchen", "wait to breach",
          "the breach is off", "no breaching", "Nobody breach", "I don't want you to breach",
          "Do not kick the door in", "Under no circumstances breach", "Don’t flash and clear",
          "we can't breach yet", "Hold off on the breach"})
        for (const std::string& more : {std::string(), only("grammar"), only("classifier"), breaches})
            EXPECT_THAT(listener.hear(text, more), testing::Not(testing::HasSubstr("_and_clear")))
                << text << more;
    listener.expect({{"Don't breach, just stack up", "stack_up"},
                     {"Don't move", "hold_position"},
                     {"No smoke!", ""},
                     {"No, smoke", "smoke"}});
}

TEST(OrderRouting, TalkIsNoOrder) {
    const Listener listener;
    for (const char* text : {"That was a clean breach", "Did Alpha clear the kitchen?", "I'll cover the door",
                             "They're falling back", "Nice shot, Bravo", "Follow me on Twitch",
                             "Going quiet didn't help", "Shoot, wrong button", "He said let's go", "", "..."})
        EXPECT_EQ(listener.read(text)["reading"]["steps"].size(), 0) << text;
}

TEST(OrderRouting, SaysWhetherALineWouldDoAsAnAnswer) {
    const Listener listener;
    EXPECT_EQ(listener.read("Yeah, do it")["reading"]["assent"].text(), "yes");
    EXPECT_EQ(listener.read("Negative, Alpha")["reading"]["assent"].text(), "no");
    EXPECT_NE(listener.read("Yes, fall back")["reading"]["assent"].text(), "yes");
}

} // namespace
} // namespace kith::test
