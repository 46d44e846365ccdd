/// All that the words of a line could be.
#pragma once

#include "language/orders/matcher.hpp"

namespace kith::orders {

struct Piece : Fit {
    Role role = Role::stray;
    std::size_t intent = 0; ///< Of an order.
    Route route = Route::grammar;
    When when = When::now; ///< As a model has it.

    bool is_order() const { return role == Role::order || role == Role::ellipsis; }
};

using Pieces = std::vector<Piece>;

struct Chart {
    std::vector<Pieces> from; ///< By first word.
    std::vector<bool> is_struck;
    std::vector<bool> begins_negation; ///< Even one that is spared.
};

Chart chart_of(Matcher& matcher);

} // namespace kith::orders
