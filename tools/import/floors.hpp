/// Finding the floors among a model's triangles.
#pragma once

#include "import/model.hpp"
#include "import/polygons.hpp"

namespace kith::importing {

/// Points to the triangle's open side, and is as long as the triangle is large.
Point area_vector(const Triangle& triangle);

/// The heights of the large, level floors, lowest first and at least a person's height apart.
std::vector<double> find_storeys(const std::vector<Triangle>& triangles);

class Floors {
public:
    explicit Floors(const std::vector<Triangle>& triangles);

    /// Where someone could stand over `point`, with room for their head, between two heights; the lowest
    /// such.
    std::optional<Point> standing_at(Point2 point, double low_m, double high_m) const;

private:
    const std::vector<Triangle>& triangles_;
    BoxIndex index_{8};
};

} // namespace kith::importing
