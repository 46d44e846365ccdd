/// A drawing under way. It keeps from the pen whatever is out of view.
#pragma once

#include "world/drawing/drawing.hpp"

namespace kith::drawing {

// Of middling brightness, to show on light ground and on dark.
constexpr Color grey = 0x808080;
constexpr Color green = 0x2ea043;
constexpr Color red = 0xe5484d;
constexpr Color blue = 0x2f6feb;
constexpr Color orange = 0xf08c00;
constexpr Color brown = 0xa9713a;
constexpr Color violet = 0x9a6fd8;
constexpr Color pink = 0xd6409f;
constexpr Color teal = 0x12a594;

class Sketch {
public:
    Sketch(std::uint32_t layers, const Bounds& view, Pen& pen) : layers_(layers), view_(view), pen_(pen) {}

    const Bounds& view() const { return view_; }
    bool has(Layer layer) const { return (layers_ >> static_cast<int>(layer) & 1) != 0; }
    /// Whether a label there would be drawn, to be asked before its text is made.
    bool labels(const Point& position) const { return has(Layer::labels) && shows(position, position); }

    void line(const Point& from, const Point& to, Color color) const;
    void outline(const Outline& corners, double height_m, Color color) const;
    void polygon(std::span<const Point> corners, Color color) const;
    void circle(const Point& centre, double radius_m, Color color) const;
    void label(const Point& position, const std::string& text, Color color) const;

    /// Whether any of the box between two corners is in view.
    bool shows(const Point& first, const Point& second) const;

private:
    std::uint32_t layers_;
    Bounds view_;
    Pen& pen_;
};

} // namespace kith::drawing
