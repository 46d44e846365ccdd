/// Described structs of every kind, and a matcher for diagnostics.
#pragma once

#include "content/bind.hpp"

#include <gtest/gtest.h>

namespace kith::test {

enum class Mood : std::uint8_t { calm, very_cross };

constexpr std::array<std::string_view, 2> choices_of(Mood) {
    return {"calm", "very_cross"};
}

struct Need {
    float decay = 0.5F;
    float urgent = 0.25F;
    Where where;
};

inline void describe(Fields<Need>& fields) {
    fields.add("decay", &Need::decay, "How fast it empties.").unit("per hour").range(0, 60).shorthand();
    fields.add("urgent", &Need::urgent, "When it presses.").range(0, 1);
    fields.where(&Need::where);
}

struct Rule {
    Text when;
    Table<Text> set;
    std::vector<Text> tags;
    std::vector<Rule> then;
};

inline void describe(Fields<Rule>& fields) {
    fields.add("when", &Rule::when, "Its condition.").required();
    fields.add("set", &Rule::set, "What it sets.");
    fields.add("tags", &Rule::tags, "One | another.");
    fields.add("then", &Rule::then, "Rules that follow.");
}

struct Settings {
    std::uint64_t seed = 1;
    std::int8_t offset = 0;
    Id<Settings, std::uint16_t> mayor;
    double dusk = 20;
    bool is_open = false;
    Mood mood = Mood::calm;
    std::string motto;
    Point origin{};
    std::optional<float> limit;
    Need boredom;
    Table<float> prices;
};

inline void describe(Fields<Settings>& fields) {
    fields.add("seed", &Settings::seed, "Of all chance.");
    fields.add("offset", &Settings::offset, "From Greenwich.");
    fields.add("mayor", &Settings::mayor, "Who is in charge.");
    fields.add("dusk", &Settings::dusk, "When lamps are lit.").unit("hour of the day");
    fields.add("open", &Settings::is_open, "Whether strangers may enter.");
    fields.add("mood", &Settings::mood, "Of the town.");
    fields.add("motto", &Settings::motto, "Over the gate.");
    fields.add("origin", &Settings::origin, "Its middle.").unit("m");
    fields.add("limit", &Settings::limit, "Of its growth.");
    fields.add("boredom", &Settings::boredom, "Shared by all.");
    fields.add("prices", &Settings::prices, "By good.").range(0, 100);
}

struct Person {
    Text name;
    std::optional<int> age;
    float walk_speed = 1;
    bool is_player = false;
    Mood mood = Mood::calm;
    std::vector<std::string> traits;
    Table<Text> set;
};

inline void describe(Fields<Person>& fields) {
    fields.add("name", &Person::name, "What they are called.").required();
    fields.add("age", &Person::age, "In years.").range(0, 2000);
    fields.add("walk_speed", &Person::walk_speed, "On the flat.").unit("m/s");
    fields.add("player", &Person::is_player, "Whether the game moves them.");
    fields.add("mood", &Person::mood, "At the start.");
    fields.add("traits", &Person::traits, "What they are like.");
    fields.add("set", &Person::set, "First values.");
}

/// Whether there is one entry for each of `wanted`, in order, holding those words. `*` skips any text.
inline testing::AssertionResult reads(const std::vector<Diagnostic>& list,
                                      const std::vector<std::string_view>& wanted) {
    bool matches = list.size() == wanted.size();
    std::string all = "reported:";
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::string line = to_string(list[i]);
        all += "\n  " + line;
        std::size_t at = 0;
        for (std::string_view rest = matches ? wanted[i] : ""; matches && !rest.empty();) {
            const std::string_view words = rest.substr(0, rest.find('*'));
            rest.remove_prefix(std::min(words.size() + 1, rest.size()));
            at = line.find(words, at);
            matches = at != std::string::npos;
        }
    }
    return testing::AssertionResult(matches) << all;
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i)
        all += text;
    return all;
}

inline std::string as_utf16(std::u16string_view text, bool is_big_endian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {is_big_endian ? 8 : 0, is_big_endian ? 0 : 8})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

} // namespace kith::test
