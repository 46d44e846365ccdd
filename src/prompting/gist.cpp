#include "prompting/gist.hpp"

#include "content/words.hpp"
#include "prompting/specs.hpp"

namespace kith::prompting {

std::string without_directions(std::string_view text) {
    constexpr std::string_view openers = "*_([<{";
    constexpr std::string_view closers = "*_)]>}";
    std::string spoken;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = static_cast<unsigned char>(text[at]) < ' ' || text[at] == '\x7F' ? ' ' : text[at];
        if (const std::size_t kind = openers.find(letter); kind != std::string_view::npos) {
            const std::size_t closes = text.find(closers[kind], text.find_first_not_of(letter, at));
            at = text.find_first_not_of(closers[kind], closes);
            continue;
        }
        if (letter != '"' && (letter != ' ' || !(spoken.empty() || spoken.ends_with(' '))))
            spoken += letter;
        ++at;
    }
    return spoken;
}

std::vector<std::string> sentences_of(std::string_view text, bool is_whole) {
    std::vector<std::string> sentences;
    std::size_t begin = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
        if (text[at] == ' ' && std::string_view(".!?").find(text[at - 1]) != std::string_view::npos) {
            sentences.emplace_back(trimmed(text.substr(begin, at - begin)));
            begin = at;
        }
    if (is_whole && !trimmed(text.substr(begin)).empty())
        sentences.emplace_back(trimmed(text.substr(begin)));
    return sentences;
}

GistReader::GistReader(const Script& script)
    : small_(script.parlour.spec().words), denials_(script.spec.guard.denials),
      stemmer_(script.parlour.folk.pack.memory.text.stemmer), stop_words_(script.stop_words) {}

const Gist& GistReader::operator()(std::string_view text) {
    const auto found = read_.find(text);
    return (found != read_.end() ? found : read_.emplace(text, read_on({}, text)).first)->second;
}

bool GistReader::is_name(const WrittenWord& word) const {
    return word.has_capital && !is_among(small_.speaker, word.folded);
}

Gist GistReader::read_on(Gist gist, std::string_view text) {
    const WrittenWord* last = nullptr;
    for (const WrittenWord& word : split_into_words(text)) {
        add_word(word.folded, gist);
        if (is_name(word) && !word.opens_sentence) {
            const bool goes_on = last != nullptr && is_name(*last) && last->ends + 1 == word.begins;
            if (!goes_on || last->opens_sentence)
                gist.names.emplace_back();
            gist.names.back().insert({word.folded, goes_on ? last->folded : word.folded});
        }
        last = &word;
    }
    return gist;
}

void GistReader::add_word(const std::string& word, Gist& gist) {
    gist.run += word + ' ';
    gist.all.insert(word);
    gist.is_of_speaker = gist.is_of_speaker || is_among(small_.speaker, word);
    const std::int64_t* spelt = lookup(small_.numbers, word);
    if (is_digit(word.front()) || (spelt != nullptr && !is_among(small_.filler, word)))
        gist.numbers.push_back(spelt != nullptr ? std::to_string(*spelt) : word);
    else if (is_among(denials_, word))
        ++gist.denials;
    else if (!std::ranges::binary_search(stop_words_, word))
        if (std::string stem = stemmer_.stem(word); !gist.tells(stem))
            gist.telling.push_back(std::move(stem));
    if (gist.denials == 0)
        gist.affirmed = gist.telling.size();
}

} // namespace kith::prompting
