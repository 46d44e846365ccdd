/// The game's renderer. It has no window, so it draws an SVG.
#pragma once

#include "level.hpp"

#include <cstdint>
#include <sstream>
#include <string>

class Picture {
public:
    using Color = std::uint32_t; ///< 0xRRGGBB

    explicit Picture(const Box& view);

    void line(b2Vec2 from, b2Vec2 to, Color color);
    void polygon(const std::vector<b2Vec2>& corners, Color color, float opacity);
    void circle(b2Vec2 centre, float radius, Color color, float opacity);
    void text(b2Vec2 position, const std::string& text, Color color);

    std::string svg() const { return out_.str() + "</svg>\n"; }

private:
    void end_shape(Color color, float opacity);

    std::ostringstream out_;
};
