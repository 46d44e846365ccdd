/// The game's axes, units and origin. Everything inside is in Kith's own, and is converted at the door.
#pragma once

#include "core/owned.hpp"

namespace kith {

struct Frame {
    /// The game's unit vectors along Kith's x, y and z: its right, up and back.
    std::array<Point, 3> axes{Point(1, 0, 0), Point(0, 1, 0), Point(0, 0, 1)};
    double units_per_metre = 1;
    Point origin{}; ///< The game's, in Kith's axes and metres.

    Point direction_in(const Point& game) const;
    Point direction_out(const Point& own) const;
    Point vector_in(const Point& game) const { return direction_in(game) / units_per_metre; }
    Point vector_out(const Point& own) const { return direction_out(own) * units_per_metre; }
    Point point_in(const Point& game) const { return vector_in(game) + origin; }
    Point point_out(const Point& own) const { return vector_out(own - origin); }

    /// Converts every Point within a value as a point, and every Vec3 as a vector.
    void bring_in(const Owned& value) const;
    void send_out(const Owned& value) const;
};

} // namespace kith
