#include "space/nav/navmesh.hpp"

#include "core/random.hpp"
#include "space/nav/bake.hpp"
#include "space/nav/cache.hpp"
#include "space/nav/probe.hpp"
#include "space/nav/visitor.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

namespace kith {

using namespace nav;

namespace {

/// The polygons around a point, each handed out once, nearest by links first.
class Flood {
public:
    explicit Flood(Row first) { polygons_[0] = first; }

    void add(Row polygon) {
        const Row* const known = polygons_.data();
        if (count_ < polygons_.size() && std::find(known, known + count_, polygon) == known + count_)
            polygons_[count_++] = polygon;
    }
    Row take() { return taken_ < count_ ? polygons_[taken_++] : no_row; }

private:
    std::array<Row, 128> polygons_;
    std::size_t count_ = 1;
    std::size_t taken_ = 0;
};

/// The point nearest to `goal` that can be reached without leaving the circle between the two.
Spot slide_once(const Surface& surface, const Spot& from, Point2 goal) {
    const Point2 middle = (from.at + goal) / 2.0;
    const double radius_squared = squared(goal - middle) * 1.01 + 1e-10;
    Spot best = from;
    Flood flood(from.polygon);
    for (Row polygon = flood.take(); polygon != no_row; polygon = flood.take()) {
        if (surface.contains(polygon, goal))
            return {goal, polygon};
        for (const Edge& edge : surface.edges_of(polygon)) {
            if (squared(nearest_on_segment(edge.from, end_of(edge), middle) - middle) > radius_squared)
                continue;
            if (edge.neighbour != no_row)
                flood.add(edge.neighbour);
            const Point2 near = nearest_on_segment(edge.from, end_of(edge), goal);
            if (squared(near - goal) < squared(best.at - goal) && squared(near - middle) <= radius_squared)
                best = {near, polygon};
        }
    }
    return best;
}

Spot slide_in_strides(const Surface& surface, Spot spot, Point2 offset) {
    // No obstacle is thinner than a stride, so none can be slipped around.
    constexpr double most_strides = 1000;
    const double stride_m = 2 * radius_cells * surface.grid.cell_m;
    const double length_m = glm::length(offset);
    if (length_m <= stride_m)
        return slide_once(surface, spot, spot.at + offset);
    if (!std::isfinite(length_m))
        return spot;
    const double strides = std::ceil(length_m / stride_m);
    for (int i = 0; i < std::min(strides, most_strides); ++i)
        spot = slide_once(surface, spot, spot.at + offset / strides);
    return spot;
}

double distance_squared(const Wall& wall) {
    return squared(nearest_on_segment(wall.from, wall.to, {}));
}

/// Keeps `walls` in order of distance, dropping the farthest when it is full.
void insert_wall(const Wall& wall, std::span<Wall> walls, std::size_t& count) {
    const double distance = distance_squared(wall);
    std::size_t place = count;
    for (; place > 0 && distance_squared(walls[place - 1]) > distance; --place)
        if (place < walls.size())
            walls[place] = walls[place - 1];
    if (place < walls.size())
        walls[place] = wall;
    count = std::min(count + 1, walls.size());
}

NavPoint draw_in(const Surface& surface, Row polygon, Random& random) {
    const Point2 apex = surface.edges_of(polygon).front().from;
    double twice_area_left = 2 * surface.area_of(polygon) * random.unit();
    for (const Edge& edge : surface.edges_of(polygon)) {
        twice_area_left -= side_of(edge.from, end_of(edge), apex);
        if (twice_area_left >= 0)
            continue;
        const double across = random.unit();
        const Point2 base = edge.from + (end_of(edge) - edge.from) * across;
        return surface.point_in(polygon, apex + (base - apex) * std::sqrt(double{random.unit()}));
    }
    return surface.point_in(polygon, apex);
}

/// In the polygon that is reached once so much of the island has been passed.
NavPoint draw_by_layers(Visitor& visitor, IslandId island, double area_m2, Random& random) {
    const std::vector<Atlas::Layer>& layers = visitor.atlas().layers;
    Row drawn = no_row;
    for (Row layer = 0; layer < layers.size() && area_m2 >= 0; ++layer)
        if (layers[layer].island == island)
            area_m2 -= layers[drawn = layer].area_m2;
    return visitor.over_tile(layers[drawn].tile, [&](const Surface& surface) {
        const Layer& layer = surface.layers[drawn];
        if (!layer.is_loaded())
            return NavPoint();
        Row polygon = layer.first_polygon + layer.polygon_count - 1;
        while (polygon > layer.first_polygon && (area_m2 += surface.area_of(polygon)) < 0)
            --polygon;
        return draw_in(surface, polygon, random);
    });
}

bool is_clear_on(const Surface& surface, const NavPoint& from, const NavPoint& to) {
    const Spot start = spot_of(surface, from);
    const Spot end = spot_of(surface, to);
    int work = 0;
    return start.polygon != no_row && end.polygon != no_row &&
           walk_straight(surface, start, end, work) != no_row;
}

} // namespace

NavMesh::NavMesh(AgentProfile profile, std::shared_ptr<const Surface> surface, bool was_cached)
    : profile_(std::move(profile)), surface_(std::move(surface)), level_fingerprint_(surface_->fingerprint),
      was_cached_(was_cached) {}

NavMesh::NavMesh(AgentProfile profile, std::unique_ptr<const Surface> surface,
                 std::unique_ptr<Visitor> visitor)
    : profile_(std::move(profile)), surface_(std::move(surface)), level_fingerprint_(surface_->fingerprint),
      visitor_(std::move(visitor)) {}

NavMesh::~NavMesh() = default;

std::unique_ptr<NavMesh> NavMesh::bake(const Level& level, const AgentProfile& profile,
                                       const BakeOptions& options, const Jobs& jobs,
                                       Diagnostics& diagnostics) {
    const std::optional<TileGrid> grid = lay_grid(level, profile, options.level_at, diagnostics);
    if (!grid)
        return nullptr;
    const bool caches = !options.cache_folder.empty();
    const std::uint64_t key = caches ? bake_key(level, profile) : 0;
    auto tiles = caches ? load_tiles(options.cache_folder, key, grid->count()) : std::nullopt;
    const bool was_cached = tiles.has_value();
    if (!was_cached)
        tiles = bake_tiles(level, profile, *grid, jobs, options.level_at, diagnostics);
    if (!tiles)
        return nullptr;

    auto surface = std::make_unique<const Surface>(*grid, *tiles, climb_m(profile, grid->cell_m));
    if (surface->polygons.empty()) {
        diagnostics.error(
            options.level_at,
            fmt::format("the level has nowhere to walk for an agent of radius {} m and height {} m",
                        profile.radius_m, profile.height_m),
            "check that it is in metres with Y up, or as the game's frame says, and has a floor whose "
            "triangles are wound to face upwards");
        return nullptr;
    }
    if (caches && !was_cached)
        store_tiles(options.cache_folder, key, *tiles);
    auto mesh = std::make_unique<NavMesh>(profile, std::move(surface), was_cached);
    mesh->tiles_ = std::make_shared<const std::vector<TileMesh>>(std::move(*tiles));
    return mesh;
}

bool NavMesh::is_loaded(Point point) const {
    // Further than a body looks for walls, or gets before anyone notices that it has left.
    constexpr double margin_m = 8;
    return !visitor_ || (is_finite(point) &&
                         surface_->is_loaded(from_above(point) - margin_m, from_above(point) + margin_m));
}

std::optional<NavPoint> NavMesh::find(NearestQuery query) const {
    query.islands = islands_;
    const auto find_in = [&query](const Surface& surface) {
        int work = 0;
        return find_nearest(surface, query, work);
    };
    if (!visitor_ || !is_finite(query.point) || !(query.reach_m >= 0))
        return find_in(*surface_);
    query.reach_m = std::min(query.reach_m, visitor_->atlas().grid().size_m());
    const Point2 low = from_above(query.point) - query.reach_m;
    const Point2 high = from_above(query.point) + query.reach_m;
    return surface_->is_loaded(low, high) ? find_in(*surface_) : visitor_->over(low, high, find_in);
}

std::optional<NavPoint> NavMesh::nearest(Point point, double reach_m, IslandId island) const {
    return find({point, reach_m, island});
}

std::optional<NavPoint> NavMesh::snap(Point point, IslandId island) const {
    return find({point, snap_reach_m(), island, profile_.step_m});
}

IslandId NavMesh::island_of(PolygonId polygon) const {
    const IslandId patch = patch_of(polygon);
    return patch && !islands_.empty() ? islands_[patch.index] : patch;
}

IslandId NavMesh::patch_of(PolygonId polygon) const {
    return holds(polygon) ? surface_->layers[surface_->layer_of(polygon)].island : IslandId();
}

bool NavMesh::holds(PolygonId polygon) const {
    if (tile_in(polygon) >= surface_->grid.count() ||
        surface_->layer_of(polygon) >= surface_->first_layers[tile_in(polygon) + 1])
        return false;
    const Layer& layer = surface_->layers[surface_->layer_of(polygon)];
    return index_in(polygon) - layer.first_index < layer.polygon_count;
}

std::span<const double> NavMesh::island_areas_m2() const {
    return surface_->island_areas_m2;
}

NavPoint NavMesh::random_point(IslandId island, std::uint64_t random_bits) const {
    const Surface& surface = *surface_;
    Random random(random_bits, island.index, "point on the navmesh");
    const double area_m2 =
        static_cast<double>(random.bits() >> 11) * 0x1p-53 * surface.island_areas_m2[island.index];
    if (visitor_)
        return draw_by_layers(*visitor_, island, area_m2, random);
    const auto areas = surface.running_areas.begin();
    const auto drawn = std::upper_bound(areas + surface.island_starts[island.index],
                                        areas + surface.island_starts[island.index + 1] - 1, area_m2);
    return draw_in(surface, surface.island_polygons[static_cast<std::size_t>(drawn - areas)], random);
}

NavPoint NavMesh::slide(const NavPoint& from, Vec2 offset) const {
    const Surface& surface = *surface_;
    const Spot start = spot_of(surface, from);
    if (start.polygon == no_row)
        return from;
    const Point2 goal = start.at + Point2(offset);
    if (surface.contains(start.polygon, goal))
        return surface.point_in(start.polygon, goal);
    const Spot end = slide_in_strides(surface, start, offset);
    return surface.point_in(end.polygon, end.at);
}

bool NavMesh::is_clear(const NavPoint& from, const NavPoint& to) const {
    if (!visitor_ || surface_->row_of(from.polygon) != no_row)
        return is_clear_on(*surface_, from, to);
    const Point2 low = from_above(glm::min(from.position, to.position));
    const Point2 high = from_above(glm::max(from.position, to.position));
    const double cell_m = surface_->grid.cell_m;
    return glm::distance(low, high) <= visitor_->atlas().grid().size_m() &&
           visitor_->over(low - cell_m, high + cell_m,
                          [&](const Surface& surface) { return is_clear_on(surface, from, to); });
}

std::size_t NavMesh::walls_near(const NavPoint& point, float reach_m, std::span<Wall> walls) const {
    const Spot spot = spot_of(*surface_, point);
    const double reach_squared = reach_m * reach_m;
    std::size_t count = 0;
    Flood flood(spot.polygon);
    for (Row polygon = flood.take(); polygon != no_row; polygon = flood.take()) {
        for (const Edge& edge : surface_->edges_of(polygon)) {
            const Point2 from = edge.from - spot.at;
            const Point2 to = end_of(edge) - spot.at;
            const double side = cross(from, to);
            if (side * side > reach_squared * squared(to - from) ||
                squared(nearest_on_segment(from, to, {})) > reach_squared)
                continue;
            if (edge.neighbour != no_row)
                flood.add(edge.neighbour);
            else if (side > -1e-6)
                insert_wall({from, to}, walls, count);
        }
    }
    return count;
}

std::vector<PolygonId> NavMesh::polygons() const {
    constexpr double everywhere = std::numeric_limits<double>::max();
    return polygons_near({Point(-everywhere), Point(everywhere)});
}

std::vector<PolygonId> NavMesh::polygons_near(const Bounds& bounds) const {
    const Surface& surface = *surface_;
    std::vector<PolygonId> ids;
    if (!is_finite(bounds.low) || !is_finite(bounds.high))
        return ids;
    const glm::ivec2 first = surface.grid.tile_at(from_above(bounds.low));
    const glm::ivec2 last = surface.grid.tile_at(from_above(bounds.high));
    for (int row = first.y; row <= last.y; ++row) {
        const Row end = surface.first_layers[row * surface.grid.columns + last.x + 1];
        for (Row layer = surface.first_layers[row * surface.grid.columns + first.x]; layer < end; ++layer)
            for (Row place = 0;
                 surface.layers[layer].is_loaded() && place < surface.layers[layer].polygon_count; ++place)
                ids.push_back(surface.id_of(layer, place));
    }
    return ids;
}

std::vector<Point> NavMesh::outline_of(PolygonId polygon) const {
    std::vector<Point> outline;
    if (holds(polygon) && surface_->row_of(polygon) != no_row)
        for (const Edge& edge : surface_->edges_of(surface_->row_of(polygon)))
            outline.push_back(at_height(edge.from, surface_->grid.origin.y + edge.height_m));
    return outline;
}

} // namespace kith
