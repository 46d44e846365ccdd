#include "models/modelled.hpp"

namespace kith::test {
namespace {

/// With no speaker, so an order is only read.
struct Dictation : Modelled {
    void SetUp() override {
        found(R"(orders:
  links: [and]
  intents: {wave: {says: [wave]}, bow: {says: [bow]}}
  model: {instructions: Say which.}
  weights:
    embedder: mine
    words: {wave: '* 0', bow: stoop 2, none: '* 1'}
    meanings: {wave: 90 0 0, bow: 0 0 0, none: 0 0 0})");
    }

    std::string dictate(const std::string& text) {
        return "models/orders/" + send({{"command", "dictate"}, {"text", text}})["dictation"].dump();
    }
    Json reading_of(const std::string& text) {
        const std::string path = dictate(text);
        settle();
        return ask(path)["reading"];
    }
};

TEST_F(Dictation, WhatTheGrammarReadsWaitsForNoModel) {
    attach({{"embedding", scripted({{"ignores_players", true}})}});
    const Json order = send({{"command", "dictate"}, {"text", "wave"}});
    EXPECT_TRUE(order["done"]);
    EXPECT_EQ(order["reading"]["route"], "grammar");
}

TEST_F(Dictation, EmbeddingsReadAWordThatTheWeightsLack) {
    attach({{"embedding", scripted({{"id", "mine"}, {"word", "beckon"}})}});
    const Json reading = reading_of("beckon");
    EXPECT_EQ(reading["route"], "classifier");
    EXPECT_EQ(reading["steps"][0]["intent"], "wave");
}

TEST_F(Dictation, ALanguageModelSettlesACompoundOrder) {
    attach({{"large",
             scripted({{"pieces",
                        {R"({"intent1": "wave", "when1": "now", "intent2": "bow", "when2": "now"})"}}})}});
    const Json reading = reading_of("wave and stoop");
    EXPECT_EQ(reading["route"], "model");
    EXPECT_EQ(reading["steps"][1]["intent"], "bow");
}

TEST_F(Dictation, WhateverAModelGetsWrongTheRulesReadingStands) {
    for (const Json& model :
         {scripted({{"fails", "it caught fire"}}), scripted({{"pieces", {"[[[nonsense"}}}),
          scripted({{"pieces", {R"({"intent1": "wave", "when1": "never"})"}}})}) {
        attach({{"large", model}});
        EXPECT_EQ(reading_of("wave and stoop")["route"], "grammar");
    }
}

TEST_F(Dictation, ASlowModelGivesWayToTheNextOrderOrAtTheDeadline) {
    attach({{"large", scripted({{"ignores_players", true}})}});
    const std::string first = dictate("wave and stoop");
    EXPECT_FALSE(ask(first)["done"]);
    const std::string second = dictate("wave and stoop");
    EXPECT_TRUE(ask(first)["done"]);
    pass(4, 0);
    EXPECT_EQ(ask(second)["reading"]["route"], "grammar");
}

TEST_F(Dictation, AnOrderThatCannotBeReadIsRefusedAtOnce) {
    attach({{"large", scripted()}});
    EXPECT_TRUE(fails(world.command(R"({"command":"dictate"})"), KITH_BAD_ARGUMENT, "text"));
    EXPECT_TRUE(fails(world.command(Json{{"command", "dictate"}, {"text", std::string(601, 'a')}}.dump()),
                      KITH_REFUSED, "too long"));
    EXPECT_EQ(ask("models/orders")["orders"].size(), 0);
}

} // namespace
} // namespace kith::test
