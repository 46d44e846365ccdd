/// Fitting patterns to one line. Each keeps only its best fit for each length, which bounds the work.
#pragma once

#include "language/orders/grammar.hpp"
#include "language/orders/interpreter.hpp"

#include <map>

namespace kith::orders {

/// Its views are of the grammar and the names.
struct Fit {
    std::size_t first = 0;
    std::size_t end = 0;
    float doubt = 0;
    std::size_t target_first = 0;
    std::size_t target_end = 0;
    std::string_view team;
    std::string_view member;
    std::string_view side;
    std::string_view shape;
    bool must_open = false;
    bool must_close = false;
};

using Fits = std::vector<Fit>;

class Matcher {
public:
    /// Works out what each word may stand for.
    Matcher(const Grammar& its_grammar, const Names& names, std::string_view text);

    /// Those of a word or more that begin at `first`. None crosses the end of a sentence.
    Fits fits(const Pattern& pattern, std::size_t first);

    /// Whether the world has a name with this word in it.
    bool is_in_a_name(std::size_t at) const { return named_.contains(line.words[at].text); }
    /// The world's, or else the pack's.
    std::vector<std::string_view> teams() const;

    const Grammar& grammar;
    Utterance line;

private:
    struct Name {
        Pattern::Form form;
        std::string_view whole;
        Utterance said;
    };

    void spell(Word& word) const;
    void inflect();
    Fits match(const Pattern& pattern, std::size_t at);
    Fits match_choice(const Pattern& pattern, std::size_t at);
    Fits match_after(const Fit& so_far, const Pattern& pattern);
    Fits match_sequence(const Pattern& pattern, std::size_t at);
    Fits match_target(const Pattern& pattern, std::size_t at);
    Fits match_name(Pattern::Form form, std::size_t at) const;

    std::vector<Name> names_;
    WordSet named_;
    std::map<std::pair<std::size_t, std::size_t>, Fits> of_phrases_; ///< By phrase and place.
};

} // namespace kith::orders
