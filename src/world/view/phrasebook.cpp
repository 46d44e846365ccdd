#include "world/view/phrasebook.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

void describe(Fields<LanguageSpec>& fields) {
    fields.add("plurals", &LanguageSpec::plurals,
               "The tag of a language whose plurals it has, such as `fr`. By default, its name.");
    fields.add("strings", &LanguageSpec::strings, "By the keys that the query `strings` lists.");
}

Phrasebook::Phrasebook(std::span<const Phrase> phrases, const Table<LanguageSpec>& languages,
                       Diagnostics& diagnostics) {
    const auto english = plural_rule("en").value_or(nullptr);
    own_.plural_of = english;
    std::vector<std::string_view> keys;
    for (const Phrase& phrase : phrases) {
        check_message(phrase.pattern, phrase.blanks, diagnostics);
        own_.strings[phrase.key] = phrase.pattern.text;
        keys.emplace_back(phrase.key);
    }
    for (const auto& [name, spec] : languages) {
        const Text& tag = spec.plurals.empty() ? name : spec.plurals;
        const auto rule = plural_rule(tag.text);
        if (!rule)
            diagnostics.error(
                tag.where, fmt::format("the plurals of '{}' are unknown", tag.text),
                "give 'plurals' the tag of a language that counts alike, such as en, fr, ru or ja");
        Language language{{}, rule.value_or(english)};
        for (const auto& [key, pattern] : spec.strings) {
            const auto index = static_cast<std::size_t>(std::ranges::find(keys, key.text) - keys.begin());
            if (index < keys.size())
                check_message(pattern, phrases[index].blanks, diagnostics);
            else
                diagnostics.warning(key.where, fmt::format("there is no string '{}' to translate", key.text),
                                    suggest(key.text, keys));
            language.strings[key.text] = pattern.text;
        }
        others_.push_back({name, std::move(language)});
    }
}

std::string Phrasebook::say(std::string_view language, std::string_view key,
                            std::span<const Blank> blanks) const {
    for (const Language* book : {lookup(others_, language), &own_})
        if (book != nullptr)
            if (const auto line = book->strings.find(key); line != book->strings.end())
                return render(line->second, blanks, book->plural_of);
    return {};
}

Table<std::string> Phrasebook::patterns(std::string_view language) const {
    const Language* other = lookup(others_, language);
    Table<std::string> all;
    for (const auto& [key, pattern] : own_.strings)
        if (!pattern.empty())
            all.push_back({{key},
                           other == nullptr               ? pattern
                           : other->strings.contains(key) ? other->strings.at(key)
                                                          : ""});
    return all;
}

} // namespace kith
