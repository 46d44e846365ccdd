#include "map/svg.hpp"

#include "map/lettering.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace kith {
namespace map {
namespace {

constexpr double least_side_px = 1600;
constexpr double most_side_px = 4000;
constexpr double margin_px = 24;
constexpr double least_key_height_px = 640;
constexpr double least_pixels_per_m_for_furniture = 2;

constexpr std::string_view paper = "#faf6ea";
constexpr std::string_view ink = "#3d352e";
constexpr std::string_view masonry = "#65584c";
constexpr std::string_view meadow = "#dbe5bd";

std::string style(std::string_view fill, std::string_view stroke, double stroke_px) {
    return fmt::format(R"(fill="{}" stroke="{}" stroke-width="{:.2f}")", fill, stroke, stroke_px);
}

/// Open ground runs from sand to green, and a building takes a hue of tile, slate or paint.
std::string tint_of(const Area& area, std::string_view name, double paler = 0) {
    constexpr std::array hues{8, 18, 28, 38, 48, 172, 190, 205, 222, 262, 315, 345};
    if (name.empty())
        return area.is_open_air ? "#d3dfb2" : "#d9cfc1";
    if (area.is_open_air)
        return colour(38 + 80 * shade_of(name), 0.46 - 0.1 * shade_of(name), 0.72 + 0.06 * shade_of(name, 1));
    return colour(hues[static_cast<std::size_t>(shade_of(name) * hues.size())],
                  0.26 + 0.32 * shade_of(name, 1), 1 - (0.4 - 0.2 * shade_of(name, 2)) * (1 - paler));
}

/// Activities take turns round the colour wheel in order of name, which keeps them easy to tell apart.
std::map<std::string, std::string> activity_colours(const Scene& scene) {
    constexpr double golden_angle_degrees = 137.5;
    std::map<std::string, std::string> colours;
    for (const Marker& person : scene.people)
        colours.try_emplace(person.kind);
    int turn = 0;
    for (auto& [activity, fill] : colours) {
        fill = colour(turn * golden_angle_degrees, 0.85, turn / 4 % 2 == 0 ? 0.46 : 0.28);
        ++turn;
    }
    return colours;
}

/// The lowest floor is drawn as meadow, and those above it as paving that pales with height.
void draw_ground(Canvas& canvas, const Scene& scene) {
    constexpr double shades = 8;
    if (scene.floors.empty())
        return;
    const auto [lowest, highest] =
        std::minmax_element(scene.floors.begin(), scene.floors.end(),
                            [](const Floor& a, const Floor& b) { return a.height_m < b.height_m; });
    const double rise_m = std::max(highest->height_m - lowest->height_m, 0.01);
    std::map<double, std::vector<Ring>> layers;
    for (const Floor& floor : scene.floors)
        layers[std::ceil((floor.height_m - lowest->height_m) / rise_m * shades - 0.01) / shades].push_back(
            floor.corners);
    for (const auto& [level, rings] : layers) {
        const std::string fill =
            level <= 0 ? std::string(meadow) : colour(42, 0.2 + 0.35 * level, 0.7 + 0.23 * level);
        canvas.shapes(rings, style(fill, fill, 0.6));
    }
}

/// Each solid's outline swept to the south-east, further for a taller one.
void draw_shadows(Canvas& canvas, const Scene& scene) {
    std::vector<Ring> shadows;
    for (const Solid& solid : scene.solids) {
        const Point2 cast(std::clamp(solid.height_m * 0.2, 0.4, 5.0));
        for (std::size_t i = 0; i < solid.outline.size(); ++i) {
            Point2 from = solid.outline[i];
            Point2 to = solid.outline[(i + 1) % solid.outline.size()];
            if (to.x - from.x < to.y - from.y) // One winding, so that overlaps do not cancel.
                std::swap(from, to);
            if (glm::distance(from, to) * canvas.pixels_per_m() > 3)
                shadows.push_back({from, to, to + cast, from + cast});
        }
    }
    canvas.write(R"(<g opacity="0.16">)");
    canvas.shapes(shadows, fmt::format(R"(fill="{}")", ink));
    canvas.write("</g>\n");
}

void draw_area(Canvas& canvas, const Area& area, std::string_view fill, std::string_view stroke) {
    const std::string tooltip = area.kind.empty() ? area.name : fmt::format("{} ({})", area.name, area.kind);
    canvas.shapes({&area.outline, 1}, style(fill, stroke, 0.6), tooltip);
}

/// A room is a paler shade of its building, and ground within a place goes by its own name.
void draw_walkable_areas(Canvas& canvas, const Scene& scene) {
    const auto tint = [&](const Area& area) {
        if (!area.parent || !area.kind.empty())
            return tint_of(area, area.kind, 0.2);
        if (area.is_open_air)
            return tint_of(area, area.name);
        const Area& parent = scene.areas[*area.parent];
        return tint_of(area, parent.is_open_air ? "" : parent.kind, 0.15 + 0.35 * shade_of(area.name));
    };
    for (const Area& area : scene.areas)
        if (!area.is_sealed)
            draw_area(canvas, area, tint(area), "none");
}

void draw_solids(Canvas& canvas, const Scene& scene) {
    std::vector<Ring> greenery, walls;
    for (const Solid& solid : scene.solids)
        (solid.is_low() ? greenery : walls).push_back(solid.outline);
    canvas.shapes(greenery, style("#7da35f", "#668c4d", std::min(1.2, 0.25 * canvas.pixels_per_m())));

    canvas.shapes(walls, style(masonry, masonry, 0.4));
    canvas.shapes(scene.steep_faces, style("none", masonry, 1));
}

void draw_sealed_areas(Canvas& canvas, const Scene& scene) {
    for (const Area& area : scene.areas)
        if (area.is_sealed)
            draw_area(canvas, area, tint_of(area, area.kind), "#6d6156");
    for (const Solid& solid : scene.solids)
        canvas.shapes(solid.holes, style(meadow, "#6d6156", 0.6));
    for (const Area& area : scene.areas)
        if (area.is_sealed && area.door && canvas.pixels_per_m() > 1.5)
            canvas.dot(canvas.pixel(*area.door), 0.5 * canvas.pixels_per_m(), "#8f857a");
}

/// An object has no shape, so it is a dot on a patch that spans it and its spots.
void draw_objects(Canvas& canvas, const Scene& scene) {
    const double scale = canvas.pixels_per_m();
    if (scale < least_pixels_per_m_for_furniture)
        return;
    for (const Marker& object : scene.objects) {
        const std::string wood =
            colour(10 + 40 * shade_of(object.kind), 0.4, 0.36 + 0.16 * shade_of(object.kind, 1));
        Ring footprint = object.spots;
        if (footprint.size() < 4)
            footprint.push_back(object.position);
        canvas.shapes({&footprint, 1}, style(wood, wood, 0.6 * scale) + R"( opacity="0.22")");
        canvas.dot(canvas.pixel(object.position), 0.34 * scale, wood, object.kind);
    }
}

void draw_people(Canvas& canvas, const Scene& scene) {
    const Point2 size_px = scene.bounds.size() * canvas.pixels_per_m();
    const double visible_px = std::max(size_px.x, size_px.y) / (scene.people.size() > 5000 ? 1500 : 400);
    const double radius_px = std::max(0.45 * canvas.pixels_per_m(), visible_px);
    const auto colours = activity_colours(scene);
    canvas.write(fmt::format(R"(<g stroke="#fff" stroke-width="{:.1f}">)", radius_px / 3.5));
    for (const Marker& person : scene.people)
        canvas.dot(canvas.pixel(person.position), radius_px, colours.at(person.kind),
                   fmt::format("{}: {}", person.name, person.kind));
    canvas.write("</g>\n");
}

/// An entry for each kind, the commonest first.
template <class Thing, class Paint>
std::vector<KeyEntry> tally(const std::vector<Thing>& things, const Paint& paint) {
    std::map<std::string, KeyEntry> by_kind;
    for (const Thing& thing : things) {
        KeyEntry& entry = by_kind[thing.kind];
        if (entry.count++ == 0)
            entry = {thing.kind, 1, paint(thing)};
    }
    std::vector<KeyEntry> entries;
    entries.reserve(by_kind.size());
    for (auto& [kind, entry] : by_kind)
        entries.push_back(std::move(entry));
    std::stable_sort(entries.begin(), entries.end(),
                     [](const KeyEntry& a, const KeyEntry& b) { return a.count > b.count; });
    return entries;
}

std::string draw(const Scene& scene) {
    const Point2 size_m = glm::max(scene.bounds.size(), 1.0);
    const double longer_m = std::max(size_m.x, size_m.y);
    const double longer_px = std::clamp(longer_m * 2, least_side_px, most_side_px);
    const double zoom = longer_px / least_side_px;
    const double scale = longer_px / longer_m;
    const double margin = margin_px * zoom;
    const Point2 frame = size_m * scale;
    const Point2 page =
        Point2(frame.x + key_width_px * zoom, std::max(frame.y, least_key_height_px * zoom)) + 2 * margin;

    Canvas canvas(scene.bounds.low - margin / scale, scale);
    const std::string frame_rectangle = fmt::format(
        R"(<rect x="{0:.1f}" y="{0:.1f}" width="{1:.1f}" height="{2:.1f}")", margin, frame.x, frame.y);
    canvas.write(fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )svg"
        R"svg(viewBox="0 0 {0:.0f} {1:.0f}" font-family="Georgia, serif" fill="{2}" stroke-linejoin="round">)svg"
        R"svg(<rect width="100%" height="100%" fill="{3}"/>)svg"
        R"svg(<clipPath id="frame">{4}/></clipPath><g clip-path="url(#frame)">)svg",
        page.x, page.y, ink, paper, frame_rectangle));
    for (const auto layer : {draw_ground, draw_walkable_areas, draw_shadows, draw_solids, draw_sealed_areas,
                             draw_objects, draw_people, draw_names})
        layer(canvas, scene);
    canvas.write(fmt::format("</g>{} {}/>\n", frame_rectangle, style("none", ink, zoom)));

    std::vector<KeyEntry> places =
        tally(scene.areas, [](const Area& area) { return tint_of(area, area.kind); });
    std::erase_if(places, [](const KeyEntry& entry) { return entry.name.empty(); });
    const auto colours = activity_colours(scene);
    const std::vector<KeyEntry> people =
        tally(scene.people, [&](const Marker& person) { return colours.at(person.kind); });
    draw_key(canvas, {frame.x + 2 * margin, margin}, page.y - 2 * margin, zoom, places, people);
    if (!scene.fault.empty())
        canvas.text(Point2(2 * margin), 14, scene.fault);
    canvas.write("</svg>\n");
    return canvas.take();
}

} // namespace
} // namespace map

std::string draw_map(std::string_view level_json, std::string_view people_json) {
    return map::draw(map::read_scene(level_json, people_json));
}

} // namespace kith
