/// GeoJSON: building footprints, or a whole street map whose properties are OpenStreetMap tags.
#include "import/formats.hpp"
#include "import/polygons.hpp"
#include "import/street_map.hpp"

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

struct GeometryType {
    std::string_view name;
    Feature::Shape shape;
    bool is_multiple;
};

constexpr std::array geometry_types{
    GeometryType{"Point", Feature::Shape::point, false},
    GeometryType{"MultiPoint", Feature::Shape::point, true},
    GeometryType{"LineString", Feature::Shape::line, false},
    GeometryType{"MultiLineString", Feature::Shape::line, true},
    GeometryType{"Polygon", Feature::Shape::area, false},
    GeometryType{"MultiPolygon", Feature::Shape::area, true},
};

/// A polygon with none of these tags is a footprint.
constexpr std::array<std::string_view, 12> tags_of_areas{"building", "building:part", "natural",  "landuse",
                                                         "leisure",  "highway",       "waterway", "man_made",
                                                         "place",    "boundary",      "railway",  "barrier"};

class FeatureReader {
public:
    explicit FeatureReader(const Input& input) : input_(input) {}

    std::vector<Feature> read(const Element& root) {
        add(root, {});
        return std::move(features_);
    }

private:
    void add(const Element& element, Feature feature) {
        const std::string& type = element["type"].text;
        if (type == "FeatureCollection" || type == "GeometryCollection") {
            for (const Element& member :
                 maps_at(input_, element, type == "FeatureCollection" ? "features" : "geometries"))
                if (!input_.is_hopeless())
                    input_.attempt([&] { add(member, feature); });
        } else if (type == "Feature") {
            feature.line = element.line;
            for (const Element& property : element["properties"].items)
                if (!property.text.empty())
                    feature.tags.emplace_back(lower_case(property.key), property.text);
            if (!element["id"].text.empty())
                feature.tags.emplace_back("@id", element["id"].text);
            if (element.has("geometry"))
                add(element["geometry"], std::move(feature));
        } else {
            add_geometry(element, std::move(feature));
        }
    }

    const GeometryType& type_of_geometry(const Element& geometry) const {
        std::vector<std::string_view> known{"Feature", "FeatureCollection", "GeometryCollection"};
        for (const GeometryType& type : geometry_types) {
            if (type.name == geometry["type"].text)
                return type;
            known.push_back(type.name);
        }
        input_.fail(geometry.line,
                    fmt::format("the GeoJSON type {} is unknown", in_quotes(geometry["type"].text)),
                    suggest(geometry["type"].text, known));
    }

    void add_geometry(const Element& geometry, Feature feature) {
        const GeometryType& type = type_of_geometry(geometry);
        if (!geometry.has("coordinates"))
            input_.fail(geometry.line, fmt::format("this {} has no coordinates", type.name),
                        "add them, or remove it");
        feature.shape = type.shape;
        feature.line = feature.line > 0 ? feature.line : geometry.line;
        if (type.shape == Feature::Shape::area && is_footprint(feature))
            feature.tags.emplace_back("building", "yes");
        const Element& coordinates = geometry["coordinates"];
        for (const Element& one :
             type.is_multiple ? std::span(lists_in(coordinates)) : std::span(&coordinates, 1)) {
            input_.check_limit(one.line, entries_ += 1 + feature.tags.size(), limit::map_entries,
                               "features and tags");
            if (std::vector<Outline> parts = parts_of(one, type.shape); !parts.empty())
                features_.emplace_back(feature).parts = std::move(parts);
        }
    }

    bool is_footprint(const Feature& feature) const {
        return kind_by_tags(feature, input_.source.ground_tags) == nullptr &&
               feature.tag("amenity") != "parking" &&
               std::all_of(tags_of_areas.begin(), tags_of_areas.end(),
                           [&](std::string_view key) { return feature.tag(key).empty(); });
    }

    const std::vector<Element>& lists_in(const Element& list) const {
        if (list.shape != Element::Shape::list || !list.numbers.empty())
            input_.fail(list.line, "these coordinates are not nested as their type requires",
                        "a Polygon is a list of rings, each a list of [x, y] positions");
        return list.items;
    }

    Point2 position_of(const Element& position) const {
        if (position.numbers.size() < 2 || !position.items.empty())
            input_.fail(position.line, "this is not a position",
                        "write two numbers, as [longitude, latitude] or [x, y]");
        const Point2 point(position.numbers[0], position.numbers[1]);
        if (std::max(std::abs(point.x), std::abs(point.y)) > limit::coordinate)
            input_.fail(position.line, fmt::format("the position [{}, {}] is too far out", point.x, point.y),
                        fmt::format("keep it within {} of zero", limit::coordinate));
        return point;
    }

    Outline path_of(const Element& list, std::size_t fewest) const {
        Outline path;
        for (const Element& position : lists_in(list))
            path.push_back(position_of(position));
        if (path.size() < fewest)
            input_.fail(list.line, fmt::format("this has only {}", counted(path.size(), "position")),
                        fmt::format("give it at least {}", fewest));
        return path;
    }

    std::vector<Outline> parts_of(const Element& coordinates, Feature::Shape shape) const {
        if (shape != Feature::Shape::area)
            return {shape == Feature::Shape::point ? Outline{position_of(coordinates)}
                                                   : path_of(coordinates, 2)};
        std::vector<Outline> rings;
        for (const Element& ring : lists_in(coordinates))
            rings.push_back(path_of(ring, 3));
        return rings;
    }

    const Input& input_;
    std::vector<Feature> features_;
    std::size_t entries_ = 0;
};

/// By the size of the median feature: half a degree is far more than any building or street.
MapUnits units_of(const std::vector<Feature>& features) {
    std::vector<double> sizes;
    for (const Feature& feature : features)
        if (const Box box = Box::around(feature.parts); feature.shape != Feature::Shape::point)
            sizes.push_back(glm::distance(box.low, box.high));
    std::sort(sizes.begin(), sizes.end());
    return !sizes.empty() && sizes[(sizes.size() - 1) / 2] > 0.5 ? MapUnits::lengths : MapUnits::degrees;
}

} // namespace

std::pair<std::vector<Feature>, MapUnits> read_geojson(const Input& input, const Element& root) {
    std::vector<Feature> features = FeatureReader(input).read(root);
    const MapUnits units = units_of(features);
    std::erase_if(features, [&](const Feature& feature) {
        const Box box = Box::around(feature.parts);
        const bool is_astray = units == MapUnits::degrees &&
                               (box.low.x < -180 || box.high.x > 180 || box.low.y < -90 || box.high.y > 90);
        if (is_astray)
            input.diagnostics.error(
                input.at(feature.line), "this feature is nowhere on Earth",
                "write each position as [longitude, latitude], within 180 and 90 degrees");
        return is_astray;
    });
    return {std::move(features), units};
}

Level import_geojson(const Input& input, const Element& root) {
    auto [features, units] = read_geojson(input, root);
    return input.diagnostics.failed() ? Level() : build_street_level(input, std::move(features), units);
}

} // namespace kith::importing
