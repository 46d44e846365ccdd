#include "import/names.hpp"

#include <algorithm>

namespace kith::importing {

namespace {

struct Match {
    const Text* kind = nullptr;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> score; ///< Where the phrase ends, and how long it is.
};

Match best_match(std::string_view name, const Table<Text>& words) {
    const std::vector<std::string> written = words_of(name);
    Match best;
    if (written.empty())
        return best;
    for (const Entry<Text>& entry : words) {
        const std::vector<std::string> phrase = words_of(entry.name.text);
        const auto found =
            std::find_end(written.begin(), written.end(), phrase.begin(), phrase.end(), is_noun);
        const Match match{&entry.value, {found - written.begin() + std::ssize(phrase), std::ssize(phrase)}};
        if (found != written.end() && match.score >= best.score)
            best = match;
    }
    return best;
}

} // namespace

std::vector<std::string> words_of(std::string_view name) {
    constexpr std::size_t longest = 200;
    std::string spaced;
    bool follows_lower = false;
    for (const char letter : name.substr(0, longest)) {
        const bool is_upper = letter >= 'A' && letter <= 'Z';
        const bool is_lower = (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 127;
        if (is_upper && follows_lower)
            spaced += ' ';
        spaced += is_upper || is_lower ? letter : ' ';
        follows_lower = is_lower;
    }
    std::vector<std::string> words;
    for (std::string_view rest = trimmed(spaced); !rest.empty();)
        words.push_back(lower_case(take_word(rest)));
    return words;
}

bool is_noun(std::string_view word, std::string_view noun) {
    if (!word.starts_with(noun))
        return false;
    word.remove_prefix(noun.size());
    return word.empty() || word == "s" || (word == "es" && (noun.ends_with('h') || noun.ends_with('s')));
}

const Text* kind_by_words(std::string_view name, const Table<Text>& words) {
    return best_match(name, words).kind;
}

std::optional<LevelRole> role_by_kind(std::string_view name, const LevelSource& source) {
    const Match place = best_match(name, source.place_words);
    const Match object = best_match(name, source.object_words);
    if (place.kind == nullptr && object.kind == nullptr)
        return std::nullopt;
    return place.score >= object.score ? LevelRole::place : LevelRole::object;
}

std::optional<LevelRole> role_called(std::string_view word) {
    constexpr auto names = choices_of(LevelRole{});
    const auto* found = std::find(names.begin(), names.end(), lower_case(trimmed(word)));
    return found == names.end() ? std::nullopt : std::optional(static_cast<LevelRole>(found - names.begin()));
}

void guess_kind(LevelMeaning& meaning, std::initializer_list<std::string_view> labels,
                const LevelSource& source) {
    if (meaning.role != LevelRole::place && meaning.role != LevelRole::object)
        return;
    for (const std::string_view label : labels)
        if (const Text* kind = kind_by_words(label, meaning.role == LevelRole::place ? source.place_words
                                                                                     : source.object_words);
            kind != nullptr && meaning.kind.empty())
            meaning.kind = *kind;
}

std::string listed(const std::set<std::string>& names) {
    constexpr std::size_t most = 6;
    std::string list;
    std::size_t count = 0;
    for (const std::string& name : names) {
        if (count == most)
            return fmt::format("{} and {} more", list, names.size() - most);
        list += (count++ == 0 ? "" : ", ") + in_quotes(name);
    }
    return list;
}

} // namespace kith::importing
