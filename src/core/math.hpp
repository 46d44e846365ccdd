/// Vectors, and the functions that the standard library may round differently on each platform.
/// Everything is metres, Y up, right-handed.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace kith {

using Point = glm::dvec3;  ///< A place in the world; doubles keep it exact far from the origin.
using Point2 = glm::dvec2; ///< A point seen from above: its x and z.
using Vec2 = glm::vec2;    ///< A short offset or a velocity, seen from above.
using Vec3 = glm::vec3;

constexpr double pi = 3.14159265358979323846;

inline Point2 from_above(const Point& point) {
    return {point.x, point.z};
}

inline Point at_height(const Point2& point, double height) {
    return {point.x, height, point.y};
}

// Built from +, -, * and / alone, so they give the same bits everywhere. Errors are under 1e-12.
double sine(double radians);
double cosine(double radians);
double exponential(double x);
double logarithm(double x);                 ///< Natural; x must be above zero.
double power(double base, double exponent); ///< Zero for a base that is not above zero.

} // namespace kith
