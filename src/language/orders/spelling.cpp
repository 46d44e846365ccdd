#include "language/orders/spelling.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

constexpr float slip_doubt = 0.15F;
constexpr float wrong_letter_doubt = 0.25F;

/// Without apostrophes, and with each run of a letter as one.
std::string skeleton_of(std::string_view word) {
    std::string letters;
    for (const char letter : word)
        if (letter != '\'' && !letters.ends_with(letter))
            letters += letter;
    return letters;
}

/// Zero if it is no likely slip. Short words are too like each other for most.
float doubt_of_slip(std::string_view typed, std::string_view meant) {
    const std::size_t same = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    const std::string_view wrong = typed.substr(same);
    const std::string_view right = meant.substr(same);
    if (wrong.size() == right.size() && wrong.size() >= 2 && wrong[0] == right[1] && wrong[1] == right[0] &&
        wrong.substr(2) == right.substr(2))
        return typed.size() >= 3 ? slip_doubt : 0;
    if (same == 0 || meant.size() < 4)
        return 0;
    if (!right.empty() && wrong == right.substr(1))
        return meant.size() >= 5 ? slip_doubt : wrong_letter_doubt;
    const bool is_one_off = !wrong.empty() && (wrong.substr(1) == right ||
                                               (!right.empty() && wrong.substr(1) == right.substr(1)));
    return is_one_off && typed.size() >= 5 ? wrong_letter_doubt : 0;
}

} // namespace

std::vector<std::string> stems_of(std::string_view word, std::span<const std::string> endings,
                                  const WordSet& known) {
    std::vector<std::string> stems;
    for (const std::string& ending : endings) {
        if (word.size() < ending.size() + 2 || !word.ends_with(ending))
            continue;
        const std::string_view stem = word.substr(0, word.size() - ending.size());
        if (stem.back() == stem[stem.size() - 2] && known.contains(stem.substr(0, stem.size() - 1)))
            stems.emplace_back(stem.substr(0, stem.size() - 1));
        for (auto next = known.lower_bound(stem); next != known.end() && next->starts_with(stem); ++next)
            if (next->size() <= stem.size() + (ending.size() > 1 ? 1 : 0) && *next != word)
                stems.push_back(*next);
    }
    return stems;
}

void add_corrections(Word& word, const WordSet& known) {
    const std::string skeleton = skeleton_of(word.text);
    for (const std::string& meant : known) {
        if (meant.front() == word.text.front() && meant.back() == word.text.back() && word.text.size() > 2 &&
            word.text.find('\'') == std::string::npos && skeleton_of(meant) == skeleton)
            word.senses.insert(word.senses.begin(), {meant});
        else if (const float doubt = doubt_of_slip(word.text, meant); doubt > 0)
            word.senses.push_back({meant, doubt});
    }
}

} // namespace kith::orders
