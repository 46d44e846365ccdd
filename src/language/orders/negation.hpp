/// The one guard against doing what was forbidden. It strikes words out before any route reads them.
#pragma once

#include "language/orders/chart.hpp"

namespace kith::orders {

/// Strikes what is negated, and small talk. It spares a negation that is itself an order, as "don't shoot"
/// is.
void strike_out(Chart& chart, Matcher& matcher);

} // namespace kith::orders
