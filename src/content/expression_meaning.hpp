/// What the parts of an expression mean: names, types, choices and functions.
#pragma once

#include "content/expression_code.hpp"

namespace kith {

/// A part of an expression. A quoted name has no value until it is compared with a choice, and a faulty
/// part, already reported, goes anywhere.
struct Term {
    enum class Kind : std::uint8_t { number, truth, choice, quoted, faulty };

    Kind kind = Kind::faulty;
    Code code = Code::of_number(0);
    std::string_view written;
    const Symbol* symbol = nullptr;
};

/// Reports each fault and goes on, so that one pass finds them all.
class Meaning {
public:
    Meaning(const Text& source, const Symbols& symbols, Diagnostics& diagnostics)
        : source_(source), symbols_(symbols), diagnostics_(diagnostics) {}

    Term named(std::string_view name);
    Term call(std::string_view name, std::vector<Term> arguments);
    Code compare(Operation operation, Term left, Term right);
    /// A truth will do for a number.
    Code as(Term::Kind wanted, Term term);

    /// Whether `word` is one of the choices of `term` that lacks its quotes.
    bool is_bare_choice(const Term& term, std::string_view word) const;

    /// Gives a faulty term.
    Term report(const std::string& problem, std::string remedy);
    bool has_failed() const { return has_failed_; }

private:
    Code as_choice_of(const Symbol& symbol, Term term);

    const Text& source_;
    const Symbols& symbols_;
    Diagnostics& diagnostics_;
    bool has_failed_ = false;
};

} // namespace kith
