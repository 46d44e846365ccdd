#include "language/visit.hpp"
#include "squad/skirmish.hpp"

namespace kith::test {
namespace {

using testing::HasSubstr;

Answer receipt_of(const TestWorld& world, std::string_view command, std::string_view fields) {
    const Reply reply = world.simulation().command(fmt::format(R"({{"command":"{}",{}}})", command, fields));
    if (reply.outcome != Outcome::done)
        throw std::runtime_error(reply.text);
    Diagnostics faults;
    return {parse_json(reply.text, "receipt", faults)};
}

/// A name, `order` or `nobody`.
std::string hearer_of(const TestWorld& world, const std::string& text, std::string_view more = "") {
    const Answer routing =
        receipt_of(world, "route_speech", fmt::format(R"("text":{}{})", to_json(text), more));
    return (routing["to"].text() == "conversation" ? routing["hearer"]["name"] : routing["to"]).text();
}

std::string looking_at(Point point) {
    return fmt::format(R"(,"gaze":{{"towards":{}}})", to_json(point));
}

constexpr std::string_view by_name = R"(,"needs_name":true)";

TEST(Calling, GoesByTheSoundOfANameHoweverItIsSpelt) {
    const Visit visit("voice: {pronunciations: {Siobhan: shiv awn}}\n");
    for (const char* name :
         {"Mira Chan", "Piotr Bondar", "Kathryn Meyer", "Siobhan Doyle", "Mira Okoye", "Ivo Dunn"})
        visit.send("spawn_person", fmt::format(R"("name":"{}","age":30,"position":[{},0,15])", name,
                                               102 + visit.world().people.size() * 0.3));
    visit.step(60);
    for (const auto& [heard, meant] : {std::pair("Hey, Meera, any news?", "Mira Chan"),
                                       {"Hi mirror", "Mira Chan"},
                                       {"Hey Mira Okoi, any news?", "Mira Okoye"},
                                       {"Hey Catherine!", "Kathryn Meyer"},
                                       {"Hey, Shivon. What's new?", "Siobhan Doyle"},
                                       {"Hey Bonder", "Piotr Bondar"},
                                       {"Hey Aida", "Ada"},
                                       {"Hey, what's for dinner?", "nobody"},
                                       {"Hey Michael", "nobody"},
                                       {"hey mira any news", "Mira Chan"},
                                       {"Hey, chin up!", "nobody"},
                                       {"Hey, don't do that.", "nobody"},
                                       {"Hey, Mira's here.", "nobody"},
                                       {"Hey Bo", "nobody"},
                                       {"Mira, any news?", "nobody"},
                                       {"Hey", "nobody"},
                                       {"", "nobody"}})
        EXPECT_EQ(hearer_of(visit, heard, by_name), meant) << heard;
    EXPECT_EQ(receipt_of(visit, "route_speech", R"("text":"Hey Aida, any news?")")["text"].text(),
              "Any news?");
}

TEST(Routing, GoesByGazeThenByWhoIsInConversationThenByNearness) {
    const Visit visit;
    visit.call_over("Bo", 94);
    const std::string away = looking_at({100, 0, -20});
    EXPECT_EQ(hearer_of(visit, "Any news?", away), "Ada");
    EXPECT_EQ(hearer_of(visit, "Any news?", looking_at({90, 0, 15})), "Bo");
    visit.say("Hello.", "Bo");
    EXPECT_EQ(hearer_of(visit, "Any news?", away), "Bo");
    EXPECT_EQ(hearer_of(visit, "Ada, any news?", looking_at({90, 0, 15})), "Ada");
    EXPECT_EQ(hearer_of(visit, "Hey Bo, any news?", R"(,"hearer":"Ada")"), "Ada");
    EXPECT_EQ(hearer_of(visit, "Follow me.", R"(,"to":"order")"), "nobody");
}

struct Patrol : Skirmish {
    Patrol() {
        add_leader({0, 0, 40});
        add_team("alpha", {-8, 0, 40}, 2);
        enlist("Ada", "hostages", {4, 0, 40}, {0, 0, 40});
        wait(0.5);
    }
};

TEST(Routing, TheSameWordsAreAnOrderOrARequestByWhereTheCommanderLooks) {
    const Patrol patrol;
    const std::string at_ada = looking_at({4, 0, 40});
    EXPECT_EQ(hearer_of(patrol, "Follow me."), "order");
    EXPECT_EQ(hearer_of(patrol, "Follow me.", at_ada), "Ada");
    EXPECT_EQ(hearer_of(patrol, "Follow me.", at_ada + R"(,"to":"order")"), "order");
    EXPECT_EQ(hearer_of(patrol, "Follow me.", R"(,"to":"conversation")"), "Ada");
    EXPECT_EQ(hearer_of(patrol, "Alpha, follow me.", at_ada), "order");
    EXPECT_EQ(hearer_of(patrol, "Hey Alfa, follow me.", by_name), "order");
    EXPECT_EQ(hearer_of(patrol, "Hey everyone, hold fire.", by_name), "order");
    EXPECT_EQ(hearer_of(patrol, "What a day."), "nobody");
    EXPECT_EQ(hearer_of(patrol, "How are you?", looking_at({-8, 0, 40})), "alpha1");

    patrol.add_dummy("Raider", {0, 0, 28});
    patrol.wait(3);
    EXPECT_EQ(hearer_of(patrol, "Fall back!", at_ada), "order");
}

TEST(Routing, WhatFollowsANameIsForThemUnlessItNamesAnother) {
    const Patrol patrol;
    patrol.add_team("bravo", {8, 0, 30}, 2);
    for (const auto& [said, given] : {std::pair("Fall back.", "Alpha, Fall back."),
                                      {"Bravo, fall back.", "Bravo, fall back."},
                                      {"Bravo fall back.", "Bravo fall back."}})
        EXPECT_EQ(
            receipt_of(patrol, "route_speech", fmt::format(R"("text":"{}","follows":"Alpha")", said))["text"]
                .text(),
            given);
}

TEST(Choosing, PrefersAWholeOrderButNeverMakesOneOfARefusal) {
    const Patrol patrol;
    const auto chosen = [&](std::string_view first, std::string_view second, double less_likely) {
        return receipt_of(patrol, "choose_reading",
                          fmt::format(R"("readings":[{{"text":"{}"}},{{"text":"{}","score":{}}}])", first,
                                      second, -less_likely))["text"]
                   .text() == second;
    };
    EXPECT_TRUE(chosen("Weapons three.", "Weapons free.", 1));
    EXPECT_TRUE(chosen("Alpha, go to the shade.", "Alpha, go to the shed.", 1));
    EXPECT_FALSE(chosen("Weapons three.", "Weapons free.", 6));
    EXPECT_TRUE(chosen("Golf.", "Go.", 0.3));
    EXPECT_FALSE(chosen("Four.", "Fire!", 1.5));
    EXPECT_FALSE(chosen("No.", "Go.", 0.1));
    EXPECT_FALSE(chosen("Don't breach.", "Go breach.", 0.1));
}

TEST(Overhearing, ReachesBystandersInEarshotAndIsRemembered) {
    const Visit visit("  forbidden: {politics: [election]}\n");
    visit.call_over("Bo", 98);
    visit.call_over("Cy", 108);
    const Answer heard =
        receipt_of(visit, "overhear", R"("text":"The key is under the mat.","hearer":"Ada")")["overheard_by"];
    ASSERT_EQ(heard.size(), 1);
    EXPECT_EQ(heard.at(0)["name"].text(), "Bo");
    EXPECT_THAT(visit.speech("What do you know about the key?", "Bo"), HasSubstr("under the mat"));
    EXPECT_EQ(receipt_of(visit, "overhear", R"("text":"The election is fixed.")")["overheard_by"].size(), 0);
}

TEST(Overhearing, GivesACommanderAway) {
    for (const bool speaks : {false, true}) {
        const Skirmish fight;
        fight.add_leader({0, 0, 40});
        fight.add_foe("Sentry", {0, 0, 35}, {0, 0, 0});
        fight.wait(1);
        if (speaks)
            receipt_of(fight, "overhear", R"("text":"Stay quiet.")");
        fight.wait(5);
        EXPECT_EQ(fight.ask("squad/shots/0")["shots"].size() > 0, speaks);
    }
}

TEST(Delivery, KeepsAVoiceAndFollowsPersonalityAndEmotion) {
    const Visit visit("voice: {cast: {Bo: john}}\n");
    visit.shape("Ada", R"("energy":5,"bravery":0)");
    const Answer calm = visit.of("Ada", "voice");
    visit.shape("Ada", R"("energy":95)");
    const Answer restless = visit.of("Ada", "voice");
    EXPECT_GT(restless["pace"].number(), calm["pace"].number() + 0.2);
    visit.happen("threatened", "Ada", "Pat");
    const Answer afraid = visit.of("Ada", "voice");
    EXPECT_GT(afraid["tremor"].number(), calm["tremor"].number() + 0.4);
    EXPECT_GT(afraid["pitch"].number(), calm["pitch"].number());
    EXPECT_LT(afraid["pause"].number(), calm["pause"].number());
    EXPECT_EQ(afraid["lot"].text(), calm["lot"].text());
    EXPECT_EQ(visit.of("Bo", "voice")["cast"].text(), "john");
}

TEST(Delivery, FaultsInThePackAreNamed) {
    for (const auto& [yaml, fault] : {std::pair("delivery: {pich: 1}", "'pitch'"),
                                      {"delivery: {pace: voice.timber}", "voice.timbre"},
                                      {"pronunciations: {Van Dyke: van dike}", "one word"},
                                      {"overheard: said_alowd", "said_aloud"}})
        EXPECT_THAT(TestWorld({fmt::format("extends: base\nvoice: {{{}}}", yaml), {}, hamlet})
                        .diagnostics.error_lines(),
                    HasSubstr(fault));
}

} // namespace
} // namespace kith::test
