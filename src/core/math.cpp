#include "core/math.hpp"

#include <algorithm>
#include <cmath>

namespace kith {

namespace {
constexpr double ln2 = 0.693147180559945309417;
}

double sine(double radians) {
    const double half_turns = std::round(radians / pi);
    const double x = radians - half_turns * pi;
    double sum = 1;
    for (int n = 21; n > 1; n -= 2)
        sum = 1 - sum * x * x / (n * (n - 1));
    return std::fmod(half_turns, 2) == 0 ? x * sum : -x * sum;
}

double cosine(double radians) {
    return sine(radians + pi / 2);
}

double exponential(double x) {
    if (std::isnan(x))
        return x;
    x = std::clamp(x, -700.0, 700.0);
    const double doublings = std::round(x / ln2);
    const double rest = x - doublings * ln2;
    double sum = 1;
    for (int n = 12; n > 0; --n)
        sum = 1 + sum * rest * (1.0 / n);
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double x) {
    int doublings = 0;
    const double fraction = std::frexp(x, &doublings);
    const double z = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int n = 27; n > 0; n -= 2)
        sum = sum * z * z + 1.0 / n;
    return 2 * z * sum + doublings * ln2;
}

double power(double base, double exponent) {
    return base > 0 ? exponential(exponent * logarithm(base)) : 0;
}

} // namespace kith
