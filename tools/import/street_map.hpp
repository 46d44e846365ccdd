/// Tagged points, lines and areas, as OpenStreetMap and GeoJSON both give them, and the town that they make.
#pragma once

#include "import/document.hpp"

namespace kith::importing {

struct Feature {
    enum class Shape : std::uint8_t { point, line, area };

    Shape shape = Shape::point;
    /// East and north. A point or a line has one part; an area is what an odd number of its parts enclose.
    std::vector<Outline> parts;
    std::vector<std::pair<std::string, std::string>> tags;
    int line = 0;

    std::string_view tag(std::string_view key) const; ///< Empty if it has none.
};

/// The number that a tag starts with, as in "12 m" or "-1;0"; else 0.
double leading_number(const Feature& feature, std::string_view key);

/// By its levels, or else its height; 0 if it gives neither.
int stated_storeys(const Feature& feature, double storey_m);

enum class MapUnits : std::uint8_t { degrees, lengths };

/// What a feature is to someone on foot.
enum class Use : std::uint8_t {
    nothing,
    building,
    water,
    coast,
    ground,
    entrance,
    venue,
    street,
    passage,
    bridge
};

Use use_of(const Feature& feature);

/// The kind under the last of `tags` that the feature matches, which may be `no_place`; or null.
const Text* kind_by_tags(const Feature& feature, const Table<Text>& tags);
constexpr std::string_view no_place = "none";

/// Turns every position into metres east (x) and south (z) of the level's origin.
void project(const Input& input, std::vector<Feature>& features, MapUnits units);

/// Those that are faulty are reported, and left out.
std::pair<std::vector<Feature>, MapUnits> read_geojson(const Input& input, const Element& root);

Level build_street_level(const Input& input, std::vector<Feature> features, MapUnits units);

} // namespace kith::importing
