/// What a world looks like to someone who is debugging it, as shapes in Kith's own axes.
#pragma once

#include "world/state/world.hpp"

namespace kith {

using Color = std::uint32_t; ///< 0xRRGGBB

class Pen {
public:
    virtual void line(const Point& from, const Point& to, Color color) = 0;
    virtual void polygon(std::span<const Point> corners, Color color) = 0;      ///< Convex.
    virtual void circle(const Point& centre, double radius_m, Color color) = 0; ///< Level.
    virtual void text(const Point& position, const std::string& text, Color color) = 0;

protected:
    ~Pen() = default;
};

/// In the order of drawing, and of the C API's bits.
enum class Layer : std::uint8_t {
    level,
    navmesh,
    places,
    objects,
    observers,
    routes,
    bodies,
    velocities,
    rays,
    labels,
    ways,
};

/// `layers` has a bit for each. Nothing that is wholly outside `view` reaches the pen.
void draw_world(const World& world, std::uint32_t layers, const Bounds& view, Pen& pen);

} // namespace kith
