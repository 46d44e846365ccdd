// An SVG's y runs down the page, so every y here is negated.
#include "picture.hpp"

#include <array>
#include <cstdio>

namespace {

std::string css(Picture::Color color) {
    std::array<char, 8> text{};
    std::snprintf(text.data(), text.size(), "#%06x", color & 0xffffff);
    return text.data();
}

} // namespace

Picture::Picture(const Box& view) {
    const b2Vec2 size = view.high - view.low;
    out_ << "<svg xmlns='http://www.w3.org/2000/svg' width='" << 32 * size.x << "' height='" << 32 * size.y
         << "' viewBox='" << view.low.x << ' ' << -view.high.y << ' ' << size.x << ' ' << size.y
         << "' stroke-width='0.03' font-family='sans-serif' font-size='0.36' text-anchor='middle'>\n";
}

void Picture::line(b2Vec2 from, b2Vec2 to, Color color) {
    out_ << "<path d='M" << from.x << ' ' << -from.y << " L" << to.x << ' ' << -to.y;
    end_shape(color, 0);
}

void Picture::polygon(const std::vector<b2Vec2>& corners, Color color, float opacity) {
    out_ << "<polygon points='";
    for (const b2Vec2& corner : corners)
        out_ << corner.x << ',' << -corner.y << ' ';
    end_shape(color, opacity);
}

void Picture::circle(b2Vec2 centre, float radius, Color color, float opacity) {
    out_ << "<circle cx='" << centre.x << "' cy='" << -centre.y << "' r='" << radius;
    end_shape(color, opacity);
}

void Picture::text(b2Vec2 position, const std::string& text, Color color) {
    out_ << "<text x='" << position.x << "' y='" << -position.y << "' fill='" << css(color) << "'><![CDATA["
         << text << "]]></text>\n";
}

void Picture::end_shape(Color color, float opacity) {
    out_ << "' stroke='" << css(color) << "' fill='" << css(color) << "' fill-opacity='" << opacity
         << "'/>\n";
}
