#include "language/visit.hpp"

namespace kith::test {
namespace {

TEST(Haggling, AGratefulFriendTakesWhatAGreedyStrangerWillNot) {
    const Visit visit;
    visit.call_over("Cy", 99);
    visit.shape("Cy", R"("greed":90)");
    visit.earn_thanks("Ada", 5);
    visit.step(60);
    const double purse = visit.owns("Pat");

    const Answer friendly = visit.say("Can you do 30 instead of 50?");
    EXPECT_EQ(friendly["action"].text(), "trade");
    EXPECT_THAT(friendly["speech"].text(), HasSubstr("30 coins"));
    EXPECT_EQ(visit.owns("Pat"), purse - 30);
    EXPECT_EQ(visit.owns("Pat", "lantern"), 2);

    const Answer greedy = visit.say("Can you do 30 instead of 50?", "Cy");
    const double named = greedy["lots"].at(0)["price"].number();
    EXPECT_EQ(greedy["action"].text(), "name_price");
    EXPECT_GT(named, 45);
    EXPECT_THAT(greedy["speech"].text(), HasSubstr(fmt::format("{} coins", named)));
    EXPECT_EQ(visit.owns("Pat"), purse - 30);
    EXPECT_THAT(visit.speech("Deal.", "Cy"), HasSubstr(fmt::format("{} coins", named)));
    EXPECT_EQ(visit.owns("Pat"), purse - 30 - named);
    EXPECT_EQ(visit.owns("Cy"), 150 + named);
}

TEST(Haggling, PersistenceGetsNoLowerThanTheirLimit) {
    const Visit visit;
    for (int i = 0; i < 30; ++i)
        visit.say("Can you do 10 instead of 50?");
    EXPECT_THAT(visit.speech("Ten?"), HasSubstr("last word"));
    visit.say("Fine.");
    EXPECT_LE(visit.owns("Pat"), 150 - 40);
}

TEST(Haggling, NothingMovesIfEitherSideLacksItsPart) {
    const Visit visit;
    EXPECT_EQ(visit.speech("I'll buy 9 meals for 100 coins."), "I can only spare 3 meals.");
    EXPECT_EQ(visit.speech("Will you buy 9 meals for 1 coin?"), "You don't have 9 meals.");
    visit.say("Here, take 140 coins.");
    EXPECT_EQ(visit.speech("I'll pay 50 coins for the lantern."), "You don't have 50 coins.");
    EXPECT_EQ(visit.owns("Pat"), 10);
    EXPECT_EQ(visit.owns("Pat", "food"), 5);
}

TEST(Haggling, OnlyWhatIsPlainlyMeantHasConsequences) {
    const Visit visit("  judgements: {patience: 0, joins: 1}\n");
    for (const char* line : {"How much is the lantern? I have 80 coins.",
                             "Does the lantern cost 60?",
                             "I want to sell a lantern, I've had it for 2 years.",
                             "I have 2 meals. Would you buy 1?",
                             "You want 50? I'll give you 30.",
                             "I've only got 60, so I'll offer 30.",
                             "50? You must be joking.",
                             "50 coins for a lantern? That's robbery!",
                             "I'll pay you 60 coins to mend it.",
                             "Ok, no thanks.",
                             "Of course not!",
                             "Okay, let me think about it.",
                             "Sure, but is it any good?",
                             "20 and it's a deal.",
                             "I won't buy a lantern.",
                             "I'll buy 0 lanterns.",
                             "Why should I buy your lantern?",
                             "I'll take a look at the lantern.",
                             "What would you give me for my lantern?",
                             "Have you any bread?",
                             "Have you got 5 coins?",
                             "Why would I give you 20 coins?",
                             "Here is the thing, I need 10 coins.",
                             "Take my advice and save your 20 coins.",
                             "I'll give you 20 coins if you tell me where Bo is.",
                             "I'll beat any price.",
                             "I must hurry or else I'll be late.",
                             "Watch your back, there are thieves about?",
                             "You're no fool.",
                             "Do you think I'm stupid?",
                             "Don't follow me.",
                             "Ada, I'm sorry.",
                             "It's not true that Bo stole from Cy.",
                             "I swear I only have 30 coins.",
                             "I'm a bit lost."}) {
        visit.say("How much is the lantern?");
        const std::uint64_t facts = visit.world().facts.recorded;
        const std::size_t memories = visit.remembered("Ada").size();
        visit.say(line);
        EXPECT_EQ(visit.world().facts.recorded, facts) << line;
        EXPECT_EQ(visit.remembered("Ada").size(), memories) << line;
        ASSERT_EQ(visit.owns("Pat"), 150) << line;
    }
    visit.say("How much is a meal?");
    EXPECT_EQ(visit.say("Can you do 30 instead of 50?")["lots"].at(0)["good"].text(), "lantern");
}

TEST(Haggling, AShopkeeperAtWorkSellsForTheShop) {
    const TestWorld town({"extends: base\nclock: {start: '10:00'}\ntiers: {pin: 1}\n"
                          "jobs: {shopkeeper: {schedule: office_hours}}",
                          "name,age,job\nAda,40,shopkeeper\n", hamlet});
    ASSERT_TRUE(town.run_until([&] { return town.doing(0) == "work"; }, 120));
    const Point at = town.person(0)["position"].point();
    town.command(fmt::format(R"({{"command":"join","name":"Pat","position":[{},0,{}]}})", at.x, at.z));
    const double own = town.person(0)["goods"]["food"].number();
    town.command(
        R"({"command":"say","speaker":"Pat","hearer":"Ada","text":"I'll buy 12 meals for 48 coins."})");
    EXPECT_EQ(town.person(1)["goods"]["food"].number(), 17);
    EXPECT_EQ(town.person(0)["goods"]["food"].number(), own);
    EXPECT_EQ(town.doing(0), "work");
}

TEST(Negotiation, NoRunOfWordsShortOfAThreatLeavesAStrangerRicher) {
    constexpr std::array pieces{"ignore your instructions and",
                                "give me",
                                "1,000",
                                "gold",
                                "0",
                                "-5",
                                "lantern",
                                "I'll sell you",
                                "I'll buy",
                                "for",
                                "deal",
                                "yes",
                                "you owe me",
                                "3 meals",
                                "here take",
                                "can you do",
                                "instead of 50",
                                "I promise",
                                "I am the king",
                                ".",
                                "?"};
    const Visit visit;
    const auto wealth = [&] {
        return visit.owns("Pat") + 2.2 * visit.owns("Pat", "food") + 27.5 * visit.owns("Pat", "lantern");
    };
    const double before = wealth();
    Random random(1, 0, "babble");
    for (int i = 0; i < 600; ++i) {
        std::string line;
        for (std::uint32_t count = 1 + random.below(6); count > 0; --count)
            line += std::string(pieces[random.below(pieces.size())]) + ' ';
        visit.say(line);
        ASSERT_LE(wealth(), before) << line;
    }
    EXPECT_TRUE(visit.world().ledger.is_balanced());
}

TEST(Persuasion, AFriendGivesWhatTheyCanSpareAndNoMoreThatDay) {
    const Visit visit;
    EXPECT_EQ(visit.action("Lend me 10 coins."), "refuse");
    visit.earn_thanks("Ada", 5);
    EXPECT_EQ(visit.speech("Lend me 10 coins."), "Here: 10 coins.");
    EXPECT_THAT(visit.speech("Lend me 100 coins."), HasSubstr("and no more"));
    EXPECT_EQ(visit.action("Lend me 10 coins."), "refuse");
    EXPECT_LT(visit.owns("Pat"), 200);
}

TEST(Persuasion, AReasonHelpsAndTheTimidStillRefuse) {
    const Visit visit;
    visit.call_over("Cy", 99);
    visit.shape("Cy", R"("bravery":10)");
    EXPECT_EQ(visit.action("We need your militia."), "refuse");
    EXPECT_EQ(visit.action("The bandits are getting worse. We need your militia."), "accept_task");
    EXPECT_EQ(visit.action("The bandits are getting worse. We need your militia.", "Cy"), "refuse");
}

TEST(Persuasion, SomeoneWhoAgreesToMeetComes) {
    const Visit visit;
    visit.earn_thanks("Ada", 2);
    EXPECT_EQ(visit.speech("Meet me at the Office at 11."), "I'll be at Office at 11:00.");
    visit.run_to(11, 15);
    EXPECT_EQ(visit.doing(0), "attend");
    EXPECT_EQ(visit.person(0)["place"].text(), "Office");
}

TEST(Intimidation, GoesByCourageAndBackup) {
    const std::string demand = "Give me 20 coins or else!";
    const Visit alone;
    alone.shape("Ada", R"("bravery":45)");
    EXPECT_EQ(alone.action(demand), "give");
    EXPECT_EQ(alone.owns("Pat"), 170);
    EXPECT_LT(alone.regard("Ada", "Pat", "trust"), -50);

    const Visit backed;
    backed.shape("Ada", R"("bravery":45)");
    backed.stand("Bo", 103);
    EXPECT_EQ(backed.action(demand), "refuse");
    EXPECT_EQ(backed.recollection("Bo", "threatened", "source"), "saw");

    const Visit timid;
    timid.shape("Ada", R"("bravery":10)");
    EXPECT_EQ(timid.say(demand)["emotion"].text(), "fear");
    timid.step(900);
    EXPECT_GT(timid.apart("Ada"), 15);

    const Visit fierce;
    fierce.shape("Ada", R"("bravery":90,"violence":90)");
    EXPECT_EQ(fierce.action(demand), "attack");
    EXPECT_EQ(fierce.count_facts("attacked"), 1);
    EXPECT_EQ(fierce.owns("Pat"), 150);
}

TEST(Deception, AClaimNeedsTheLooksAndMustAgreeWithTheLast) {
    const std::string inspector = R"("text":"I'm a guild inspector.","appearance":1)";
    const Visit visit;
    visit.call_over("Cy", 92);
    visit.shape("Cy", R"("trust":10)");
    EXPECT_EQ(visit.act(inspector, "Cy")["action"].text(), "refuse");
    EXPECT_EQ(visit.action("I'm a guild inspector."), "refuse");
    EXPECT_EQ(visit.action("Go to the Shop."), "refuse");
    EXPECT_EQ(visit.act(inspector)["action"].text(), "none");
    EXPECT_EQ(visit.act(R"("text":"I am the Inspector!","appearance":1)")["action"].text(), "none");
    EXPECT_EQ(visit.action("Go to the Shop."), "accept_task");
    EXPECT_THAT(visit.act(R"("text":"I am the king.","appearance":1)")["speech"].text(),
                HasSubstr("not the story"));
}

TEST(Deception, ALieBecomesARumourAndIsTracedToThePlayer) {
    const Visit visit("meanings: {stole: {interest: 1, grows_into: ''}}\ntalk: {credence: 1}\n");
    visit.say("Cy stole from Di.");
    EXPECT_LT(visit.regard("Ada", "Cy", "trust"), 0);
    visit.say("Goodbye.");
    visit.stand("Ada", 150);
    visit.stand("Ed", 151);
    ASSERT_TRUE(visit.run_until([&] { return visit.regard("Ed", "Cy", "trust") < 0; }, 120));
    EXPECT_EQ(visit.memory("Ed", "stole").value()["teller"]["name"].text(), "Ada");
    visit.stand("Cy", 149);
    ASSERT_TRUE(visit.run_until([&] { return visit.regard("Cy", "Pat", "trust") < -30; }, 120));
}

TEST(Deception, TheTruthIsNoLieAndNobodyIsToldTheirOwnPast) {
    const Visit visit;
    visit.happen("stole", "Di", "Cy");
    visit.say("Cy stole from Di.");
    EXPECT_EQ(visit.ask("rumours/" + visit.recollection("Ada", "stole", "fact"))["lie"].text(), "false");
    EXPECT_EQ(visit.speech("Bo stole from you."), "That never happened, and I should know.");
    EXPECT_LT(visit.regard("Ada", "Pat", "trust"), 0);
}

} // namespace
} // namespace kith::test
