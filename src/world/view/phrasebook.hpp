/// Every line that a player can see, by key, in each of the pack's languages. Nothing in the simulation reads
/// it.
#pragma once

#include "core/diagnostics.hpp"
#include "words/message.hpp"

#include <map>

namespace kith {

struct LanguageSpec {
    Text plurals;
    Table<Text> strings;
};

void describe(Fields<LanguageSpec>& fields);

/// A line as the pack or the engine writes it.
struct Phrase {
    std::string key;
    Text pattern;
    std::vector<std::string_view> blanks;
};

class Phrasebook {
public:
    Phrasebook() = default;
    /// Reports faults in the phrases and in their translations.
    Phrasebook(std::span<const Phrase> phrases, const Table<LanguageSpec>& languages,
               Diagnostics& diagnostics);

    bool has(std::string_view key) const { return own_.strings.contains(key); }
    /// A line that the language lacks is in the pack's own. An unknown key gives nothing.
    std::string say(std::string_view language, std::string_view key,
                    std::span<const Blank> blanks = {}) const;
    /// Each key with its pattern in a language, or empty where that lacks it.
    Table<std::string> patterns(std::string_view language) const;

private:
    struct Language {
        std::map<std::string, std::string, std::less<>> strings;
        std::function<Plural(double)> plural_of;
    };

    Language own_;
    Table<Language> others_;
};

} // namespace kith
