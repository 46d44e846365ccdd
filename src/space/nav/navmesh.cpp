#include "space/nav/navmesh.hpp"

#include "core/random.hpp"
#include "space/nav/bake.hpp"
#include "space/nav/cache.hpp"
#include "space/nav/probe.hpp"

#include <fmt/core.h>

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

} // namespace

NavMesh::NavMesh(AgentProfile profile, std::unique_ptr<const Surface> surface, bool was_cached)
    : profile_(std::move(profile)), surface_(std::move(surface)), was_cached_(was_cached) {}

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
            "check that it is in metres with Y up, and has a floor whose triangles face upwards");
        return nullptr;
    }
    if (caches && !was_cached)
        store_tiles(options.cache_folder, key, *tiles);
    return std::make_unique<NavMesh>(profile, std::move(surface), was_cached);
}

std::uint64_t NavMesh::fingerprint() const {
    return surface_->fingerprint;
}

bool NavMesh::is_loaded(Point /*point*/) const {
    return true;
}

std::optional<NavPoint> NavMesh::nearest(Point point, double reach_m, IslandId island) const {
    int work = 0;
    return find_nearest(*surface_, {point, reach_m, island}, work);
}

std::optional<NavPoint> NavMesh::snap(Point point, IslandId island) const {
    int work = 0;
    return find_nearest(*surface_, {point, snap_reach_m(), island, profile_.step_m}, work);
}

IslandId NavMesh::island_of(PolygonId polygon) const {
    return holds(polygon) ? surface_->island_of(surface_->row_of(polygon)) : IslandId();
}

bool NavMesh::holds(PolygonId polygon) const {
    if (polygon.index >> 32 >= surface_->grid.count())
        return false;
    const Row row = surface_->row_of(polygon);
    return row < surface_->polygons.size() && surface_->polygons[row].id == polygon;
}

std::span<const double> NavMesh::island_areas_m2() const {
    return surface_->island_areas_m2;
}

NavPoint NavMesh::random_point(IslandId island, std::uint64_t random_bits) const {
    const Surface& surface = *surface_;
    Random random(random_bits, island.index, "point on the navmesh");
    const double share = static_cast<double>(random.bits() >> 11) * 0x1p-53;
    const auto areas = surface.running_areas.begin();
    const auto drawn = std::upper_bound(areas + surface.island_starts[island.index],
                                        areas + surface.island_starts[island.index + 1] - 1,
                                        share * surface.island_areas_m2[island.index]);
    const Row polygon = surface.island_polygons[static_cast<std::size_t>(drawn - areas)];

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

NavPoint NavMesh::slide(const NavPoint& from, Vec2 offset) const {
    const Surface& surface = *surface_;
    const Spot start = spot_of(surface, from);
    const Point2 goal = start.at + Point2(offset);
    if (surface.contains(start.polygon, goal))
        return surface.point_in(start.polygon, goal);
    const Spot end = slide_in_strides(surface, start, offset);
    return surface.point_in(end.polygon, end.at);
}

bool NavMesh::is_clear(const NavPoint& from, const NavPoint& to) const {
    int work = 0;
    return walk_straight(*surface_, spot_of(*surface_, from), spot_of(*surface_, to), work) != no_row;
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
    std::vector<PolygonId> ids;
    ids.reserve(surface_->polygons.size());
    for (const Polygon& polygon : surface_->polygons)
        ids.push_back(polygon.id);
    return ids;
}

std::vector<Point> NavMesh::outline_of(PolygonId polygon) const {
    std::vector<Point> outline;
    if (holds(polygon))
        for (const Edge& edge : surface_->edges_of(surface_->row_of(polygon)))
            outline.push_back(at_height(edge.from, surface_->grid.origin.y + edge.height_m));
    return outline;
}

} // namespace kith
