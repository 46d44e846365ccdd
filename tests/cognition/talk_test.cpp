#include "cognition/village.hpp"
#include "world/life/whereabouts.hpp"

#include <set>

namespace kith::test {
namespace {

const std::string chatty = "talk: {every: 1, chances: {idle: 1}, openness: 10, distorts: 0, lies: 0}\n";
const std::string no_rumours_but_ours = "remove: [actions.quarrel, actions.throw_a_tantrum]\n";

/// Two people alone together, for a few talks.
void bring_together(const Village& village, const char* one, const char* other) {
    for (int i = 0; const char* who : {"Ada", "Bo", "Cy", "Di", "Ed"})
        village.stand(who, 60 + 25 * i++, -15);
    village.stand(one, 100);
    village.stand(other, 101);
    village.pass_minutes(10);
}

TEST(SlowTalk, EachKnowerHasAChainOfTellersWhoWereReallyThere) {
    for (const int tier : {1, 2, 3, 4}) {
        const TestWorld town(
            {fmt::format("extends: town\npopulation: 40\ntiers: {{pin: {}}}\nclock: {{start: '7:00'}}\n{}",
                         tier, no_rumours_but_ours) +
             "meanings: {announcement: {interest: 1}}\nnews: {it: {fact: announcement, subject: '0', detail: "
             "is rich}}"});
        // Where each was, minute by minute.
        std::vector<std::vector<Point>> seen;
        std::vector<std::vector<PlaceId>> venues;
        const Tick minute = town.world().rules.clock.ticks_in(1) - 1;
        for (int i = 0; i < (tier < 4 ? 14 : 72) * 60; ++i, town.step(minute)) {
            seen.emplace_back();
            venues.emplace_back();
            for (PersonId who(0); who.index < 40; ++who.index) {
                seen.back().push_back(location_of(town.world(), who).position);
                venues.back().push_back(town.world().places[presence_of(town.world(), who).object].venue);
            }
        }
        const Answer tellings = town.ask("rumours/0")["tellings"];
        EXPECT_GE(tellings.size(), 3U) << tier;
        std::set<std::size_t> knowers{0};
        for (std::size_t i = 0; i < tellings.size(); ++i) {
            const auto teller = static_cast<std::size_t>(tellings.at(i)["teller"]["id"].number());
            const auto hearer = static_cast<std::size_t>(tellings.at(i)["hearer"]["id"].number());
            const auto when = static_cast<std::size_t>(tellings.at(i)["tick"].number()) / minute;
            const auto were_together = [&](std::size_t at) {
                return at < seen.size() && (venues[at][teller] == venues[at][hearer] ||
                                            glm::distance(seen[at][teller], seen[at][hearer]) < 13);
            };
            EXPECT_TRUE(were_together(when) || were_together(when + 1))
                << "tier " << tier << ", telling " << i;
            EXPECT_TRUE(knowers.contains(teller));
            knowers.insert(hearer);
        }
        for (std::size_t id = 0; id < 40; ++id)
            EXPECT_EQ(std::ranges::count(
                          Village::each(town.ask(fmt::format("people/{}/memories", id))["memories"], "kind"),
                          "announcement") > 0,
                      knowers.contains(id));
    }
}

TEST(Talk, WhileItIsOffNobodyElseKnows) {
    const Village village(
        "talk: {on: false}\nnews: {it: {fact: announcement, subject: Ada, detail: is rich}}", 3);
    village.pass_days(3);
    EXPECT_EQ(village.ask("rumours")["rumours"].size(), 0U);
    EXPECT_THAT(village.remembered("Bo"), Not(Contains("announcement")));
    EXPECT_GT(village.regard("Bo", "Ada", "familiarity"), 80);
}

TEST(Talk, ASecretGoesOnlyToSomeoneTrustedAndIsNotOverheard) {
    const Village village(chatty +
                          "news: {it: {fact: announcement, subject: Ada, detail: is a spy, secret: true}}");
    bring_together(village, "Ada", "Cy");
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("announcement")));
    village.stand("Bo", 102);
    village.pass_minutes(20);
    EXPECT_EQ(village.recollection("Bo", "announcement", "source"), "told");
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("announcement")));
}

TEST(Talk, IsOverheardWithinEarshotAndBelievedByTrust) {
    const Village village("talk: {chances: {idle: 0}}");
    village.stand("Ada", 100);
    village.stand("Bo", 101);
    village.stand("Cy", 103);
    village.stand("Di", 108);
    village.step(61);
    village.send(
        "tell", R"("teller":"Ada","hearer":"Bo","fact":"announcement","subject":"Ed","detail":"is leaving")");
    EXPECT_EQ(village.recollection("Cy", "announcement", "source"), "overheard");
    EXPECT_GT(std::stod(village.recollection("Bo", "announcement", "confidence")),
              std::stod(village.recollection("Cy", "announcement", "confidence")));
    EXPECT_THAT(village.remembered("Di"), Not(Contains("announcement")));
}

TEST(Talk, AStoryGrowsAtSecondHandAndIsStillOneStory) {
    const Village village("talk: {every: 1, chances: {idle: 1}, openness: 10, distorts: 1, lies: 0}\n"
                          "news: {it: {fact: stole, subject: Ada, actor: Ed, known_to: [Ada]}}");
    bring_together(village, "Ada", "Cy");
    bring_together(village, "Cy", "Di");
    EXPECT_EQ(village.recollection("Cy", "stole", "text"), "Ed stole from Ada.");
    EXPECT_EQ(village.recollection("Di", "robbed", "text"), "Ed robbed Ada of everything.");
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("robbed")));
    EXPECT_EQ(village.ask("rumours/0")["versions"].size(), 1U);
}

TEST(Talk, ALieIsFoundOutWhenItIsPutToItsVictimAndRecoilsOnTheLiar) {
    const Village village(chatty);
    village.join(180);
    village.stand("Cy", 181);
    village.send("tell",
                 R"("teller":"Pat","hearer":"Cy","fact":"stole","subject":"Pat","actor":"Di","lie":true)");
    const double trust = village.regard("Cy", "Di", "trust");
    EXPECT_LT(trust, -8);
    bring_together(village, "Cy", "Di");
    EXPECT_EQ(village.recollection("Cy", "stole", "confidence"), "0");
    EXPECT_GT(village.regard("Cy", "Di", "trust"), trust + 8);
    EXPECT_LT(village.regard("Cy", "Pat", "trust"), -15);
    EXPECT_EQ(village.recollection("Di", "lied", "text"), "Pat has been spreading lies about Di.");
    EXPECT_GT(village.regard("Di", "Pat", "grievance"), 30);
}

TEST(Talk, SomeoneWithAGrievanceAndNoScruplesMakesThingsUp) {
    const Village village("talk: {every: 1, chances: {idle: 1}, lies: other.grievance > 30}");
    village.stand("Ed", 180);
    village.stand("Cy", 60);
    village.happen("shot_at", "Cy", "Ed");
    bring_together(village, "Cy", "Di");
    EXPECT_EQ(village.recollection("Di", "stole", "text"), "Ed stole from Cy.");
    EXPECT_THAT(Village::each(village.ask("rumours")["rumours"], "lie"), Contains("true"));
}

TEST(Talk, ACircleSharesWhatOneMemberKnows) {
    const Village village("talk: {openness: 0}\ncircles: {house: {when: me.sworn > 0, shares: [stole]}}\n"
                          "properties: {sworn: {description: Is one of them}}",
                          4);
    village.set("Ada", "me.sworn", 1);
    village.set("Bo", "me.sworn", 1);
    village.happen("stole", "Ada", "Ed");
    village.pass_days(1.1F);
    EXPECT_EQ(village.recollection("Bo", "stole", "source"), "shared");
    EXPECT_THAT(village.remembered("Cy"), Not(Contains("stole")));
}

TEST(Talk, WhatIsKnownAlreadyIsNoSecondStoryButAnotherPlaceIs) {
    const Village village("talk: {openness: 0}", 3);
    village.happen("stole", "Ada", "Ed");
    village.send("tell", R"("teller":"Cy","hearer":"Ada","fact":"stole","subject":"Ada","actor":"Ed")");
    EXPECT_EQ(std::ranges::count(village.remembered("Ada"), "stole"), 1);
    for (const auto& [hearer, place] : {std::pair("Bo", "Shop"), {"Di", "Office"}}) {
        village.send(
            "tell",
            fmt::format(
                R"("teller":"Cy","hearer":"{}","fact":"gathering","subject":"Cy","place":"{}","from":"19:00")",
                hearer, place));
        EXPECT_THAT(village.recollection(hearer, "gathering", "text"), HasSubstr(place));
    }
}

TEST(Talk, NobodyIsTalkedIntoHavingBeenHelped) {
    const Village village("talk: {openness: 0}", 3);
    village.send("tell",
                 R"("teller":"Cy","hearer":"Ada","fact":"helped","subject":"Ada","actor":"Cy","lie":true)");
    EXPECT_EQ(village.recollection("Ada", "helped", "confidence"), "0");
}

TEST(Appointments, AreOffOnceTheHostHasGone) {
    const Village village("talk: {on: false, accepts: 1}", 4);
    village.send(
        "inform",
        R"("fact":"gathering","subject":"Ada","place":"Office","from":"15:00","known_to":["Ada","Cy"])");
    village.pass_minutes(30);
    village.send("remove_person", R"("person":"Ada","cause":"death")");
    village.pass_days(1.5F);
    EXPECT_EQ(village.count_facts("attended"), 0);
}

TEST(Appointments, AreMadeAndKeptAtAnyTier) {
    for (const int tier : {1, 3, 4}) {
        const Village village("talk: {on: false, accepts: 1}", tier);
        village.pass_minutes(30);
        village.send(
            "inform",
            R"("fact":"gathering","subject":"Ada","detail":"a dance","place":"Office","from":"15:00","to":"16:30","known_to":["Ada","Cy"])");
        EXPECT_EQ(village.recollection("Cy", "gathering", "text"),
                  "Ada is holding a dance at Office on Monday at 15:00.");
        EXPECT_EQ(village.of("Cy", "plans")["appointments"].size(), 1U);
        village.run_to(15, 40);
        EXPECT_EQ(village.ask("people/Cy")["place"].text(), "Office") << tier;
        EXPECT_NE(village.ask("people/Di")["action"].text(), "attend");
        village.run_to(16, 40);
        EXPECT_NE(village.ask("people/Cy")["action"].text(), "attend");
        village.pass_days(2);
        EXPECT_TRUE(village.world().agenda.engagements.empty());
    }
}

} // namespace
} // namespace kith::test
