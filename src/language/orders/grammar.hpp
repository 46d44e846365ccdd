/// The pack's grammar, compiled.
#pragma once

#include "language/orders/pattern.hpp"
#include "language/orders/specs.hpp"

namespace kith::orders {

/// What a run of words does in a line. Those before `order` have one pattern each.
enum class Role : std::uint8_t {
    addressee,
    exception,
    at_signal,
    until_signal,
    at_first_shot,
    until_first_shot,
    sequel,
    link,
    consequence,
    filler,
    request,
    tail,
    aside,
    remark,
    condition,
    correction,
    ellipsis,
    order,
    stray, ///< A word that nothing explains.
    talk,  ///< One that is plainly no part of an order.
    struck ///< One that is negated, or small talk.
};

constexpr std::size_t framing_roles = static_cast<std::size_t>(Role::order);

struct Grammar {
    OrdersSpec spec;

    Table<Pattern> phrases;
    std::vector<Pattern> intents; ///< As in the spec.
    std::array<Pattern, framing_roles> frame;
    std::vector<Pattern> before_inflections; ///< As in the spec.
    std::vector<Pattern> word_classes;       ///< Likewise.
    Pattern side;
    Pattern shape;
    Pattern negations;
    Pattern resumptions;
    Pattern small_talk;
    Pattern targets;
    Pattern yes;
    Pattern no;

    WordSet vocabulary;
    WordSet talk; ///< With the predicates.
    WordSet predicates;
    WordSet padding;
    WordSet closed; ///< With both of those.

    std::optional<std::size_t> intent_named(std::string_view name) const;
    /// The confidence that it takes to act on one.
    float bar_for(const IntentSpec& intent) const;
};

void compile_grammar(Grammar& grammar, Diagnostics& diagnostics);

} // namespace kith::orders
