/// How much a reading gains by the words in it that the speaker is likely to say.
#pragma once

#include "whisper/model/model.hpp"

namespace kith::backend {

class Favour {
public:
    Favour(const WhisperModel& model, std::span<const std::string> words);

    /// A logarithm of chance. While the reading `is_open`, a word that it has begun earns a share.
    float of(std::string_view text, bool is_open) const;
    /// Those that would begin one of the words, or go on with it.
    Tokens tokens_after(std::string_view text) const;

private:
    struct Word {
        std::string written; ///< After a space.
        std::string folded;
        float worth = 0;
    };

    /// How much of it the text ends with.
    static std::size_t begun_in(std::string_view folded, const Word& word);
    void add_prefixes(Tokens& tokens, const std::string& text) const;

    const WhisperModel& model_;
    std::vector<Word> words_;
    Tokens openers_;
};

} // namespace kith::backend
