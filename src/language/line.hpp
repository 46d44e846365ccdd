/// A line of speech as words, with the numbers, people, places and wares that it mentions.
#pragma once

#include "words/splitting.hpp"

#include <cstdint>

namespace kith::language {

struct Mention {
    enum class Kind : std::uint8_t { number, person, pronoun, place, ware, hedge };

    Kind kind = Kind::number;
    std::size_t first = 0; ///< Word.
    std::size_t end = 0;
    std::int64_t value = 0; ///< The number, or the index of the person, place or ware.
    bool is_sure = true;    ///< Otherwise the words may be meant as they stand.
};

struct Line {
    explicit Line(std::string_view said) : text(said), words(split_into_words(said)) {}

    std::string_view text;
    std::vector<WrittenWord> words;
    std::vector<Mention> mentions;

    /// Null if there is none that covers the word.
    const Mention* mention_at(std::size_t word, Mention::Kind kind) const {
        for (const Mention& mention : mentions)
            if (mention.kind == kind && mention.first <= word && word < mention.end)
                return &mention;
        return nullptr;
    }
    std::size_t end_of_sentence(std::size_t word) const {
        do
            ++word;
        while (word < words.size() && !words[word].opens_sentence);
        return word;
    }
    bool opens_clause(std::size_t word) const {
        return word == 0 || words[word].opens_sentence ||
               gap_after(word - 1).find_first_of(",;") != std::string_view::npos;
    }
    bool is_in_question(std::size_t word) const {
        return gap_after(end_of_sentence(word) - 1).find('?') != std::string_view::npos;
    }
    /// Whether any of those words is one such as "not" or "if".
    bool has_hedge(std::size_t first, std::size_t end) const {
        for (const Mention& mention : mentions)
            if (mention.kind == Mention::Kind::hedge && first <= mention.first && mention.first < end)
                return true;
        return false;
    }
    /// As they were written.
    std::string_view between(std::size_t first, std::size_t end) const {
        return first < end ? text.substr(words[first].begins, words[end - 1].ends - words[first].begins) : "";
    }
    /// The spaces and punctuation after a word.
    std::string_view gap_after(std::size_t word) const {
        const std::size_t next = word + 1 < words.size() ? words[word + 1].begins : text.size();
        return text.substr(words[word].ends, std::max(next, words[word].ends) - words[word].ends);
    }
};

} // namespace kith::language
