/// What plans and models of interiors share: the boxes of a plan, and the blocks and colours of its pieces.
#pragma once

#include "core/math.hpp"

#include <nlohmann/json.hpp>

#include <vector>

namespace kith::map {

using Colour = glm::dvec3; ///< Red, green and blue in sRGB, from 0 to 1.

Point point_of(const nlohmann::json& list);

struct Cuboid {
    Point base{}; ///< The middle of its bottom.
    Point2 front{};
    Point size{}; ///< Width, height and depth.

    /// Of anything with a `position`, a `facing` and a `size`.
    static Cuboid of(const nlohmann::json& solid);

    Point2 right() const { return {front.y, -front.x}; }
    /// By shares of its width and its depth, from its back left corner.
    Point2 at(double across, double ahead) const {
        return from_above(base) + right() * (across - 0.5) * size.x + front * (ahead - 0.5) * size.z;
    }
    std::vector<Point2> corners() const { return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)}; }
};

struct Look {
    Cuboid cuboid;
    Colour colour{};
    bool is_round = false;
};

/// Grey for a material that the catalogue lacks.
Colour colour_of(const nlohmann::json& catalogue, const nlohmann::json& material, double quality);
Colour floor_colour(const nlohmann::json& catalogue, const nlohmann::json& room);
/// A piece whose kind has none is one grey block.
std::vector<Look> looks_of(const nlohmann::json& catalogue, const nlohmann::json& piece);

} // namespace kith::map
