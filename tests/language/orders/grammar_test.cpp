#include "language/orders/listener.hpp"

namespace kith::test {
namespace {

using testing::HasSubstr;

void expect_by_grammar(std::initializer_list<std::array<const char*, 2>> cases) {
    Listener().expect(cases, only("grammar"));
}

TEST(OrderGrammar, HasAPlainWayToSayEveryIntent) {
    expect_by_grammar({{"Move to the van", "move_to van"},
                       {"Stack up on that door", "stack_up that door"},
                       {"Hold position", "hold_position"},
                       {"Fall in", "fall_in"},
                       {"Advance", "advance"},
                       {"Fall back", "retreat"},
                       {"Flank right", "flank right"},
                       {"Go around the back", "go_around_back"},
                       {"Breach and clear", "breach_and_clear"},
                       {"Flash and clear", "flash_and_clear"},
                       {"Smoke and enter", "smoke_and_enter"},
                       {"Open and hold", "open_and_hold"},
                       {"Weapons free", "weapons_free"},
                       {"Hold fire", "hold_fire"},
                       {"Cease fire", "cease_fire"},
                       {"Engage the sniper", "engage sniper"},
                       {"Suppress that window", "suppress that window"},
                       {"Take the shot", "take_the_shot"},
                       {"Cover me", "cover_me"},
                       {"Cover the stairs", "cover stairs"},
                       {"Overwatch", "overwatch"},
                       {"Pop smoke", "smoke"},
                       {"Take cover", "take_cover"},
                       {"Form a wedge", "formation wedge"},
                       {"Single file", "formation column"},
                       {"Tighten up", "tighten"},
                       {"Spread out", "spread_out"},
                       {"Bounding overwatch", "bounding_overwatch"},
                       {"Go loud", "go_loud"},
                       {"Go quiet", "go_quiet"},
                       {"Be aggressive", "aggressive"},
                       {"Play defensive", "defensive"},
                       {"Non-lethal only", "non_lethal"},
                       {"Go, go, go!", "signal"},
                       {"Belay that", "cancel"}});
}

TEST(OrderGrammar, ReadsCompoundOrders) {
    expect_by_grammar(
        {{"Okay, I want Alpha team to go around the back and breach from the kitchen while Bravo holds the "
          "front door. On my signal.",
          "alpha go_around_back; alpha breach_and_clear kitchen on_signal; bravo hold_position front door"},
         {"Someone cover that rooftop sniper, everyone else push left",
          "someone cover that rooftop sniper; others flank left"},
         {"Hold fire until I take the first shot, then weapons free",
          "hold_fire; weapons_free on_first_shot"},
         {"Bravo, pop smoke, then fall back to the van", "bravo smoke; bravo retreat van after_previous"},
         {"Charlie, take the shot, then everyone breach",
          "charlie take_the_shot; everyone breach_and_clear after_previous"},
         {"on my mark alpha breach and bravo suppress the roof",
          "alpha breach_and_clear on_signal; bravo suppress roof on_signal"}});
}

TEST(OrderGrammar, FindsWhoIsMeantWhereverTheyAreNamed) {
    expect_by_grammar(
        {{"Cover me, Charlie", "charlie cover_me"},
         {"Alpha and Bravo, on me", "alpha fall_in; bravo fall_in"},
         {"guys, team two, hold here", "bravo hold_position here"},
         {"Could one of you watch the stairs?", "someone cover stairs"},
         {"Everyone except Bravo, fall back", "alpha retreat; charlie retreat"},
         {"Everyone breach except Alpha", "bravo breach_and_clear; charlie breach_and_clear"},
         {"I think Bravo should go quiet", "bravo go_quiet"},
         {"they have a hostage so go quiet alpha", "alpha go_quiet"},
         {"someone flank left and someone watch the door", "someone flank left; someone cover door"},
         {"Nobody move", "everyone hold_position"}});
}

TEST(OrderGrammar, KeepsTheWordsOfAReference) {
    expect_by_grammar({{"Cover the second window from the left", "cover second window from the left"},
                       {"Fall back to the same door we came in", "retreat same door we came in"},
                       {"Move to the red building", "move_to red building"},
                       {"Watch behind us", "cover behind us"},
                       {"Cover the left flank", "cover left flank"},
                       {"Go to waypoint alpha", "move_to waypoint alpha"}});
}

TEST(OrderGrammar, ForgivesSlipsAndTakesCorrections) {
    expect_by_grammar({{"charlie regoup", "charlie fall_in"},
                       {"dont shoot", "hold_fire"},
                       {"advance slowly on the uh barn", "advance barn"},
                       {"Move to the shed, no wait, the barn", "move_to barn"},
                       {"Bravo, flank left, no wait, flank right", "bravo flank right"}});
}

TEST(OrderGrammar, IsWhollyThePacks) {
    const Listener listener(R"(extends: base
orders:
  teams: {rouge: [les rouges]}
  named: [<team>]
  sequels: [puis]
  negations: [ne]
  articles: [la, le]
  phrases: {lieu: [la porte, le pont]}
  intents:
    aller: {sort: movement, says: ["allez vers {<lieu>}"]}
    danser: {says: [dansez]})");
    listener.expect(
        {{"Les rouges, allez vers le pont, puis dansez !", "rouge aller pont; rouge danser after_previous"},
         {"Ne dansez pas", ""},
         {"Hold fire", ""}});
}

TEST(OrderGrammar, TellsADesignerWhatIsWrong) {
    for (const auto& [section, fault] :
         {std::pair("{intents: {halt: {says: ['(stop']}}}", "pair its brackets"),
          {"{intents: {halt: {says: ['Stop!']}}}", "lower case"},
          {"{phrases: {place: [van]}, intents: {go: {says: ['go <plase>']}}}", "did you mean 'place'"},
          {"{phrases: {loop: ['a <loop>']}}", "has no end"},
          {"{addressees: {nobody: [none]}}", "no addressee"},
          {"{waiting: idle}", "no intent"},
          {"{weights: {targets: 'van heavy'}}", "not a weight"}})
        EXPECT_THAT(
            Listener(fmt::format("extends: base\norders: {}", section)).world.diagnostics.error_lines(),
            HasSubstr(fault));
}

TEST(OrderGrammar, RefusesALineThatItCannotRead) {
    EXPECT_THAT(Listener().try_read(std::string(601, 'a')).text, HasSubstr("too long"));
    EXPECT_THAT(Listener("extends: base").try_read("Hold fire").text, HasSubstr("extend 'squad'"));
}

TEST(OrderGrammar, TakesAnyWordsInAnyOrderAndChangesNothing) {
    const Listener listener;
    const std::string hash = listener.world.ask("hash")["hash"].text();
    constexpr std::array words{"alpha",        "breach", "don't", "the",         "door", ",",   "then",
                               "on my signal", "?",      "and",   "no",          "wait", "you", "if",
                               "left",         "go",     "。",    "until I say", "é'",   "&"};
    Random random(1, 0, "words", 0);
    for (int line = 0; line < 200; ++line) {
        std::string text;
        for (std::size_t count = random.below(line < 195 ? 9 : 45); count > 0; --count)
            (text += words[random.below(words.size())]) += ' ';
        EXPECT_LE(listener.read(text)["reading"]["steps"].size(), 12) << text;
    }
    EXPECT_EQ(listener.world.ask("hash")["hash"].text(), hash);
}

} // namespace
} // namespace kith::test
