#include "words/stemming.hpp"

#include <libstemmer.h>

#include <algorithm>
#include <new>

namespace kith {

namespace {

/// Articles, pronouns, auxiliaries, conjunctions, prepositions, and the pieces of contractions.
constexpr std::string_view english_stop_words =
    "a an the this that these those some any each such "
    "i me my myself we us our you your yourself he him his himself she her hers herself it its itself "
    "they them their themselves what which who whom whose when where why how there here "
    "am is are was were be been being have has had having do does did doing "
    "will would shall should can could may might must "
    "and but or nor if so as than then because while not no too very just also "
    "of at by for with about to from in into on up out off over during "
    "s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn wouldn couldn shouldn";

bool is_english(std::string_view stemmer) {
    return stemmer == "english" || stemmer == "en" || stemmer == "eng" || stemmer == "porter";
}

} // namespace

Stemmer::Stemmer(const std::string& name)
    : snowball_(sb_stemmer_new(name.c_str(), "UTF_8"), sb_stemmer_delete) {}

std::string Stemmer::stem(const std::string& word) {
    constexpr std::size_t longest_stemmed_bytes = 200;
    if (!snowball_ || word.size() > longest_stemmed_bytes)
        return word;
    const sb_symbol* stemmed = sb_stemmer_stem(
        snowball_.get(), reinterpret_cast<const sb_symbol*>(word.data()), static_cast<int>(word.size()));
    if (!stemmed)
        throw std::bad_alloc();
    const auto length = static_cast<std::size_t>(sb_stemmer_length(snowball_.get()));
    return length == 0 ? word : std::string(reinterpret_cast<const char*>(stemmed), length);
}

std::vector<std::string> stop_words_for(std::string_view stemmer, std::span<const std::string> given) {
    std::vector<std::string> stop_words;
    const auto add = [&](std::string_view text) {
        for (WrittenWord& word : split_into_words(text))
            stop_words.push_back(std::move(word.folded));
    };
    for (const std::string& text : given)
        add(text);
    if (given.empty() && is_english(stemmer))
        add(english_stop_words);
    std::sort(stop_words.begin(), stop_words.end());
    return stop_words;
}

} // namespace kith
