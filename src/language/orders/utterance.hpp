/// A line as words, each with the known words that it may have been meant for.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace kith::orders {

using WordSet = std::set<std::string, std::less<>>;

enum class Pause : std::uint8_t { none, comma, stop };

struct Sense {
    std::string word;
    float doubt = 0;
};

struct Word {
    std::string text;          ///< In lower case, with any apostrophe.
    std::string gap;           ///< What joins it to the word before, in a target.
    Pause pause = Pause::none; ///< Before it.
    bool is_in_question = false;
    std::vector<Sense> senses; ///< The first is what it most likely is.

    const std::string& plain() const { return senses.front().word; }
};

struct Utterance {
    std::vector<Word> words;

    std::size_t size() const { return words.size(); }
    /// Both ends are stops.
    Pause pause_at(std::size_t at) const { return at == 0 || at >= size() ? Pause::stop : words[at].pause; }
    /// The next place after `at` with a pause at least so long.
    std::size_t next(Pause pause, std::size_t at) const;
    std::string between(std::size_t first, std::size_t end) const;
};

Utterance utterance_of(std::string_view text);

} // namespace kith::orders
