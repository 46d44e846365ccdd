/// What a map shows, read from JSON and flattened to x and z.
#pragma once

#include "core/math.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kith::map {

using Ring = std::vector<Point2>;

struct Box {
    Point2 low{};
    Point2 high{};

    Point2 size() const { return high - low; }
    Point2 middle() const { return (low + high) / 2.0; }
};

/// A triangle that faces up.
struct Floor {
    Ring corners;
    double height_m = 0;
};

struct Solid {
    Ring outline;
    std::vector<Ring> holes;
    double height_m = 0;

    /// Hedges, trees and the like.
    bool is_low() const { return height_m < 1.5; }
};

struct Area {
    std::string name;
    std::string kind;
    Ring outline;
    std::optional<std::size_t> parent;
    std::optional<Point2> door;
    bool is_sealed = false;
    bool is_open_air = false; ///< Judged by the walls around it, as a level does not say.
};

/// An object by its kind, or a person by their activity.
struct Marker {
    std::string name;
    std::string kind;
    Point2 position{};
    Ring spots;
};

struct Scene {
    Box bounds;
    std::vector<Floor> floors;
    std::vector<Ring> steep_faces;
    std::vector<Solid> solids;
    std::vector<Area> areas;
    std::vector<Marker> objects;
    std::vector<Marker> people;
    std::string fault; ///< Why the JSON could not be read.
};

Scene read_scene(std::string_view level_json, std::string_view people_json);

Box box_of(const Ring& ring);
double area_inside(const Ring& ring);

} // namespace kith::map
