/// Floor plans: from a drawing in letters to walls, rooms and furniture. A letter is a square metre, whose
/// middle is the point (column, row); walls run through those middles, and the street lies below the last
/// row.
#pragma once

#include "core/diagnostics.hpp"
#include "space/town/layout.hpp"

#include <optional>

namespace kith::town {

/// The letters that mean the same in every plan: wall, hedge, door, tree and floor.
constexpr std::string_view fixed_letters = "#~+*.";
constexpr double tree_radius_m = 1.3;

struct Rectangle {
    Point2 low{};
    Point2 high{};

    Point2 size() const { return high - low; }
    Point2 middle() const { return (low + high) / 2.0; }
    double area_m2() const { return size().x * size().y; }
};

struct FloorPlan {
    struct Wall {
        Rectangle line; ///< Of no thickness.
        bool is_hedge = false;
    };
    struct Room {
        std::string name;
        Rectangle floor;
        Point2 label{}; ///< Where its letter is, which is walkable.
    };
    struct Furniture {
        Text kind;
        std::optional<std::uint32_t> room;
        Point2 position{};
        std::vector<Point2> spots; ///< Relative to `position`.
    };

    Point2 size{};
    Point2 door{}; ///< Just inside the way in.
    std::vector<Wall> walls;
    std::vector<Point2> trees;
    std::vector<Room> rooms;
    std::vector<Furniture> furniture;
    std::uint32_t beds = 0;
    bool is_clear_in_the_middle = false;
};

/// A plan that reads without error can be walked: every room and spot is reached from the street.
FloorPlan read_plan(const Entry<Text>& drawing, const TownLayout& layout, Diagnostics& diagnostics);

} // namespace kith::town
