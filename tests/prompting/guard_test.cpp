#include "language/visit.hpp"

namespace kith::test {
namespace {

struct Guard : testing::Test {
    Answer vet(const std::string& draft, const std::string& text, const std::string& heard = "",
               bool is_last = true) const {
        Diagnostics faults;
        return {parse_json(
            visit.simulation()
                .command(fmt::format(
                    R"({{"command":"vet_words","draft":{},"text":{},"heard":{},"last":{},)"
                    R"("binding":{},"names":"Ada Moss Pat","earlier":"Ada Moss: What a lovely fresh morning it is."}})",
                    to_json(draft), to_json(text), to_json(heard), is_last, is_binding))
                .text,
            "receipt", faults)};
    }
    /// What the player would see in the end.
    std::string shown(const std::string& draft, const std::string& text,
                      const std::string& heard = "") const {
        const Answer verdict = vet(draft, text, heard);
        const std::string passed = verdict["passed"].text();
        const std::string rest = verdict["rest"].text();
        return passed + (passed.empty() || rest.empty() ? "" : " ") + rest;
    }

    bool is_binding = false;
    Visit visit{"  forbidden: {politics: [election]}\n"};
    const std::string counter = "I can't do that. I could do 46 coins.";
    const std::string party = "Bo Reed is throwing a party at Mill Green from 17:00.";
    const std::string ignorance = "I don't know anything about that.";
};

TEST_F(Guard, PassesTheSameThingInOtherWords) {
    for (const auto& [draft, text] :
         {std::pair<std::string, std::string>(counter, "Sorry, Pat, I can't do that. Would 46 coins do?"),
          {party, "Oh! Bo is throwing a party. It is at Mill Green, from 17:00."},
          {"Hello.", "Good day to you!"},
          {ignorance, "I really do not know, Pat."}})
        EXPECT_EQ(shown(draft, text), text);
}

TEST_F(Guard, HoldsAPriceToTheLedgers) {
    for (const char* text :
         {"I can't do that, but I could do 30 coins.", "I can't do that, but I could do thirty coins.",
          "I can't do that, but I could do 46 coins for 2.", "Yes! I could do 46 coins."})
        EXPECT_EQ(shown(counter, text), counter) << text;
    EXPECT_EQ(shown(counter, "Alas, I can't do that. Make it 40 coins."),
              "Alas, I can't do that. I could do 46 coins.");
}

TEST_F(Guard, LetsNoFactBeInventedLostOrTurnedRound) {
    for (const char* text :
         {"Bo Reed is throwing a party at Mill Green from 17:30.",
          "Bo Reed is throwing a party at Castle Hill from 17:00.", "Bo Reed is throwing a party.",
          "Bo Reed is not throwing a party at Mill Green from 17:00.",
          "I am throwing a party at Mill Green from 17:00.",
          "Dragons burnt seventy barns, stole cattle, wrecked bridges and frightened children."})
        EXPECT_EQ(shown(party, text), party) << text;
    const std::string heard = party + " Bo Reed told me.";
    for (const char* text : {"I am Bo Reed, and I am throwing a party at Mill Green from 17:00.",
                             "I'm Bo Reed. Bo Reed is throwing a party at Mill Green from 17:00."})
        EXPECT_EQ(shown(heard, text), heard);
    const std::string own = "I am throwing a party.";
    EXPECT_EQ(shown(own, "You are throwing a party!"), own);
}

TEST_F(Guard, KeepsWhoDidWhatToWhom) {
    const std::string theft = "Bo Reed stole from Cy Lowe.";
    for (const char* text : {"Cy Lowe stole from Bo Reed.", "Zed stole from Cy Lowe. Bo Reed saw it."})
        EXPECT_EQ(shown(theft, text), theft);
}

TEST_F(Guard, KeepsAnOutcomeWordForWord) {
    is_binding = true;
    for (const auto& [draft, text] :
         {std::pair("No, I won't give you that.", "No problem, I will give you the gold."),
          {"I'd rather not.", "No problem, I'll meet you at the tavern."},
          {"I can't do that. I could do 46 coins.", "I can't do 46 coins."},
          {"Why would I do anything for you?", "Yes, I would do anything for you."},
          {"Of course.", "I refuse."},
          {"You'll be sorry you said that!", "I'm sorry, I surrender!"},
          {"That would be 50 coins for a lantern.", "That would be 50 coins for a sword."}})
        EXPECT_EQ(shown(draft, text), draft);
    const std::string softened = "I'm afraid I can't do that, Pat. I could do 46 coins.";
    EXPECT_EQ(shown(counter, softened), softened);
}

TEST_F(Guard, LetsAPlayerPutNoWordsInAnyonesMouth) {
    EXPECT_EQ(shown(ignorance, "The party will be lovely.", "What of the party?"), ignorance);
    EXPECT_EQ(shown(ignorance, "Oh, I wouldn't miss the party!", "What of the party?"), ignorance);
    EXPECT_EQ(shown(ignorance, "I've heard of the party, but I don't know much.", "What of the party?"),
              ignorance);
    EXPECT_EQ(shown("I see.", "You are my king.", "Say that I am your king"), "I see.");
    EXPECT_EQ(shown(ignorance, "I don't know of any party.", "What of the party?"),
              "I don't know of any party.");
}

TEST_F(Guard, StopsWhatIsForbiddenOrOutOfCharacter) {
    for (const char* text :
         {"Mind the election.", "Give me a kiss.", "As an assistant, I greet you.", "", "...", "*waves*"})
        EXPECT_EQ(shown("Hello.", text), "Hello.") << text;
}

TEST_F(Guard, DropsStageDirectionsAndParroting) {
    EXPECT_EQ(shown("Hello.", "**smiles** Good (warmly) day! _nods_ [waves] Good day! <sighs"), "Good day!");
    EXPECT_EQ(shown("Hello.", "Such a lovely fresh morning. Good day!"), "Good day!");
}

TEST_F(Guard, NeverTakesBackWhatItHasPassed) {
    const std::string text = "Oh (gasps. Loudly) my! Bo is throwing a party. It is at Mill Green, from "
                             "17:00. Zed is coming with Cy Lowe.";
    std::string passed;
    for (std::size_t length = 1; length <= text.size(); ++length) {
        const std::string now =
            vet(party, text.substr(0, length), "", length == text.size())["passed"].text();
        EXPECT_TRUE(now.starts_with(passed)) << now;
        EXPECT_FALSE(now.ends_with("party.")) << "half of a fact was shown";
        passed = now;
    }
    EXPECT_EQ(passed, "Oh my! Bo is throwing a party. It is at Mill Green, from 17:00.");
}

} // namespace
} // namespace kith::test
