/// Cutting a line into the stretches that could each be one order, for the routes that are trained.
#pragma once

#include "language/orders/chart.hpp"

namespace kith::orders {

struct Part {
    std::size_t first = 0;
    std::size_t end = 0;

    bool touches(const Fit& fit) const { return fit.first < end && fit.end > first; }
};

/// They lie between pauses, addressees, links and timings, and hold no word that is struck out.
std::vector<Part> parts_of(const Chart& chart, const Matcher& matcher);

} // namespace kith::orders
