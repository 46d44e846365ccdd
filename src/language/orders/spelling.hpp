/// What an unknown word may have been meant for.
#pragma once

#include "language/orders/utterance.hpp"

#include <span>

namespace kith::orders {

/// The words of `known` that it is with one of the endings, before which a letter may be dropped or doubled.
std::vector<std::string> stems_of(std::string_view word, std::span<const std::string> endings,
                                  const WordSet& known);

/// Adds those that it is one slip away from. A missing apostrophe or a drawn-out letter leaves no doubt.
void add_corrections(Word& word, const WordSet& known);

} // namespace kith::orders
