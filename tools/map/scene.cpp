#include "map/scene.hpp"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace kith::map {
namespace {

using Json = nlohmann::json;

constexpr double farthest_m = 1e9;

Json parse(std::string_view text) {
    return text.empty() ? Json() : Json::parse(text);
}

/// Null where the key is absent. A loop over null is a loop over nothing.
const Json& member(const Json& record, const char* key) {
    static const Json nothing;
    const auto found = record.find(key);
    return found == record.end() ? nothing : *found;
}

template <class T>
T member_or(const Json& record, const char* key, T otherwise) {
    const Json& value = member(record, key);
    return value.is_null() ? otherwise : value.get<T>();
}

double metres(const Json& number) {
    return std::clamp(number.get<double>(), -farthest_m, farthest_m);
}

/// From x and z, or from x, y and z.
Point2 flat_point(const Json& point) {
    return {metres(point.at(0)), metres(point.at(point.size() > 2 ? 2 : 1))};
}

Ring ring_of(const Json& points) {
    Ring ring;
    for (const Json& point : points)
        ring.push_back(flat_point(point));
    return ring;
}

void read_faces(const Json& level, Scene& scene) {
    for (const Json& triangle : member(level, "triangles")) {
        const auto corner = [&](std::size_t i) {
            const Json& vertex = level.at("vertices").at(triangle.at(i).get<std::size_t>());
            return at_height(flat_point(vertex), metres(vertex.at(1)));
        };
        const Point a = corner(0), b = corner(1), c = corner(2);
        const Point normal = glm::cross(b - a, c - a);
        Ring corners{from_above(a), from_above(b), from_above(c)};
        if (2 * std::abs(normal.y) < glm::length(normal))
            scene.steep_faces.push_back(std::move(corners));
        else if (normal.y > 0)
            scene.floors.push_back({std::move(corners), (a.y + b.y + c.y) / 3});
    }
}

void read_solids(const Json& level, Scene& scene) {
    for (const Json& block : member(level, "blocks")) {
        Solid solid{ring_of(member(block, "outline")), {}, member_or(block, "height", 3.0)};
        for (const Json& hole : member(block, "holes"))
            solid.holes.push_back(ring_of(hole));
        scene.solids.push_back(std::move(solid));
    }
}

void read_areas(const Json& level, Scene& scene) {
    for (const Json& place : member(level, "places")) {
        Area area{member_or<std::string>(place, "name", ""), member_or<std::string>(place, "kind", ""),
                  ring_of(member(place, "outline"))};
        if (const auto parent = member_or(place, "parent", scene.areas.size()); parent < scene.areas.size())
            area.parent = parent;
        if (const Json& door = member(place, "door"); !door.is_null())
            area.door = flat_point(door);
        area.is_sealed = member_or(place, "sealed", false);
        scene.areas.push_back(std::move(area));
    }
}

std::vector<Marker> read_markers(const Json& list, const char* kind_key) {
    std::vector<Marker> markers;
    for (const Json& item : list)
        if (const Json& position = member(item, "position"); !position.is_null())
            markers.push_back({member_or<std::string>(item, "name", ""),
                               member_or<std::string>(item, kind_key, ""), flat_point(position),
                               ring_of(member(item, "spots"))});
    return markers;
}

/// The corners of the tall solids, by the square of ground that they are in.
class WallEnds {
public:
    explicit WallEnds(const std::vector<Solid>& solids) {
        for (const Solid& solid : solids)
            for (const Point2& corner : solid.outline)
                if (!solid.is_low())
                    corners_[square_of(corner)].push_back(corner);
    }

    bool are_near(Point2 point) const {
        const auto is_near = [&](Point2 corner) { return glm::distance(corner, point) < reach_m; };
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 step(i % 3 - 1, i / 3 - 1);
            const auto square = corners_.find(square_of(point + Point2(step) * reach_m));
            if (square != corners_.end() &&
                std::any_of(square->second.begin(), square->second.end(), is_near))
                return true;
        }
        return false;
    }

private:
    using Square = std::pair<long long, long long>;
    static constexpr double reach_m = 1.45; ///< The diagonal of a wall that is one tile thick.

    static Square square_of(Point2 point) {
        return {std::llround(point.x / reach_m), std::llround(point.y / reach_m)};
    }

    std::map<Square, Ring> corners_;
};

/// A place is indoors if walls end at most of its corners, or if rooms like that cover a quarter of it.
void find_open_air(Scene& scene) {
    const WallEnds wall_ends(scene.solids);
    std::vector<double> roofed_m2(scene.areas.size());
    for (std::size_t row = scene.areas.size(); row-- > 0;) {
        Area& area = scene.areas[row];
        const std::size_t walled = std::count_if(area.outline.begin(), area.outline.end(),
                                                 [&](Point2 corner) { return wall_ends.are_near(corner); });
        area.is_open_air = !area.is_sealed && 2 * walled <= area.outline.size() &&
                           4 * roofed_m2[row] < area_inside(area.outline);
        if (area.parent && !area.is_open_air)
            roofed_m2[*area.parent] += area_inside(area.outline);
    }
}

Box bounds_of(const Scene& scene) {
    Ring corners;
    const auto add = [&](const Ring& ring) {
        if (const Box box = box_of(ring); !ring.empty())
            corners.insert(corners.end(), {box.low, box.high});
    };
    for (const Floor& floor : scene.floors)
        add(floor.corners);
    std::for_each(scene.steep_faces.begin(), scene.steep_faces.end(), add);
    // Buildings may be mapped far past the ground that can be walked, which is what the map is of.
    if (corners.empty()) {
        for (const Solid& solid : scene.solids)
            add(solid.outline);
        for (const Area& area : scene.areas)
            add(area.outline);
        for (const Marker& person : scene.people)
            corners.push_back(person.position);
    }
    return box_of(corners);
}

} // namespace

Scene read_scene(std::string_view level_json, std::string_view people_json) {
    try {
        Scene scene;
        const Json level = parse(level_json);
        read_faces(level, scene);
        read_solids(level, scene);
        read_areas(level, scene);
        scene.objects = read_markers(member(level, "objects"), "kind");
        scene.people = read_markers(parse(people_json), "activity");
        find_open_air(scene);
        scene.bounds = bounds_of(scene);
        return scene;
    } catch (const Json::exception& error) {
        // The message quotes the input, which need not be UTF-8.
        std::string why = error.what();
        std::replace_if(
            why.begin(), why.end(), [](unsigned char byte) { return byte > 0x7f; }, '?');
        return {.fault = "There is no map, as the JSON is faulty: " + why};
    }
}

Box box_of(const Ring& ring) {
    Box box = ring.empty() ? Box{} : Box{ring.front(), ring.front()};
    for (const Point2& corner : ring)
        box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    return box;
}

double area_inside(const Ring& ring) {
    double area = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point2& next = ring[(i + 1) % ring.size()];
        area += (next.x - ring[i].x) * (next.y + ring[i].y - 2 * ring[0].y) / 2;
    }
    return std::abs(area);
}

} // namespace kith::map
