/// Where the doors of a street map's buildings go: on open ground that is joined to the streets.
#pragma once

#include "import/polygons.hpp"

namespace kith::importing {

class Streets {
public:
    /// The streets are the largest stretch of `ground` through which a person can pass between `solids`.
    Streets(const Box& ground, const Region& solids, const std::vector<Outline>& centre_lines);

    bool holds(Point2 point) const;

    /// Points on the streets a step outside the walls of `footprint`, the best for a front door first.
    std::vector<Point2> doorsteps(const Region& footprint) const;

    /// A point on the streets well within `area`, near its middle.
    std::optional<Point2> point_in(const Region& area) const;

private:
    double distance_to_centre_line(Point2 point) const;

    Outline boundary_;
    Region obstacles_;
    BoxIndex obstacle_index_;
    std::vector<std::array<Point2, 2>> segments_;
    BoxIndex segment_index_;
};

} // namespace kith::importing
