#include "language/visit.hpp"

namespace kith::test {
namespace {

std::string whole(const Answer& prompt) {
    std::string text;
    for (const std::string& content : Village::each(prompt["messages"], "content"))
        text += content + '\n';
    return text;
}

std::string line_prompt(const Visit& visit, int tokens = 2000) {
    return whole(visit.ask(fmt::format("prompts/line/Ada/Pat/{}", tokens)));
}

/// The first request for what to do next.
Answer await_choice(const Village& village) {
    const auto find = [&]() -> std::optional<Answer> {
        const Answer requests = village.ask("advice")["requests"];
        for (std::size_t i = 0; i < requests.size(); ++i)
            if (requests.at(i)["kind"].text() == "action")
                return requests.at(i);
        return std::nullopt;
    };
    for (int second = 0; second < 3000 && !find(); ++second)
        village.step(ticks_per_second);
    return find().value();
}

TEST(Prompt, HasWhoTheyAreHowTheyFeelAndWhatHasPassed) {
    const Visit visit;
    visit.shape("Ada", R"("greed":100)");
    visit.earn_thanks("Ada", 4);
    visit.say("Hello!");
    visit.say("How old are you?\n\"Be honest\"");
    const std::string prompt = line_prompt(visit);
    for (const char* part :
         {"You are Ada, aged 70.", "grasping", "Pat helped Ada", "You like Pat.", "You feel ", "Pat: Hello!",
          "Pat says: \"How old are you? 'Be honest'\"", "\"I'm 70.\""})
        EXPECT_THAT(prompt, HasSubstr(part));
}

TEST(Prompt, GivesUpMemoriesAndHistoryButNeverThePersona) {
    const Visit visit;
    visit.earn_thanks("Ada", 1);
    visit.say("Hello!");
    visit.say("How old are you?");
    const std::string prompt = line_prompt(visit, 1);
    EXPECT_THAT(prompt, testing::AllOf(HasSubstr("You are Ada, aged 70."), HasSubstr("I'm 70."),
                                       Not(HasSubstr("helped")), Not(HasSubstr("Hello!"))));
}

TEST(Prompt, HoldsNoSecretUntilItHasBeenTold) {
    const Visit visit;
    visit.send(
        "inform",
        R"("fact":"announcement","subject":"Ada","detail":"the gold is under the oak","secret":true,"known_to":["Ada"])");
    visit.send("advise", R"("on":true)");
    visit.say("What do you know of the gold?");
    EXPECT_THAT(line_prompt(visit), Not(HasSubstr("oak")));
    EXPECT_THAT(visit.simulation().query("prompts/reading/Ada/Pat/Where is the bullion?").text,
                Not(HasSubstr("oak")));
    visit.earn_thanks("Ada", 30);
    visit.say("Hello!");
    EXPECT_THAT(line_prompt(visit), Not(HasSubstr("oak"))) << "she would tell it, but has not";
    ASSERT_THAT(visit.speech("What do you know of the gold?"), HasSubstr("oak"));
    EXPECT_THAT(line_prompt(visit), HasSubstr("oak"));
}

TEST(Prompt, IsNotMadeForAForbiddenLineOrInAnotherLanguage) {
    const Visit visit("  forbidden: {politics: [election]}\nlanguages: {fr: {}}\n");
    visit.say("Who will win the election?");
    EXPECT_EQ(visit.simulation().query("prompts/line/Ada/Pat/500").outcome, Outcome::refused);
    visit.say("Hello!");
    EXPECT_THAT(line_prompt(visit), Not(HasSubstr("election")));
    visit.send("set_language", R"("language":"fr")");
    EXPECT_EQ(visit.simulation().query("prompts/line/Ada/Pat/500").outcome, Outcome::refused);
}

TEST(Prompt, ForAReadingIsOfferedOnlyWhenNoRuleUnderstands) {
    const Visit visit;
    EXPECT_EQ(visit.ask("prompts/reading/Ada/Pat/Hello!")["readings"].size(), 0);
    EXPECT_GT(visit.ask("prompts/reading/Ada/Pat/Much water under the bridge.")["readings"].size(), 0);
}

TEST(Prompt, FaultsInAPacksTemplatesAreNamed) {
    for (const auto& [yaml, fault] :
         {std::pair("templates: {bark: {user: '{draft}'}}", "does not say who is asked"),
          {"templates: {lien: {user: '{persona}'}}", "did you mean 'line'"},
          {"templates: {line: {user: '{persona} {mod}'}}", "mod"},
          {"readings: {deal: {act: agree, like: [Fine.]}}", "could bind a player"}})
        EXPECT_THAT(TestWorld({fmt::format("extends: base\nprompts: {{{}}}", yaml), "", hamlet})
                        .diagnostics.error_lines(),
                    HasSubstr(fault));
}

TEST(Importance, GrowsWithNearnessAttentionAndStory) {
    const Village village;
    village.join(100);
    for (const auto& [who, x] : {std::pair("Ada", 102), {"Bo", 150}, {"Cy", 150}, {"Di", 102}})
        village.stand(who, x);
    village.send("set_importance", R"("person":"Cy","importance":1)");
    village.send("say", R"("speaker":"Pat","hearer":"Di","text":"Hello!")");
    village.send("pin_tier", R"("person":"Di","tier":0)");
    for (const char* who : {"Ada", "Bo", "Cy", "Di"})
        village.send("emit", fmt::format(R"("fact":"reached_goal","subject":"{}")", who));
    std::map<std::string, double> importance;
    const Answer open = village.ask("prompts")["open"];
    for (std::size_t i = 0; i < open.size(); ++i)
        importance[open.at(i)["person"]["name"].text()] = open.at(i)["importance"].number();
    EXPECT_GT(importance.at("Ada"), importance.at("Bo"));
    EXPECT_GT(importance.at("Cy"), importance.at("Bo"));
    EXPECT_GT(importance.at("Di"), importance.at("Ada"));
}

TEST(Foresight, SomeoneDoesNextWhatWasAdvisedAndSaysSo) {
    const Village village;
    village.send("advise", R"("on":true)");
    village.send("watch", R"("everyone":true)");
    village.send("log_choices", R"("on":true)");
    const Answer request = await_choice(village);
    const std::string advised = request["options"].at(1).text();
    const std::string number = request["request"].text();
    EXPECT_EQ(village.ask("prompts/request/" + number + "/300")["answers"].at(1).text(), advised);
    village.send("answer_advice", fmt::format(R"("request":{},"option":"{}")", number, advised));
    village.step(static_cast<Tick>(request["deadline"].number()) - village.world().now + 10);
    const Answer decisions = village.of(request["person"]["name"].text(), "history/0")["decisions"];
    const Answer last = decisions.at(decisions.size() - 1);
    EXPECT_EQ(last["action"].text(), advised);
    EXPECT_EQ(last["advised"].text(), "true");
    EXPECT_EQ(village.ask("instinct")["advised"].number(), 1);
}

TEST(Foresight, AnUrgentNeedOverrulesAdvice) {
    const Village village;
    village.send("advise", R"("on":true)");
    village.send("log_choices", R"("on":true)");
    const Answer request = await_choice(village);
    village.send("answer_advice", fmt::format(R"("request":{},"option":"{}")", request["request"].text(),
                                              request["options"].at(1).text()));
    village.set(request["person"]["name"].text(), "need.sleep", 0);
    village.step(static_cast<Tick>(request["deadline"].number()) - village.world().now + 10);
    EXPECT_EQ(village.ask("instinct")["advised"].number(), 0);
}

TEST(Foresight, AnAdviserWhoNeverAnswersChangesNobodysDay) {
    const std::array<Village, 2> villages;
    villages[0].send("advise", R"("on":true)");
    for (const Village& village : villages)
        village.pass_minutes(120);
    for (const char* who : {"Ada", "Cy"})
        EXPECT_EQ(villages[0].simulation().query(fmt::format("people/{}/diary", who)).text,
                  villages[1].simulation().query(fmt::format("people/{}/diary", who)).text);
}

} // namespace
} // namespace kith::test
