/// Writing SVG: shapes given in metres, lettering given in pixels, and colours made from names.
#pragma once

#include "map/scene.hpp"

#include <span>

namespace kith::map {

/// Safe between tags. A control character becomes its visible symbol.
std::string escaped(std::string_view text);

/// From 0 up to 1, and the same for a name on every map. Each `draw` gives an unrelated number.
double shade_of(std::string_view name, int draw = 0);

/// As #rrggbb, which more programs read than hsl().
std::string colour(double hue_degrees, double saturation, double lightness);

class Canvas {
public:
    /// `origin` is the point of the level at the picture's top left corner.
    Canvas(Point2 origin, double pixels_per_m) : origin_(origin), pixels_per_m_(pixels_per_m) {}

    double pixels_per_m() const { return pixels_per_m_; }
    Point2 pixel(Point2 point) const { return (point - origin_) * pixels_per_m_; }

    void write(std::string_view markup) { svg_ += markup; }
    /// Rings of one style make few paths, so that no seam shows between those that touch.
    void shapes(std::span<const Ring> rings, std::string_view style, std::string_view tooltip = {});
    void dot(Point2 centre_px, double radius_px, std::string_view fill, std::string_view tooltip = {});
    void text(Point2 baseline_px, double size_px, std::string_view words, std::string_view style = {});

    std::string take() { return std::move(svg_); }

private:
    void close(std::string_view element, std::string_view tooltip);

    Point2 origin_;
    double pixels_per_m_;
    std::string svg_;
};

} // namespace kith::map
