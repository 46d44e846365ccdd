/// From text to the sentences in it, and to what the guard compares those by.
#pragma once

#include "language/specs.hpp"
#include "words/stemming.hpp"

#include <map>
#include <set>

namespace kith::prompting {

/// Without whatever is in stars, underscores or brackets, even if that is not yet closed.
std::string without_directions(std::string_view text);
/// The last is left out unless a space follows it, or `is_whole`.
std::vector<std::string> sentences_of(std::string_view text, bool is_whole);

using Words = std::set<std::string>;

/// What some words come to.
struct Gist {
    std::string run = " "; ///< Each of them, between spaces.
    Words all;
    std::vector<std::string> telling; ///< Stemmed, in the order in which they first come.
    std::vector<Words> names;         ///< Each is a run of words with capitals.
    std::vector<std::string> numbers; ///< In order, and in figures.
    std::size_t denials = 0;
    std::size_t affirmed = 0; ///< How many of the telling words come before any denial.
    bool is_of_speaker = false;

    bool tells(const std::string& stem) const { return std::ranges::count(telling, stem) > 0; }
    bool quotes(const Gist& other) const { return run.find(other.run) != std::string::npos; }
    bool has_any(const Words& words) const {
        return std::ranges::any_of(words, [this](const std::string& word) { return all.contains(word); });
    }
    /// Its telling words that the other has too.
    std::vector<std::string> shared_with(const Gist& other) const {
        std::vector<std::string> shared = telling;
        std::erase_if(shared, [&](const std::string& stem) { return !other.tells(stem); });
        return shared;
    }
};

struct Script;

class GistReader {
public:
    explicit GistReader(const Script& script);

    /// Each text is read only once.
    const Gist& operator()(std::string_view text);
    /// As if it followed what `gist` is of.
    Gist read_on(Gist gist, std::string_view text);
    bool is_name(const WrittenWord& word) const;

private:
    void add_word(const std::string& word, Gist& gist);

    const language::WordsSpec& small_;
    const std::vector<Text>& denials_;
    Stemmer stemmer_;
    const std::vector<std::string>& stop_words_;
    std::map<std::string, Gist, std::less<>> read_;
};

} // namespace kith::prompting
