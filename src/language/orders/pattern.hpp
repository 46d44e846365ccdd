/// The patterns in which a pack writes its grammar: `go|(make your way) up? to {<place>}`.
///
///     a|b      either                 a?      it may be missing     ( )  a group
///     <name>   one of the phrases     { }     the target            #    a number
///     _        any word that is not closed, with a little doubt     ~    more doubt
///     ^  $     only at the start of a clause, or at its end         @who says who is addressed
#pragma once

#include "core/diagnostics.hpp"
#include "language/orders/utterance.hpp"

#include <functional>

namespace kith::orders {

struct Pattern {
    enum class Form : std::uint8_t {
        choice,
        sequence,
        target,
        phrase,
        open_word,
        number,
        doubt,
        opening,
        close,
        team,
        side,
        shape,
        team_name,
        member_name,
        thing_name
    };

    Form form = Form::choice;
    bool is_optional = false;
    WordSet words; ///< Those of a choice that are single words.
    std::vector<Pattern> parts;
    std::string value;      ///< What a team, a side or a shape is set to.
    std::size_t phrase = 0; ///< Its index.

    void add_choice(Pattern other);
};

struct PatternReader {
    /// What `<name>` stands for. It reports one that is unknown.
    std::function<Pattern(const Text& name)> phrase_named;
    WordSet& vocabulary; ///< Gains every word.
    Diagnostics& diagnostics;

    /// Any one of them.
    Pattern read(std::span<const Text> written) const;
};

} // namespace kith::orders
