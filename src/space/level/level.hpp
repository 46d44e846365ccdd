/// A level as the rest of Kith sees it, whichever file or generator it came from.
#pragma once

#include "core/fields.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace kith {

/// A closed outline seen from above, in either winding, without its first corner repeated.
using Outline = std::vector<Point2>;

/// A solid with upright sides: a wall, or a building with no inside. Nobody walks in it or on it.
struct Block {
    Outline outline;
    std::vector<Outline> holes; ///< Courtyards.
    double base_m = 0;
    double height_m = 3;
};

/// A building, a room, or a named patch of ground.
struct LevelPlace {
    std::string name; ///< May be empty, and need not be unique.
    Text kind;        ///< Among the pack's `places`. Empty for a room, or where the level does not say.
    std::optional<std::uint32_t>
        parent; ///< The building that a room is in, which stands earlier in the list.
    Outline outline;
    double floor_m = 0; ///< The height of its lowest floor.
    int storeys = 1;
    /// A sealed place has no inside to walk in: people come and go at its door, which is just outside it.
    bool sealed = false;
    std::optional<Point> door;             ///< For a place that is not sealed, a walkable point within it.
    std::optional<std::uint32_t> capacity; ///< Residents of a home; else from its beds, or its floor area.
    Where where;
};

struct LevelObject {
    Text kind;                          ///< Among the pack's `objects`.
    std::optional<std::uint32_t> place; ///< The innermost place that holds it.
    Point position{};
    std::vector<Point> spots; ///< Where its users stand or sit. Slots without one are set around `position`.
};

/// Where a person of the same name starts.
struct Spawn {
    std::string name;
    Point position{};
};

struct Level {
    std::vector<Point> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles; ///< Anticlockwise when seen from their open side.
    std::vector<Block> blocks;
    std::vector<double> storeys_m; ///< The heights of the floors, lowest first.
    std::vector<LevelPlace> places;
    std::vector<LevelObject> objects;
    std::vector<Spawn> spawns;
};

void describe(Fields<Block>& fields);
void describe(Fields<LevelPlace>& fields);
void describe(Fields<LevelObject>& fields);
void describe(Fields<Spawn>& fields);
void describe(Fields<Level>& fields);

struct Bounds {
    Point low{};
    Point high{};
};

Bounds bounds_of(const Level& level); ///< Of its triangles.
Outline rectangle(Point2 low, Point2 high);
double area_of(const Outline& outline);
Point2 centre_of(const Outline& outline); ///< Of its bounding box.
bool contains(const Outline& outline, Point2 point);

void add_floor(Level& level, Point2 low, Point2 high, double height_m = 0);
void translate(Level& level, Point offset);

/// Adds a floor under a grid, and its solid cells as few blocks. `solid` goes row by row, and cell
/// (column, row) has its centre at `corner` + (column + 0.5, row + 0.5) * `cell_m`.
void add_grid(Level& level, const std::vector<bool>& solid, std::size_t columns, double cell_m,
              Point2 corner = {});

} // namespace kith
