#include "language/visit.hpp"
#include "save/saves.hpp"

namespace kith::test {
namespace {

constexpr const char* soup =
    "quests: {soup: {giver: Ada, task: bring three meals, good: food, amount: 3, reward: 20, hours: 2}}\n";

TEST(Promises, KeepingOneEarnsTrust) {
    const Visit visit;
    visit.say("I promise to bring you 3 meals tomorrow.");
    EXPECT_EQ(visit.speech("Here, take one meal."), "That leaves 2 meals.");
    EXPECT_EQ(visit.speech("Here you go."), "You're as good as your word.");
    EXPECT_EQ(visit.owns("Pat", "food"), 2);
    EXPECT_GE(visit.regard("Ada", "Pat", "trust"), 12);
    EXPECT_EQ(visit.ask("promises")["promises"].size(), 0);
}

TEST(Promises, OneIsBroughtUpAndBreakingItCostsTrust) {
    const Visit visit;
    visit.say("I'll bring you a lantern in an hour.");
    visit.say("Bye.");
    EXPECT_THAT(visit.speech("Hello."), HasSubstr(R"("I'll bring you a lantern in an hour.")"));
    visit.pass_minutes(55);
    EXPECT_GE(visit.regard("Ada", "Pat", "trust"), 0);
    visit.pass_minutes(10);
    EXPECT_LT(visit.regard("Ada", "Pat", "trust"), -20);
    visit.call_over("Ada");
    EXPECT_THAT(visit.speech("What do you think of me?"), HasSubstr("You broke a promise to me"));
}

TEST(Promises, ComingBackKeepsAPromiseToAndTheGameSettlesTheRest) {
    const Visit visit;
    visit.say("I'll be back.");
    visit.say("I swear to mend your roof.");
    visit.say("Bye.");
    EXPECT_THAT(visit.speech("Hello."), HasSubstr("as good as your word"));
    visit.send("settle_promise", R"("promise":2,"kept":false)");
    EXPECT_EQ(visit.count_facts("broke_a_promise"), 1);
    EXPECT_THROW(visit.send("settle_promise", R"("promise":2)"), std::runtime_error);
}

TEST(Promises, StayingOnKeepsAPromiseToComeBack) {
    const Visit visit;
    visit.say("I'll be back in 5 minutes.");
    visit.pass_minutes(6);
    EXPECT_EQ(visit.count_facts("kept_a_promise"), 1);
}

TEST(Promises, NoneOutlivesWhomItWasMadeTo) {
    const Visit visit(soup);
    visit.say("Any work?");
    visit.say("Yes.");
    visit.send("remove_person", R"("person":"Ada")");
    EXPECT_EQ(visit.ask("quests")["quests"].size(), 0);
    visit.pass_minutes(130);
    EXPECT_EQ(visit.ask("promises")["promises"].size(), 0);
    EXPECT_EQ(visit.count_facts("broke_a_promise"), 0);
    EXPECT_NO_THROW(visit.send("add_quest", R"("name":"soup","giver":"Bo","task":"make soup")"));
}

TEST(Quests, OneIsOfferedFollowedUpAndPaidFor) {
    const Visit visit(soup);
    EXPECT_THAT(visit.speech("Hello."), HasSubstr("I need someone to bring three meals. I'd pay 20 coins."));
    visit.say("I'll do it.");
    visit.say("I'll bring you three meals in an hour.");
    visit.say("Bye.");
    EXPECT_THAT(visit.speech("Hello."), HasSubstr("Did you manage to bring three meals?"));
    EXPECT_THAT(visit.speech("I've brought the meals."), HasSubstr("Here's 20 coins"));
    EXPECT_EQ(visit.owns("Pat"), 170);
    EXPECT_EQ(visit.owns("Ada", "food"), 8);
    EXPECT_EQ(visit.ask("quests")["quests"].at(0)["stage"].text(), "done");
    EXPECT_EQ(visit.action("Any work?"), "none");
    EXPECT_EQ(visit.ask("promises")["promises"].size(), 0);
}

TEST(Quests, OthersWhoHaveHeardPointToTheGiver) {
    const Visit visit;
    visit.send("add_quest", R"("name":"ring","giver":"Bo","task":"find a ring","reward":1000)");
    EXPECT_EQ(visit.action("Is there any work?"), "none");
    visit.send("tell",
               R"("teller":"Bo","hearer":"Ada","fact":"wants_help","subject":"Bo","detail":"find a ring")");
    EXPECT_THAT(visit.speech("Is there any work?"), HasSubstr("Bo is looking for someone to find a ring."));
    visit.call_over("Bo");
    visit.say("Can I help?", "Bo");
    visit.say("Sure.", "Bo");
    visit.send("settle_promise", R"("quest":"ring")");
    EXPECT_EQ(visit.last_line(), "You did it! Thank you. I only have 150 coins, but that's yours.");
}

TEST(Companions, AFriendFollowsAndBringsUpWhatTheyHaveShared) {
    const Visit visit("  remark_minutes: 5\n  lapses: 5\n");
    EXPECT_EQ(visit.action("Come with me."), "refuse");
    visit.earn_thanks("Ada", 4);
    EXPECT_EQ(visit.action("Come with me."), "follow");
    visit.send("move_person", R"("person":"Pat","position":[130,0,15])");
    visit.step(1800);
    EXPECT_LT(visit.apart("Ada"), 4);
    ASSERT_TRUE(visit.run_until([&] { return visit.count_facts("spoke_up") > 0; }, 10));
    EXPECT_THAT(visit.last_line(), HasSubstr("You helped me"));

    visit.stand("Cy", 132);
    visit.step(60);
    visit.happen("stole", "Cy", "Pat");
    visit.pass_minutes(12);
    EXPECT_THAT(visit.last_line(), HasSubstr("I can't let it go. You stole from Cy."));
}

TEST(Companions, DisapprovalEndsBothLoveAndCompany) {
    const Visit visit;
    visit.earn_thanks("Ada", 7);
    visit.say("Come with me.");
    visit.say("I love you.");
    const auto standing = [&] {
        const Answer tie = visit.of("Ada", "conversations")["ties"].at(0);
        return fmt::format("{} {} {}", tie["friend"].text(), tie["companion"].text(), tie["lover"].text());
    };
    EXPECT_EQ(standing(), "true true true");
    visit.send("set_character", R"("person":"Ada","values":{"honesty":100,"law":100})");
    visit.stand("Cy", 102);
    for (int i = 0; i < 4; ++i) {
        visit.step(60);
        visit.happen("stole", "Cy", "Pat");
    }
    visit.step(60);
    EXPECT_EQ(standing(), "false false false");
    EXPECT_EQ(visit.count_facts("parted_ways"), 1);
    EXPECT_NE(visit.doing(0), "accompany");
}

TEST(Conversation, ASaveInMidHaggleKeepsThePriceAndThePromise) {
    const Visit visit;
    visit.say("I promise to bring you a meal.");
    visit.say("Can you do 30 instead of 50?");
    const std::string yaml = "extends: base\nclock: {start: '9:00'}\ntiers: {pin: 1}\n";
    const auto load = [&](const std::string& more) {
        return TestWorld({.yaml = yaml + more, .level = hamlet, .save = save_of(visit.simulation())});
    };
    const TestWorld same = load(Visit::lanterns);
    const TestWorld without_lanterns = load("");
    const std::string deal = R"({"command":"say","speaker":"Pat","hearer":"Ada","text":"Deal."})";
    EXPECT_EQ(same.simulation().command(deal).text, visit.simulation().command(deal).text);
    EXPECT_EQ(same.simulation().hash(), visit.simulation().hash());
    EXPECT_EQ(same.ask("people/Pat/conversations")["lines"].size(), 6);
    without_lanterns.command(deal);
    EXPECT_EQ(without_lanterns.ask("people/Pat")["goods"]["coin"].number(), 150);
    EXPECT_EQ(without_lanterns.ask("promises")["promises"].size(), 1);
}

} // namespace
} // namespace kith::test
