/// Orders drawn at random from the grammar, to show what it takes and to train the classifier on.
#pragma once

#include "language/orders/grammar.hpp"

namespace kith::orders {

struct Example {
    std::string text;
    std::string intent;
    std::string target; ///< With its article.
};

void describe(Fields<Example>& fields);

/// Up to so many for each intent, and the same each time.
std::vector<Example> draw_examples(const Grammar& grammar, std::size_t each);

} // namespace kith::orders
