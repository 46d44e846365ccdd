#include "language/orders/utterance.hpp"

#include "words/splitting.hpp"

namespace kith::orders {
namespace {

bool has_any(std::string_view gap, std::initializer_list<std::string_view> marks) {
    for (const std::string_view mark : marks)
        if (gap.find(mark) != std::string_view::npos)
            return true;
    return false;
}

Pause pause_in(std::string_view gap) {
    if (has_any(gap, {"..", "…"}))
        return Pause::comma;
    if (has_any(gap, {".", "!", "?", "\n", "。"}))
        return Pause::stop;
    return has_any(gap, {",", ";", ":", " -", "- ", "--", "—", "–", "(", ")", "、"}) ? Pause::comma
                                                                                     : Pause::none;
}

void mark_question(std::vector<Word>& words) {
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        word->is_in_question = true;
        if (word->pause != Pause::none)
            return;
    }
}

} // namespace

std::size_t Utterance::next(Pause pause, std::size_t at) const {
    while (at < size() && pause_at(++at) < pause) {
    }
    return at;
}

std::string Utterance::between(std::size_t first, std::size_t end) const {
    std::string text;
    for (std::size_t at = first; at < end; ++at)
        text += (at > first ? words[at].gap : "") + words[at].text;
    return text;
}

Utterance utterance_of(std::string_view text) {
    std::vector<Word> words;
    std::size_t last_end = 0;
    for (const WrittenWord& written : split_into_words(text)) {
        if (written.begins < last_end)
            continue; // A pair of characters, in a script without spaces.
        const std::string_view gap = text.substr(last_end, written.begins - last_end);
        last_end = written.ends;
        if (!words.empty() && (gap == "'" || gap == "’" || gap == "`" || gap == "ʼ")) {
            words.back().text += '\'' + written.folded;
            continue;
        }
        if (has_any(gap, {"?"}))
            mark_question(words);
        if (has_any(gap, {"&", "+"}))
            words.push_back({"&", " "});
        words.push_back({written.folded, gap == "-" || gap.empty() ? std::string(gap) : " ", pause_in(gap)});
    }
    if (has_any(text.substr(last_end), {"?"}))
        mark_question(words);
    for (Word& word : words)
        word.senses = {{word.text}};
    return {std::move(words)};
}

} // namespace kith::orders
