#include "space/town/site.hpp"

#include "core/random.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::town {
namespace {

constexpr double storey_m = 3;
constexpr double greenery_height_m = 1.2;
constexpr double wall_thickness_m = 0.3;
constexpr double doorstep_m = 1;
constexpr double paving_height_m = 0.02; ///< Enough to tell it from the ground, and far below any step.
constexpr double verge_m = 4;

/// Half the length of the plot's shadow on a line.
double reach_along(const Plot& plot, Point2 axis) {
    return (std::abs(glm::dot(plot.right(), axis)) * plot.size.x +
            std::abs(glm::dot(plot.front, axis)) * plot.size.y) /
           2;
}

} // namespace

Outline Plot::outline() const {
    Outline corners = rectangle(-size / 2.0, size / 2.0);
    for (Point2& corner : corners)
        corner = at(corner);
    return corners;
}

bool Plot::is_within(double gap_m, const Plot& other) const {
    for (const Point2 axis : {front, right(), other.front, other.right()})
        if (std::abs(glm::dot(other.middle - middle, axis)) >=
            reach_along(*this, axis) + reach_along(other, axis) + gap_m)
            return false;
    return true;
}

Site::Site(const TownLayout& layout, Table<FloorPlan> plans, std::uint64_t seed)
    : layout_(layout), plans_(std::move(plans)), seed_(seed), built_(layout.buildings.size()) {}

std::size_t Site::centre_kind() const {
    const std::vector<std::string_view> names = names_of(layout_.buildings);
    return std::find(names.begin(), names.end(), layout_.centre.text) - names.begin();
}

const FloorPlan& Site::plan(std::size_t kind_row, std::size_t turn) const {
    const std::vector<Text>& names = kind(kind_row).plans;
    return *lookup(plans_, names[turn % names.size()].text);
}

std::uint32_t Site::beds_for(std::uint32_t population) const {
    return population + static_cast<std::uint32_t>(std::lround(population * layout_.spare_beds));
}

std::string Site::name_for(std::size_t kind_row, const std::string& street) {
    const BuildingKind& named = kind(kind_row);
    const auto is_new = [&](const std::string& name) { return !name.empty() && names_.insert(name).second; };
    const std::size_t earlier = built_[kind_row]++;
    if (earlier < named.names.size() && is_new(named.names[earlier]))
        return named.names[earlier];
    if (std::string name = fmt::format("{} {}", street, named.label); !named.label.empty() && is_new(name))
        return name;
    for (;;) {
        std::string name = fmt::format("{}{}{} {}", named.label, named.label.empty() ? "" : ", ",
                                       ++last_number_[street], street);
        if (is_new(name))
            return name;
    }
}

LevelPlace& Site::add_place(std::size_t kind_row, const Plot& plot, Point2 door, std::uint32_t beds,
                            const std::string& street) {
    LevelPlace& place = level_.places.emplace_back();
    place.name = name_for(kind_row, street);
    place.kind = layout_.buildings[kind_row].name;
    place.where = place.kind.where;
    place.outline = plot.outline();
    place.door = at_height(door, 0);
    if (kind(kind_row).is_home)
        place.capacity = beds;
    return place;
}

std::string Site::build(std::size_t kind_row, const FloorPlan& plan, const Plot& plot,
                        const std::string& street) {
    const auto building = static_cast<std::uint32_t>(level_.places.size());
    const Point2 mirror(Random(seed_, building, "mirror a plan").chance(0.5F) ? -1 : 1, 1);
    const Point2 stretch = plot.size / plan.size;
    const auto placed = [&](Point2 point, Point2 offset_m = {}) {
        return plot.at(((point - plan.size / 2.0) * stretch + offset_m) * mirror);
    };
    const auto outline = [&](const Rectangle& part, Point2 margin_m) {
        return Plot{placed(part.middle()), part.size() * stretch + margin_m, plot.front}.outline();
    };

    const LevelPlace whole = add_place(kind_row, plot, placed(plan.door), plan.beds, street);
    for (const FloorPlan::Room& room : plan.rooms)
        level_.places.push_back({.name = room.name,
                                 .parent = building,
                                 .outline = outline(room.floor, {}),
                                 .door = at_height(placed(room.label), 0),
                                 .where = whole.where});
    for (const FloorPlan::Wall& wall : plan.walls) {
        // Only across its length, so that a doorway keeps its width.
        const Point2 thickness = wall_thickness_m * Point2(wall.line.size().x == 0, wall.line.size().y == 0);
        level_.blocks.push_back(
            {outline(wall.line, thickness), {}, 0, wall.is_hedge ? greenery_height_m : storey_m});
    }
    for (const Point2& tree : plan.trees)
        plant_tree(placed(tree));
    for (const FloorPlan::Furniture& piece : plan.furniture) {
        LevelObject& object = level_.objects.emplace_back();
        object.kind = piece.kind;
        object.place = piece.room ? building + 1 + *piece.room : building;
        object.position = at_height(placed(piece.position), 0);
        for (const Point2& spot : piece.spots)
            object.spots.push_back(at_height(placed(piece.position, spot), 0));
    }
    return whole.name;
}

void Site::build_sealed(std::size_t kind_row, const Plot& plot, int storeys, std::uint32_t beds,
                        const std::string& street) {
    LevelPlace& place = add_place(kind_row, plot, plot.at({0, plot.size.y / 2 + doorstep_m}), beds, street);
    place.sealed = true;
    place.storeys = storeys;
    level_.blocks.push_back({place.outline, {}, 0, storeys * storey_m});
}

void Site::plant_tree(Point2 position) {
    constexpr int corners = 8;
    Outline crown;
    for (int i = 0; i < corners; ++i)
        crown.push_back(position +
                        tree_radius_m * Point2(cosine(2 * pi * i / corners), sine(2 * pi * i / corners)));
    level_.blocks.push_back({std::move(crown), {}, 0, greenery_height_m});
}

void Site::pave(const Outline& four_corners) {
    const auto first = static_cast<std::uint32_t>(level_.vertices.size());
    for (const Point2& corner : four_corners)
        level_.vertices.push_back(at_height(corner, paving_height_m));
    level_.triangles.push_back({first, first + 2, first + 1});
    level_.triangles.push_back({first, first + 3, first + 2});
}

Rectangle Site::extent() const {
    const Bounds paved = bounds_of(level_);
    Rectangle ground{from_above(paved.low), from_above(paved.high)};
    for (const LevelPlace& place : level_.places)
        for (const Point2& corner : place.outline)
            ground = {glm::min(ground.low, corner), glm::max(ground.high, corner)};
    return ground;
}

Level Site::finish() && {
    const Rectangle ground = extent();
    add_floor(level_, glm::floor(ground.low - verge_m), glm::ceil(ground.high + verge_m));
    level_.storeys_m = {0};
    return std::move(level_);
}

} // namespace kith::town
