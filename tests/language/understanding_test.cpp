#include "language/visit.hpp"

namespace kith::test {
namespace {

/// The act, and then each of its terms that is set.
std::string gist_of(const Answer& receipt) {
    const Node understood = receipt["understood"].node;
    std::string gist;
    for (std::size_t i = 0; i < understood.items.size(); ++i) {
        const std::string& key = understood.keys[i].text;
        const std::string& value = understood.items[i].scalar;
        if (key == "act" || (key == "about" && value != "anything"))
            gist += (gist.empty() ? "" : " ") + value;
        else if (key != "about" && key != "detail" && !value.empty() && value != "null" && value != "false")
            gist += fmt::format(" {}={}", key, value);
    }
    return gist;
}

TEST(Understanding, ReadsTheActAndItsTerms) {
    const Visit visit("  judgements: {snubs: 0, flees: 0, attacks: 0, helps: 0}\n");
    for (const auto& [line, gist] : std::initializer_list<std::pair<std::string, const char*>>{
             {"Good morning!", "greet"},
             {"Hello, what's your name?", "ask name"},
             {"where is bo", "ask whereabouts person=1"},
             {"And what do you think of him?", "ask opinion person=1"},
             {"Can you do 30 instead of 50?", "offer price=30 quoted=50 tentative=true"},
             {"I'll give you twenty-five coins for the lantern.", "offer good=lantern price=25"},
             {"I'd like to buy three more loaves", "offer buying good=food amount=3"},
             {"Will you buy 2 meals for 1,200 gold?",
              "offer selling good=food amount=2 price=1200 tentative=true"},
             {"Lend me two hundred coins.", "request goods price=200"},
             {"Give me 99999999999999999999999 coins", "request goods price=1000000000"},
             {"Meet me at the shop at 7:30 pm", "request coming place=1 hours=10.5"},
             {"Meet me at the shop tomorrow at noon", "request coming place=1 hours=27"},
             {"Please help us, because the river is rising.", "request reason=true"},
             {"I promise to bring 4 meals in two days.", "promise good=food amount=4 hours=48"},
             {"Cy stole a pig from Di.", "tell person=2 other=3 fact=stole"},
             {"Bo is a werewolf?", "ask unknown"},
             {"I am the new tax collector.", "claim rank"},
             {"Your money or your life!", "threaten good=coin"},
             {"I won't hurt you.", "decline"},
             {"…", "remark"}})
        EXPECT_EQ(gist_of(visit.say(line)), gist) << line;
}

TEST(Understanding, APackAddsCuesInAnyLanguage) {
    const Visit visit("  cues: {prix: {act: ask, about: wares, says: ['combien * {ware}']}, "
                      "salut: {act: greet, says: [привет, 你好]}}\n");
    EXPECT_EQ(visit.action("Combien pour la lantern"), "name_price");
    EXPECT_EQ(gist_of(visit.say("Привет")), "greet");
    EXPECT_EQ(gist_of(visit.say("你好")), "greet");
}

TEST(Understanding, FaultsInThePackGiveTheirLine) {
    for (const auto& [yaml, fault] : std::initializer_list<std::pair<std::string, const char*>>{
             {"cues: {a: {act: greet, says: [\"i'll go\"]}}", "neither a word nor a blank"},
             {"cues: {a: {act: greet, says: ['a * b * c * d * e']}}", "too many ways"},
             {"cues: {a: {act: tell, fact: stoel, says: [a]}}", "did you mean 'stole'"},
             {"judgements: {takse: 1}", "did you mean 'takes'"},
             {"judgements: {takes: talk.bakup}", "talk.backup"},
             {"lines: {gret: Hi}", "did you mean 'greet'"},
             {"lines: {greet: '{nobody}'}", "nobody"},
             {"wares: {pig: {text: a pig, names: [pig]}}", "there is no good 'pig'"}}) {
        const std::string errors = Village("conversation:\n  " + yaml).diagnostics.error_lines();
        EXPECT_THAT(errors, testing::AllOf(HasSubstr("pack.yaml:5:"), HasSubstr(fault))) << yaml;
    }
}

TEST(Saying, ABadLineIsRefusedAndChangesNothing) {
    const Visit visit;
    const std::uint64_t before = visit.simulation().hash();
    EXPECT_THAT(visit.attempt(R"("text":"")").text, HasSubstr("nothing is said"));
    EXPECT_THAT(visit.attempt(fmt::format(R"("text":"{}")", std::string(501, 'a'))).text,
                HasSubstr("too long"));
    EXPECT_THAT(visit.attempt(R"("text":"Hi")", "Bo").text, HasSubstr("come within 10 m"));
    EXPECT_THAT(visit.attempt(R"("text":"Hi")", "Pat").text, HasSubstr("only a player speaks"));
    EXPECT_THAT(visit.attempt(R"("act":"offer","good":"lantren")").text, HasSubstr("did you mean 'lantern'"));
    EXPECT_THAT(visit.attempt(R"("act":"offer","price":-5)").text, HasSubstr("price"));
    EXPECT_EQ(visit.simulation().hash(), before);
}

TEST(Saying, AuthoredDialogueComesToTheSameAsWords) {
    const Visit spoken;
    const Visit authored;
    spoken.say("I'll give you 45 coins for the lantern.");
    authored.act(R"("text":"Forty-five, my good woman.","act":"offer","good":"lantern","price":45)");
    EXPECT_EQ(authored.owns("Pat", "lantern"), 2);
    EXPECT_EQ(authored.simulation().hash(), spoken.simulation().hash());
}

TEST(Saying, TheLanguageOfTheAnswersNeverChangesTheHash) {
    const std::string french = "languages: {fr: {strings: {conversation.sold: 'Vendu : {price}.'}}}\n";
    const Visit own(french);
    const Visit other(french);
    other.send("set_language", R"("language":"fr")");
    own.say("Can you do 45 instead of 50?");
    EXPECT_EQ(other.speech("Can you do 45 instead of 50?"), "Vendu : 45 coins.");
    EXPECT_EQ(other.simulation().hash(), own.simulation().hash());
}

TEST(Saying, SomeoneStopsAtTierZeroAndGoesOnAfterwards) {
    const Visit visit;
    visit.send("pin_tier", R"("person":"Ada")");
    ASSERT_TRUE(visit.run_until([&] { return visit.life(0).task.is_travelling; }, 30));
    visit.say("Hello.");
    visit.step(600);
    EXPECT_EQ(visit.life(0).tier, 0);
    EXPECT_EQ(visit.doing(0), "listen");
    EXPECT_LT(visit.apart("Ada"), 3);

    EXPECT_EQ(visit.say("Goodbye.")["over"].text(), "true");
    visit.step(1200);
    EXPECT_FALSE(visit.life(0).pin);
    EXPECT_GT(visit.apart("Ada"), 10);
}

TEST(Saying, SilenceEndsAConversation) {
    const Visit visit("  lapses: 5\n");
    visit.say("How much is the lantern?");
    visit.step(400);
    visit.call_over("Ada");
    EXPECT_EQ(visit.action("Deal."), "none");
    EXPECT_EQ(visit.owns("Pat"), 150);
}

} // namespace
} // namespace kith::test
