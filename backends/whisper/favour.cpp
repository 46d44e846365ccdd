#include "whisper/favour.hpp"

#include <algorithm>

namespace kith::backend {
namespace {

constexpr float for_a_word = 2.5F;
constexpr float for_each_piece = 3;
constexpr float most_for_a_name = 9;

std::string folded_of(std::string_view text) {
    std::string folded(text);
    for (char& letter : folded)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return folded;
}

bool has_whole(std::string_view text, std::string_view word) {
    for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos;)
        if (at += word.size(); at == text.size() || std::isalnum(static_cast<unsigned char>(text[at])) == 0)
            return true;
    return false;
}

} // namespace

Favour::Favour(const WhisperModel& model, std::span<const std::string> words) : model_(model) {
    for (const std::string& word : words) {
        const std::string written = ' ' + word;
        const std::string folded = folded_of(written);
        if (word.empty() || std::ranges::count(words_, folded, &Word::folded) > 0)
            continue;
        // The model is as much surer that a name will not be said as the name is rare.
        const bool is_name = written != folded;
        const auto pieces = static_cast<float>(model.tokens_of(written).size());
        words_.push_back(
            {written, folded, is_name ? std::min(for_each_piece * pieces, most_for_a_name) : for_a_word});
        add_prefixes(openers_, written);
    }
}

float Favour::of(std::string_view text, bool is_open) const {
    const std::string folded = folded_of(text);
    // Nobody says just "door", which would otherwise beat "go".
    const bool is_lone = !is_open && folded.find(' ', 1) == std::string::npos;
    float earned = 0;
    float promised = 0;
    for (const Word& word : words_)
        if (has_whole(folded, word.folded))
            earned += is_lone && word.written == word.folded ? 0 : word.worth;
        else if (is_open)
            promised = std::max(promised, word.worth * static_cast<float>(begun_in(folded, word)) /
                                              static_cast<float>(word.folded.size()));
    return earned + promised;
}

Tokens Favour::tokens_after(std::string_view text) const {
    const std::string folded = folded_of(text);
    Tokens tokens = openers_;
    for (const Word& word : words_)
        if (const std::size_t begun = begun_in(folded, word); begun > 0)
            add_prefixes(tokens, word.written.substr(begun));
    return tokens;
}

std::size_t Favour::begun_in(std::string_view folded, const Word& word) {
    for (std::size_t length = word.folded.size() - 1; length > 1; --length)
        if (folded.ends_with(std::string_view(word.folded).substr(0, length)))
            return length;
    return 0;
}

void Favour::add_prefixes(Tokens& tokens, const std::string& text) const {
    for (std::size_t length = 1; length <= text.size(); ++length)
        if (const std::optional<whisper_token> token = model_.token_for(text.substr(0, length)))
            tokens.push_back(*token);
}

} // namespace kith::backend
