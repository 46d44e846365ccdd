#include "space/level/level.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith {

void describe(Fields<Block>& fields) {
    fields.add("outline", &Block::outline, "Its corners as x and z.").unit("m");
    fields.add("holes", &Block::holes, "The outlines of its courtyards.").unit("m");
    fields.add("base", &Block::base_m, "The height of its underside.").unit("m");
    fields.add("height", &Block::height_m, "From underside to top.").unit("m");
}

void describe(Fields<LevelPlace>& fields) {
    fields.add("name", &LevelPlace::name, "What people call it.");
    fields.add("kind", &LevelPlace::kind, "A kind from the pack's places.");
    fields.add("parent", &LevelPlace::parent, "The index of the place that it is in.");
    fields.add("outline", &LevelPlace::outline, "Its corners as x and z.").unit("m");
    fields.add("floor", &LevelPlace::floor_m, "The height of its lowest floor.").unit("m");
    fields.add("storeys", &LevelPlace::storeys, "How many floors it has.");
    fields.add("sealed", &LevelPlace::sealed, "Whether it has no inside to walk in.");
    fields.add("door", &LevelPlace::door, "Where people arrive.").unit("m");
    fields.add("capacity", &LevelPlace::capacity, "How many can live in it.");
}

void describe(Fields<LevelObject>& fields) {
    fields.add("kind", &LevelObject::kind, "A kind from the pack's objects.");
    fields.add("place", &LevelObject::place, "The index of the place that holds it.");
    fields.add("position", &LevelObject::position, "Its centre.").unit("m");
    fields.add("spots", &LevelObject::spots, "Where its users stand.").unit("m");
}

void describe(Fields<Spawn>& fields) {
    fields.add("name", &Spawn::name, "The person who starts here.");
    fields.add("position", &Spawn::position, "Where.").unit("m");
}

void describe(Fields<Level>& fields) {
    fields.add("vertices", &Level::vertices, "The corners of the triangles.").unit("m");
    fields.add("triangles", &Level::triangles, "Three indices into the vertices each.");
    fields.add("blocks", &Level::blocks, "Solids with upright sides.");
    fields.add("storeys", &Level::storeys_m, "The heights of the floors, lowest first.").unit("m");
    fields.add("places", &Level::places, "Buildings, rooms and named ground.");
    fields.add("objects", &Level::objects, "Things to use.");
    fields.add("spawns", &Level::spawns, "Where named people start.");
}

Bounds bounds_of(const Level& level) {
    if (level.vertices.empty())
        return {};
    Bounds bounds{level.vertices.front(), level.vertices.front()};
    for (const Point& vertex : level.vertices)
        bounds = {glm::min(bounds.low, vertex), glm::max(bounds.high, vertex)};
    return bounds;
}

Outline rectangle(Point2 low, Point2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

double area_of(const Outline& outline) {
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const Point2 a = outline[i - 1] - outline[0];
        const Point2 b = outline[i] - outline[0];
        twice += a.x * b.y - a.y * b.x;
    }
    return std::abs(twice) / 2;
}

Point2 centre_of(const Outline& outline) {
    if (outline.empty())
        return {};
    Point2 low = outline.front();
    Point2 high = low;
    for (const Point2& corner : outline) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    return (low + high) / 2.0;
}

bool contains(const Outline& outline, Point2 point) {
    bool inside = false;
    for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
        const Point2& a = outline[i];
        const Point2& b = outline[j];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

void add_floor(Level& level, Point2 low, Point2 high, double height_m) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (const Point2& corner : rectangle(low, high))
        level.vertices.push_back(at_height(corner, height_m));
    level.triangles.push_back({first, first + 2, first + 1});
    level.triangles.push_back({first, first + 3, first + 2});
}

void translate(Level& level, Point offset) {
    const auto shift = [&](Outline& outline) {
        for (Point2& corner : outline)
            corner += from_above(offset);
    };
    for (Point& vertex : level.vertices)
        vertex += offset;
    for (Block& block : level.blocks) {
        shift(block.outline);
        std::for_each(block.holes.begin(), block.holes.end(), shift);
        block.base_m += offset.y;
    }
    for (double& storey : level.storeys_m)
        storey += offset.y;
    for (LevelPlace& place : level.places) {
        shift(place.outline);
        place.floor_m += offset.y;
        if (place.door)
            *place.door += offset;
    }
    for (LevelObject& object : level.objects) {
        object.position += offset;
        for (Point& spot : object.spots)
            spot += offset;
    }
    for (Spawn& spawn : level.spawns)
        spawn.position += offset;
}

void add_grid(Level& level, const std::vector<bool>& solid, std::size_t columns, double cell_m,
              Point2 corner) {
    const std::size_t rows = columns == 0 ? 0 : solid.size() / columns;
    const auto corner_of = [&](std::size_t column, std::size_t row) {
        return corner + Point2(column, row) * cell_m;
    };
    add_floor(level, corner, corner_of(columns, rows));

    std::vector<bool> left = solid;
    const auto cell = [&](std::size_t column, std::size_t row) {
        return left.begin() + static_cast<std::ptrdiff_t>(row * columns + column);
    };
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            if (!*cell(column, row))
                continue;
            const auto width = std::find(cell(column, row), cell(columns, row), false) - cell(column, row);
            std::size_t end = row;
            for (; end < rows && std::count(cell(column, end), cell(column, end) + width, true) == width;
                 ++end)
                std::fill_n(cell(column, end), width, false);
            level.blocks.push_back({rectangle(corner_of(column, row), corner_of(column + width, end))});
        }
    }
}

} // namespace kith
