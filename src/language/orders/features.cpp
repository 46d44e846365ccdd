#include "language/orders/features.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

/// A word, and the wider class that it is of.
struct Token {
    std::string word;
    std::string sort;
    bool is_classed = false;

    const std::string& general() const { return is_classed ? sort : word; }
};

Token token_at(std::size_t at, Matcher& matcher) {
    const Grammar& grammar = matcher.grammar;
    const Word& word = matcher.line.words[at];
    const bool is_known = grammar.vocabulary.contains(word.plain());
    const std::string& meant = is_known ? word.plain() : word.senses.back().word;
    for (std::size_t i = 0; i < grammar.word_classes.size(); ++i)
        for (const Fit& fit : matcher.fits(grammar.word_classes[i], at))
            if (fit.end == at + 1 && fit.doubt == 0)
                return {meant, '%' + grammar.spec.word_classes[i].text, true};
    return {meant, grammar.predicates.contains(meant) ? "%P"
                   : grammar.talk.contains(meant)     ? "%T"
                   : grammar.closed.contains(meant)   ? "%C"
                   : is_known                         ? "%K"
                                                      : "%U"};
}

/// Of the last two letters and the first four, in a word that has more and is all ASCII.
void add_letters(Marks& marks, const std::string& word, const std::string& place) {
    if (word.size() < 5 || std::ranges::any_of(word, [](char letter) { return (letter & 0x80) != 0; }))
        return;
    marks.push_back(word.substr(0, 4) + '-');
    marks.push_back(place + '-' + word.substr(word.size() - 2));
}

/// `tokens` has one for each end too.
Marks marks_of_whole(const std::vector<Token>& tokens) {
    constexpr std::size_t longest = 9;
    Marks marks{"*", '#' + std::to_string(std::min(tokens.size() - 2, longest)), "^" + tokens[1].word,
                "^" + tokens[1].sort + tokens[2].sort};
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        marks.push_back(tokens[i - 1].general() + '+' + tokens[i].general());
        if (i + 1 == tokens.size())
            break;
        marks.push_back(tokens[i].word);
        marks.push_back(tokens[i].sort);
        if (i > 2)
            marks.push_back(tokens[1].general() + '~' + tokens[i].general());
        add_letters(marks, tokens[i].word, i == 1 ? "^" : "");
    }
    std::ranges::sort(marks);
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
    return marks;
}

Marks marks_of_word(const std::vector<Token>& tokens, std::size_t i) {
    const Token& last = tokens[i - 1];
    const Token& next = tokens[i + 1];
    return {"*",
            tokens[i].word,
            tokens[i].sort,
            '<' + last.general(),
            '>' + next.general(),
            last.general() + '+' + tokens[i].sort,
            tokens[i].general() + '/' + next.sort,
            last.sort + tokens[i].sort + next.sort,
            "<<" + tokens[i > 1 ? i - 2 : 0].general()};
}

} // namespace

Features features_of(const Part& part, Matcher& matcher) {
    std::vector<Token> tokens{{"^", "^"}};
    for (std::size_t at = part.first; at < part.end; ++at)
        tokens.push_back(token_at(at, matcher));
    tokens.push_back({"$", "$"});
    Features features{marks_of_whole(tokens)};
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i)
        features.of_words.push_back(marks_of_word(tokens, i));
    return features;
}

} // namespace kith::orders
