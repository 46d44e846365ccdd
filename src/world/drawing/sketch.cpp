#include "world/drawing/sketch.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace kith::drawing {

bool Sketch::shows(const Point& first, const Point& second) const {
    return glm::all(glm::lessThanEqual(glm::min(first, second), view_.high)) &&
           glm::all(glm::greaterThanEqual(glm::max(first, second), view_.low));
}

void Sketch::line(const Point& from, const Point& to, Color color) const {
    if (from != to && shows(from, to))
        pen_.line(from, to, color);
}

void Sketch::outline(const Outline& corners, double height_m, Color color) const {
    for (std::size_t i = 0, j = corners.size() - 1; i < corners.size(); j = i++)
        line(at_height(corners[j], height_m), at_height(corners[i], height_m), color);
}

void Sketch::polygon(std::span<const Point> corners, Color color) const {
    if (corners.empty())
        return;
    Bounds box{corners.front(), corners.front()};
    for (const Point& corner : corners)
        box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    if (shows(box.low, box.high))
        pen_.polygon(corners, color);
}

void Sketch::circle(const Point& centre, double radius_m, Color color) const {
    const Point reach(radius_m, 0, radius_m);
    if (radius_m > 0 && shows(centre - reach, centre + reach))
        pen_.circle(centre, radius_m, color);
}

void Sketch::label(const Point& position, const std::string& text, Color color) const {
    if (!text.empty() && labels(position))
        pen_.text(position, text, color);
}

} // namespace kith::drawing
