/// Choosing, from a chart, the pieces that explain a line best.
#pragma once

#include "language/orders/chart.hpp"

namespace kith::orders {

/// They cover the line, in order. An order's doubt has grown by what lies unexplained beside it.
Pieces parse(const Chart& chart, const Matcher& matcher);

} // namespace kith::orders
