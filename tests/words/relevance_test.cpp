#include "words/relevance.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace kith::test {
namespace {

using Scores = std::vector<float>;

std::vector<Passage> apart(std::initializer_list<const char*> texts) {
    std::vector<Passage> stream;
    for (const char* text : texts)
        stream.push_back({text, {}, false});
    return stream;
}

Scores ask(const std::vector<Passage>& stream, std::string_view question,
           const RelevanceTuning& tuning = {}) {
    return Relevance(stream, tuning).of(question);
}

TEST(Relevance, MatchesOtherFormsOfAWord) {
    const auto stream = apart({"She painted fences.", "He baked bread."});
    EXPECT_EQ(ask(stream, "Who paints?"), (Scores{1, 0}));
    EXPECT_EQ(ask(stream, "Who paints?", {"none"}), (Scores{0, 0}));
}

TEST(Relevance, CountsARareWordForMore) {
    const Scores scores = ask(apart({"a red cart", "a red door", "a green barn"}), "red barn");
    EXPECT_GT(scores[2], scores[0]);
}

TEST(Relevance, IgnoresStopWords) {
    const auto stream = apart({"The mill burned.", "The cart broke."});
    EXPECT_EQ(ask(stream, "The what of the where?"), (Scores{0, 0}));
    EXPECT_EQ(ask(stream, "mill cart", {"english", {"MILL"}}), (Scores{0, 1}));
}

TEST(Relevance, FindsANameThatIsSpeltAsAStopWord) {
    EXPECT_EQ(ask(apart({"Will left.", "It will rain.", "She is willing."}), "Where is Will?"),
              (Scores{1, 0, 0}));
}

TEST(Relevance, LendsToNeighboursAsFarAsABreak) {
    const Scores scores = ask(
        {{"We ate."}, {"What became of the mill?"}, {"It burned."}, {"We wept."}, {"It rained.", {}, false}},
        "mill");
    EXPECT_EQ(scores[1], 1);
    EXPECT_GT(scores[0], 0);
    EXPECT_GT(scores[2], scores[3]);
    EXPECT_GT(scores[3], 0);
    EXPECT_EQ(scores[4], 0);
}

TEST(Relevance, PrefersThePassageThatIsAboutWhoIsAskedOf) {
    const auto stream = apart({"Bo sold Ann a goat.", "Ann sold Bo a cart."});
    const Scores scores = ask(stream, "what did ann sell?");
    EXPECT_GT(scores[1], scores[0]);
    RelevanceTuning tuning;
    tuning.entities = 0;
    EXPECT_EQ(ask(stream, "what did ann sell?", tuning), (Scores{1, 1}));
}

TEST(Relevance, FindsAnEntityThatTheTextDoesNotName) {
    EXPECT_EQ(ask({{"He left."}, {"She left.", {"Ann Lee"}, false}}, "Where is Ann's hat?"), (Scores{0, 1}));
}

TEST(Relevance, ReadsOtherLanguages) {
    EXPECT_EQ(ask(apart({"L’ÉCOLE a brûlé.", "Il pleut."}), "« écoles » ?", {"french"}), (Scores{1, 0}));
    EXPECT_EQ(ask(apart({"Мельница сгорела.", "Идёт дождь."}), "мельницу", {"russian"}), (Scores{1, 0}));
    EXPECT_EQ(ask(apart({"ŁÓDŹ", "las"}), "łódź", {"none"}), (Scores{1, 0}));
    EXPECT_EQ(ask(apart({"昨天磨坊着火了。", "下雨。"}), "磨坊在哪里？", {"none"}), (Scores{1, 0}));
}

TEST(Relevance, TakesEmptyAndBrokenText) {
    EXPECT_EQ(ask({}, "mill"), Scores{});
    EXPECT_EQ(ask(apart({"", "?!"}), ""), (Scores{0, 0}));
    EXPECT_EQ(ask(apart({"\xFFmill\xE2\x82", "\xC3"}), "mill\xF0"), (Scores{1, 0}));
}

TEST(Relevance, FusesSimilaritiesOfAnyScale) {
    const Relevance relevance(apart({"a dog", "a hound", "a cart"}), {});
    for (const Scores& similarities : {Scores{0.9F, 0.9F, 0.8F}, Scores{-5, -5, -90}}) {
        const Scores scores = relevance.of("dog", similarities);
        EXPECT_EQ(scores[0], 1);
        EXPECT_FLOAT_EQ(scores[1], RelevanceTuning{}.similarity);
        EXPECT_EQ(scores[2], 0);
    }
}

TEST(Relevance, PassesOverFaultySimilarities) {
    using Limits = std::numeric_limits<float>;
    const Relevance relevance(apart({"a dog", "a hound"}), {});
    EXPECT_EQ(relevance.of("dog", Scores{1}), (Scores{1, 0}));
    EXPECT_EQ(relevance.of("dog", Scores{Limits::quiet_NaN(), Limits::infinity()}), (Scores{1, 0}));
}

TEST(Relevance, KnowsItsStemmers) {
    for (const char* name : {"none", "english", "german", "fr"})
        EXPECT_TRUE(has_stemmer(name)) << name;
    EXPECT_FALSE(has_stemmer("klingon"));
    EXPECT_FALSE(has_stemmer(""));
}

} // namespace
} // namespace kith::test
