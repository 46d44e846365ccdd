#include "society/town.hpp"

namespace kith::test {
namespace {

/// docs/society.md has the same.
constexpr const char* pilgrimage = R"(
facts:
  vowed_a_vigil: {text: "{subject} vowed to keep vigil.", importance: 0.5}
  kept_a_vigil: {text: "{subject} kept three nights' vigil at {place}.", importance: 0.6}
society:
  goals:
    vigil:
      text: to give thanks for being spared
      per_year: 20
      remembers: [fell_ill]
      when: memory.of_me and me.age >= 18 and value.family > 55
      fact: vowed_a_vigil
      steps:
        kneel: {text: Keep vigil, action: see_to_a_plan, at: [temple], hour: "20:00", times: 3}
      success:
        alms: {pay: {amount: 20, from: me, to: town_chest}}
        done: {fact: kept_a_vigil, add: {life.reputation: 10}}
  chronicle:
    events: {vowed_a_vigil: 1, kept_a_vigil: 3}
)";

TEST(Goals, OfANewKindNeedOnlyYaml) {
    const Town town(pilgrimage);
    EXPECT_THAT(town.diagnostics.warnings(), IsEmpty());
    ASSERT_TRUE(town.abridge_until("kept_a_vigil", 224));
    const Answer vigil = town.ask("chronicle/kinds/kept_a_vigil")["events"].at(0);
    const Answer before = town.ask("chronicle/events/" + vigil["id"].text())["before"];
    EXPECT_THAT(Town::each(before, "kind"), testing::ElementsAre("fell_ill", "vowed_a_vigil"));
    EXPECT_THAT(before.at(1)["why"].text(), HasSubstr("value.family"));
}

class AtEveryTier : public testing::TestWithParam<int> {};

TEST_P(AtEveryTier, AGoalIsWalkedToAndDoneOverDays) {
    const Town town(pilgrimage, 60);
    town.pin(cy, GetParam());
    town.send("adopt_goal", R"("person":{},"goal":"vigil")", cy);
    town.live_days(1.8F);
    EXPECT_EQ(town.of(cy, "standing")["goal"]["steps"].at(0)["done"].number(), 1);
    town.live_days(8);
    EXPECT_THAT(town.life_of(cy), Contains("kept_a_vigil"));
    EXPECT_GT(town.of(cy, "standing")["reputation"].number(), 9);
    EXPECT_EQ(town.ask("summary")["stuck"].number(), 0);
}

INSTANTIATE_TEST_SUITE_P(SlowGoals, AtEveryTier, testing::Values(1, 2, 3, 4));

TEST(Goals, AreGivenUpWhenTheirPointIsGone) {
    const Town town;
    town.send("adopt_goal", R"("person":{},"goal":"steal","other":{})", cy, di);
    town.send("remove_person", R"("person":{},"cause":"leaving")", di);
    town.abridge_days(2);
    EXPECT_THAT(Town::each(town.event_of(cy, "thought_better_of_it")["before"], "kind"), Contains("coveted"));
}

TEST(Goals, FailAgainstSomeoneWhoIsProtected) {
    const Town town("society: {goals: {murder: {succeeds: 1, gives_up: 'false'}}}");
    town.send("protect", R"("person":{},"from":["death"])", di);
    town.send("adopt_goal", R"("person":{},"goal":"murder","other":{})", cy, di);
    town.send("adopt_goal", R"("person":{},"goal":"murder","other":{})", ada, ed);
    town.abridge_days(40);
    EXPECT_FALSE(town.has(ed));
    EXPECT_TRUE(town.has(di));
    EXPECT_THAT(town.life_of(cy), Contains("tried_to_kill"));
}

/// Ada would get a band together at once. Bo is keen, and anyone else whom she knows wavers.
constexpr const char* band = R"(
society:
  groups:
    band:
      text: the band
      per_year: if(trait.humour > 99, 112, 0)
      rest: 1000
      size: [2, 3]
      neighbours: true
      accepts: if(other.is_kin, 50, -1)
      wavers: 5
      stays: trait.humour > 1
characters: {Ada Lovell: {traits: {humour: 100}}}
)";

class Band : public testing::Test {
protected:
    Answer bands() const { return town.ask("society/groups")["groups"]; }
    /// The request, once it is made.
    std::optional<Answer> propose() const {
        town.pin(ada, 1);
        town.command(R"({"command":"advise","on":true})");
        for (int second = 0; second < 3000; ++second) {
            town.step(ticks_per_second);
            const Answer requests = town.ask("advice")["requests"];
            for (std::size_t i = 0; i < requests.size(); ++i)
                if (requests.at(i)["kind"].text() == "group")
                    return requests.at(i);
        }
        return std::nullopt;
    }

    Town town{band, 40};
};

TEST_F(Band, FormsOfThoseWhoHaveTheirOwnReasonsAndFallsApartWithoutThem) {
    town.abridge_days(2);
    ASSERT_EQ(bands().size(), 1U);
    const Answer members = bands().at(0)["members"];
    ASSERT_EQ(members.size(), 2U);
    EXPECT_EQ(members.at(1)["person"]["name"].text(), "Bo Lovell");
    EXPECT_EQ(members.at(1)["why"].text(), "other.is_kin yes");
    town.send("set_character", R"("person":{},"traits":{{"humour":0}})", bo);
    town.abridge_days(2);
    EXPECT_EQ(bands().size(), 0U);
    EXPECT_THAT(town.life_of(ada, "text"), Contains("Ada Lovell could not hold the band together."));
}

TEST_F(Band, TakesOneAdviceForAllItsMembers) {
    const std::optional<Answer> request = propose();
    ASSERT_TRUE(request);
    EXPECT_EQ(bands().size(), 0U);
    EXPECT_EQ((*request)["fallback"].text(), "Bo Lovell");
    town.send("answer_advice", R"("request":{},"option":"{}")", (*request)["request"].text(),
              (*request)["options"].at(1).text());
    town.step(1);
    ASSERT_EQ(bands().size(), 1U);
    EXPECT_EQ(bands().at(0)["members"].size(), 3U);
}

TEST_F(Band, WaitsThreeSecondsForAdviceAndThenGoesByTheRules) {
    ASSERT_TRUE(propose());
    town.step(ticks_per_second);
    EXPECT_EQ(bands().size(), 0U);
    town.step(2 * ticks_per_second + 1);
    ASSERT_EQ(bands().size(), 1U);
    EXPECT_EQ(bands().at(0)["members"].size(), 2U);
}

/// Pat stands beside them, and says it.
void urge(const Town& town, int hearer, std::string_view words) {
    town.run_to(12);
    const Point at = town.person(hearer)["position"].point();
    town.send("join", R"("name":"Pat","position":[{},{},{}])", at.x, at.y, at.z);
    town.send("say", R"("speaker":"Pat","hearer":{},"text":"{}")", hearer, words);
    town.step(10);
}

class PlayersWords : public testing::TestWithParam<bool> {};

TEST_P(PlayersWords, TalkSomeoneIntoANewCareerIfTheyAreOpenToIt) {
    const bool is_open = GetParam();
    const Town town("", 240);
    town.send("set_job", R"("person":{},"job":"clerk")", cy);
    town.send("set_character", R"("person":{},"traits":{{"suggestibility":{}}})", cy, is_open ? 95 : 5);
    urge(town, cy, "You should become a farmer.");
    town.abridge_days(8);
    EXPECT_EQ(town.person(cy)["job"].text(), is_open ? "farmer" : "clerk");
    if (is_open) {
        EXPECT_THAT(Town::each(town.event_of(cy, "changed_career")["before"], "text"),
                    Contains(HasSubstr("Pat urged Cy Marsh")));
    }
}

TEST_P(PlayersWords, TalkALeaderIntoAWarIfTheyAreSpoilingForOne) {
    const int violence = GetParam() ? 75 : 5;
    const Town town("society: {happenings: {declares_war: {per_year: 0}}}");
    town.send("appoint", R"("office":"mayor","person":{})", cy);
    town.send(
        "set_character",
        R"("person":{},"traits":{{"suggestibility":80,"violence":{},"pride":40}},"values":{{"peace":50}})",
        cy, violence);
    urge(town, cy, "You must declare war on Eastmarch.");
    town.abridge_days(3);
    ASSERT_EQ(town.count("declared_war"), GetParam() ? 1 : 0);
    if (GetParam()) {
        EXPECT_THAT(Town::each(town.event_of(cy, "declared_war")["before"], "text"),
                    Contains("Pat urged Cy Marsh to go to war."));
    }
}

TEST(Urging, IsNotHeardInAGuessAReportOrPartOfAWord) {
    for (const char* words :
         {"They want to start a war.", "You must be a baker.", "You should become a contractor."}) {
        const Town town("characters: {Cy Marsh: {traits: {suggestibility: 95}}}", 40);
        urge(town, cy, words);
        town.abridge_days(2);
        EXPECT_THAT(Town::each(town.of(cy, "memories")["memories"], "kind"), Not(Contains("urged_war")))
            << words;
        EXPECT_EQ(town.count("resolved_on_a_trade"), 0) << words;
    }
}

INSTANTIATE_TEST_SUITE_P(Society, PlayersWords, testing::Bool());

} // namespace
} // namespace kith::test
