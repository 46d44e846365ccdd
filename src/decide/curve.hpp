/// Curves, and the considerations that use them to turn any number into a factor of a score.
#pragma once

#include "content/expression.hpp"

namespace kith {

/// Points [x, y] in order of x, joined by straight lines and level beyond the ends.
/// With no points, y is x held between 0 and 1.
using Curve = std::vector<std::array<float, 2>>;

inline float follow(const Curve& curve, float x) {
    if (curve.empty())
        return x < 0 ? 0 : x > 1 ? 1 : x;
    if (x <= curve.front()[0])
        return curve.front()[1];
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const auto [x0, y0] = curve[i - 1];
        const auto [x1, y1] = curve[i];
        if (x < x1)
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
    }
    return curve.back()[1];
}

float highest(const Curve& curve);
void check_curve(const Curve& curve, const Where& where, std::string_view name, Diagnostics& diagnostics);

struct ConsiderationSpec {
    Text input;
    Curve curve;
};

void describe(Fields<ConsiderationSpec>& fields);

struct Consideration {
    std::string name;
    Expression input;
    Curve curve;
};

} // namespace kith
