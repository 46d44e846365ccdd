/// From the pieces of a line to its steps: who does each, and what it waits for.
#pragma once

#include "language/orders/chart.hpp"

namespace kith::orders {

struct Draft {
    Step step;
    float confidence = 0;
    float bar = 0; ///< What it must reach.
    Route route = Route::grammar;
};

std::vector<Draft> compose(const Pieces& pieces, const Matcher& matcher);

} // namespace kith::orders
