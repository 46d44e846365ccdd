/// From UTF-8 text to its words, with no help from the platform's locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kith {

struct WrittenWord {
    std::string folded;       ///< In lower case, for the Latin, Greek and Cyrillic scripts.
    bool has_capital = false; ///< As its first letter.
    bool opens_sentence = false;
    std::size_t begins = 0; ///< Bytes into the text.
    std::size_t ends = 0;
};

/// Punctuation, apostrophes and bytes that are not UTF-8 all end a word. Scripts that are written without
/// spaces give each character, and each pair of characters.
std::vector<WrittenWord> split_into_words(std::string_view text);
/// Those, with a space between each two.
std::string folded_words(std::string_view text);

} // namespace kith
