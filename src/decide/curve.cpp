#include "decide/curve.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

float highest(const Curve& curve) {
    float top = curve.empty() ? 1 : 0;
    for (const auto& [x, y] : curve)
        top = std::max(top, y);
    return top;
}

void check_curve(const Curve& curve, const Where& where, std::string_view name, Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const auto [x, y] = curve[i];
        if (y < 0)
            diagnostics.error(where, fmt::format("the curve of '{}' falls to {}", name, y),
                              "keep the second number of each point at 0 or above");
        if (i > 0 && x < curve[i - 1][0])
            diagnostics.error(
                where, fmt::format("the curve of '{}' goes back from {} to {}", name, curve[i - 1][0], x),
                "list its points in order of their first number");
    }
}

void describe(Fields<ConsiderationSpec>& fields) {
    fields.add("input", &ConsiderationSpec::input, "An expression.").required().shorthand();
    fields
        .add("curve", &ConsiderationSpec::curve,
             "Points [input, factor], joined by straight lines. Without it the factor is the input, held "
             "between 0 and 1.")
        .range(-1e6, 1e6);
}

} // namespace kith
