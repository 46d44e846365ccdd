#include "import/street_map.hpp"

#include "import/polygons.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

bool is_among(std::string_view value, std::initializer_list<std::string_view> values) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

bool is_set(const Feature& feature, std::string_view key) {
    return !is_among(feature.tag(key), {"", "no", "false"});
}

bool is_underground(const Feature& feature) {
    if (feature.tag("location") == "underground")
        return true;
    // A negative layer on a building that has storeys only says what is drawn over it.
    return (leading_number(feature, "layer") < 0 || leading_number(feature, "level") < 0) &&
           leading_number(feature, "building:levels") < 1;
}

bool is_overhead(const Feature& feature) {
    constexpr double overhead_m = 2.5;
    return is_among(feature.tag("building"), {"roof", "canopy", "carport", "bridge"}) ||
           leading_number(feature, "building:min_level") >= 1 ||
           leading_number(feature, "min_height") >= overhead_m;
}

Use use_of_area(const Feature& feature) {
    if (is_set(feature, "building"))
        return is_underground(feature) || is_overhead(feature) ? Use::nothing : Use::building;
    if (is_among(feature.tag("man_made"), {"bridge", "pier"}) || is_set(feature, "bridge"))
        return Use::bridge;
    if (feature.tag("natural") == "water" || is_among(feature.tag("waterway"), {"riverbank", "dock"}) ||
        is_among(feature.tag("landuse"), {"reservoir", "basin"}))
        return is_set(feature, "tunnel") || feature.tag("location") == "underground" ? Use::nothing
                                                                                     : Use::water;
    return is_set(feature, "building:part") || is_underground(feature) ? Use::nothing : Use::ground;
}

Use use_of_line(const Feature& feature) {
    if (feature.tag("natural") == "coastline")
        return Use::coast;
    if (feature.tag("man_made") == "pier")
        return Use::bridge;
    if (!is_set(feature, "highway"))
        return Use::nothing;
    if (feature.tag("tunnel") == "building_passage")
        return Use::passage;
    if (is_set(feature, "bridge") || is_set(feature, "ford"))
        return Use::bridge;
    if (is_underground(feature) || is_set(feature, "indoor") || feature.tag("highway") == "corridor" ||
        leading_number(feature, "layer") > 0 || leading_number(feature, "level") > 0)
        return Use::nothing;
    return is_set(feature, "tunnel") || is_set(feature, "covered") ? Use::passage : Use::street;
}

/// From the centre of the Earth to a longitude and latitude on the WGS 84 ellipsoid.
Point from_earth_centre(Point2 radians) {
    constexpr double equator_m = 6378137;
    constexpr double eccentricity_squared = 6.69437999014e-3;
    const double rise = sine(radians.y);
    const double radius_m = equator_m / std::sqrt(1 - eccentricity_squared * rise * rise);
    const double from_axis_m = radius_m * cosine(radians.y);
    return {from_axis_m * cosine(radians.x), from_axis_m * sine(radians.x),
            radius_m * (1 - eccentricity_squared) * rise};
}

/// The same position, with its longitude on the side of the date line that `neighbour` is on.
Point2 beside(Point2 degrees, Point2 neighbour) {
    return {degrees.x - 360 * std::round((degrees.x - neighbour.x) / 360), degrees.y};
}

template <class Change>
void change_positions(std::vector<Feature>& features, const Change& change) {
    for (Feature& feature : features)
        for (Outline& part : feature.parts)
            std::transform(part.begin(), part.end(), part.begin(), change);
}

/// Onto the plane that touches the Earth at `origin`.
void project_degrees(std::vector<Feature>& features, Point2 origin) {
    const Point2 at = origin * (pi / 180);
    const Point centre = from_earth_centre(at);
    const Point east(-sine(at.x), cosine(at.x), 0);
    const Point south(sine(at.y) * cosine(at.x), sine(at.y) * sine(at.x), -cosine(at.y));
    change_positions(features, [&](Point2 degrees) {
        const Point offset = from_earth_centre(degrees * (pi / 180)) - centre;
        const Point2 flat(glm::dot(offset, east), glm::dot(offset, south));
        // The far side of the Earth would otherwise fold back onto the town.
        return glm::length(flat) < glm::length(offset) / 2 ? Point2(glm::length(offset), 0) : flat;
    });
}

} // namespace

std::string_view Feature::tag(std::string_view key) const {
    for (const auto& [name, value] : tags)
        if (name == key)
            return value;
    return {};
}

double leading_number(const Feature& feature, std::string_view key) {
    std::string_view value = feature.tag(key);
    return read_number(take_word(value, " ;m")).value_or(0);
}

int stated_storeys(const Feature& feature, double storey_m) {
    constexpr double most_storeys = 200;
    double storeys = 0;
    for (const std::string_view key : {"building:levels", "levels", "storeys", "floors"})
        if (storeys <= 0)
            storeys = leading_number(feature, key);
    if (storeys <= 0)
        storeys = leading_number(feature, "height") / storey_m;
    return static_cast<int>(std::lround(std::clamp(storeys, 0.0, most_storeys)));
}

Use use_of(const Feature& feature) {
    if (feature.shape == Feature::Shape::point)
        return is_set(feature, "entrance") || feature.tag("building") == "entrance" ? Use::entrance
                                                                                    : Use::venue;
    return feature.shape == Feature::Shape::area ? use_of_area(feature) : use_of_line(feature);
}

const Text* kind_by_tags(const Feature& feature, const Table<Text>& tags) {
    for (auto entry = tags.rbegin(); entry != tags.rend(); ++entry) {
        std::string_view rest = entry->name.text;
        const std::string_view key = trimmed(take_word(rest, "="));
        const std::string_view wanted = trimmed(take_word(rest, "="));
        std::string_view values = feature.tag(key);
        if (is_among(wanted, {"", "*"}) ? is_set(feature, key) : trimmed(take_word(values, ";")) == wanted)
            return &entry->value;
    }
    return nullptr;
}

void project(const Input& input, std::vector<Feature>& features, MapUnits units) {
    Box buildings;
    Box everything;
    for (const Feature& feature : features) {
        Box& box = use_of(feature) == Use::building ? buildings : everything;
        for (const Outline& part : feature.parts)
            for (const Point2& position : part)
                box.include(units == MapUnits::degrees
                                ? beside(position, features.front().parts.front().front())
                                : position);
    }
    const Box& box = buildings.is_empty() ? everything : buildings;
    const Point2 centre = (box.low + box.high) / 2.0;

    if (units == MapUnits::degrees) {
        const Point2 origin = input.source.origin_degrees.value_or(centre);
        if (glm::distance(beside(origin, centre), centre) > 1)
            throw Fault(input.source.file.where,
                        fmt::format("level.origin is far from the map's centre, [{:.5f}, {:.5f}]", centre.x,
                                    centre.y),
                        "give a longitude and then a latitude within a degree of that");
        project_degrees(features, origin);
        if (!input.source.origin_degrees)
            input.diagnostics.note(
                input.at(),
                fmt::format("put longitude {:.6f}, latitude {:.6f} at the origin, with x east and z south",
                            origin.x, origin.y),
                "set level.origin to fix it there");
        return;
    }
    // A national grid's false origin is hundreds of kilometres away.
    const Point2 origin =
        glm::length(centre) * input.source.scale > limit::street_map_m ? glm::round(centre) : Point2();
    change_positions(
        features, [&](Point2 position) { return (position - origin) * Point2(1, -1) * input.source.scale; });
    input.diagnostics.note(
        input.at(),
        fmt::format("took the coordinates as lengths of {} m east and north, with ({}, {}) at the origin",
                    input.source.scale, origin.x, origin.y),
        "set level.scale for another unit");
}

} // namespace kith::importing
