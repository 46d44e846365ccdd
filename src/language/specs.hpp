/// Conversation, as a pack writes it.
#pragma once

#include "language/speech.hpp"
#include "world/view/vocabulary.hpp"

namespace kith::language {

struct CueSpec {
    Act act = Act::remark;
    Matter about = Matter::anything;
    Text fact;
    Text action;
    Text before;
    bool is_outright = false;
    std::vector<Text> says;
};

struct SpanSpec {
    std::vector<Text> says;
    float hours = 0;
};

using Rewordings = std::vector<std::array<Text, 2>>;

/// The small words of a language.
struct WordsSpec {
    std::vector<Text> speaker;
    std::vector<Text> hearer;
    std::vector<Text> third;
    std::vector<Text> hedges;
    std::vector<Text> filler;
    Table<std::vector<Text>> synonyms;
    Table<std::int64_t> numbers;
    std::vector<Text> priced;
    std::vector<Text> quoted;
    std::vector<Text> reason;
    std::vector<Text> rank;
    std::vector<Text> at_hour;
    std::vector<Text> afternoon;
    Table<int> hours;
    Table<SpanSpec> spans;
    Rewordings pronouns;
    Rewordings second_person;
};

inline bool is_among(std::span<const Text> words, const std::string& folded) {
    return std::ranges::any_of(words, [&](const Text& word) { return word == folded; });
}

struct WareSpec {
    Text text;
    std::vector<Text> names;
    Amount price = 1;
    Amount keeps = 0;
    std::vector<Text> sold_by;
    Text stocked_from;
};

/// The pack's expressions, by which every outcome is decided.
enum class Judgement : std::uint8_t {
    snubs,
    asks,
    takes,
    pays,
    patience,
    gives,
    helps,
    yields,
    flees,
    attacks,
    believes,
    befriends,
    joins,
    leaves,
    courts,
    heeds,
};

constexpr std::array<std::string_view, 16> choices_of(Judgement) {
    return {"snubs", "asks",    "takes",    "pays",      "patience", "gives",  "helps",  "yields",
            "flees", "attacks", "believes", "befriends", "joins",    "leaves", "courts", "heeds"};
}

struct ConversationSpec {
    Where where;
    float reach_m = 10;
    float lapses_s = 120;
    float remark_minutes = 45;
    float promise_hours = 48;
    Amount least_gift = 5;
    Amount most_sold = 20;
    std::uint32_t most_ties = 4096;
    std::uint32_t most_promises = 256;
    Text money;
    Text listening;
    Text following;
    Text fleeing;
    Table<WareSpec> wares;
    Table<Text> judgements;
    Table<Text> manners;
    Table<std::vector<Text>> forbidden;
    Table<CueSpec> cues;
    WordsSpec words;
    Table<Text> lines;
};

struct QuestSpec {
    std::string giver;
    std::string task;
    std::optional<std::string> good;
    Amount amount = 1;
    Amount reward = 0;
    float hours = 72;
};

struct AddQuest : QuestSpec {
    std::string name;
};

struct LanguagePack {
    ConversationSpec conversation;
    Table<QuestSpec> quests;
};

void describe(Fields<AddQuest>& fields);
std::vector<Section> sections_of(LanguagePack& pack);

} // namespace kith::language
