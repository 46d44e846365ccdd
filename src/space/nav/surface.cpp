#include "space/nav/surface.hpp"

#include "core/hash.hpp"

#include <glm/common.hpp>

#include <tuple>

namespace kith::nav {

namespace {

void grow(Box& box, Vec3 point) {
    box = {glm::min(box.low, point), glm::max(box.high, point)};
}

/// Appends a tile's polygons, layer by layer, with no links to other tiles.
void add_tile(Surface& surface, Row tile, const TileMesh& mesh) {
    std::vector<Row> first_corners{0};
    std::vector<Row> first_triangles{static_cast<Row>(surface.triangles.size())};
    for (const TileMesh::Polygon& polygon : mesh.polygons) {
        first_corners.push_back(first_corners.back() + polygon.corner_count);
        first_triangles.push_back(first_triangles.back() + polygon.triangle_count);
    }
    surface.triangles.insert(surface.triangles.end(), mesh.triangles.begin(), mesh.triangles.end());

    const auto first_row = static_cast<Row>(surface.polygons.size());
    const Point2 tile_corner = surface.grid.corner_of(tile);
    std::vector<Row> rows(mesh.polygons.size(), no_row);
    std::vector<Row> order;
    const auto row_for = [&](Row polygon) {
        if (rows[polygon] == no_row) {
            rows[polygon] = first_row + static_cast<Row>(order.size());
            order.push_back(polygon);
        }
        return rows[polygon];
    };
    for (Row seed = 0, next = 0; seed < mesh.polygons.size(); ++seed) {
        if (rows[seed] != no_row)
            continue;
        const auto layer = static_cast<Row>(surface.layers.size());
        surface.layers.push_back({tile, {}, row_for(seed), 0, next});
        for (; next < order.size(); ++next, ++surface.layers.back().polygon_count) {
            const Row source = order[next];
            const TileMesh::Polygon& polygon = mesh.polygons[source];
            const PolygonId id = surface.id_of(layer, surface.layers.back().polygon_count);
            surface.polygons.push_back({static_cast<Row>(surface.edges.size()), polygon.corner_count,
                                        first_triangles[source], polygon.triangle_count, polygon.height_m,
                                        layer, id});
            for (Row i = 0; i <= polygon.corner_count; ++i) {
                const TileMesh::Corner& corner =
                    mesh.corners[first_corners[source] + i % polygon.corner_count];
                surface.edges.push_back(
                    {tile_corner + Point2(corner.x, corner.z) * surface.grid.cell_m,
                     corner.neighbour == TileMesh::no_neighbour ? no_row : row_for(corner.neighbour), 0});
            }
        }
    }
    surface.first_layers.push_back(static_cast<Row>(surface.layers.size()));
    surface.first_polygons.push_back(static_cast<Row>(surface.polygons.size()));
}

/// An edge that lies on a tile's border, between two coordinates along it.
struct BorderEdge {
    Row polygon;
    Row edge;
    double low;
    double high;
};

/// A part of an edge with a polygon of another tile beyond it.
struct Opening {
    Row edge;
    double distance_m; ///< From the start of the edge.
    Point2 from;
    Point2 to;
    Row neighbour;
};

std::vector<BorderEdge> edges_on(const Surface& surface, Row tile, int axis, double border) {
    std::vector<BorderEdge> found;
    for (Row polygon = surface.first_polygons[tile]; polygon < surface.first_polygons[tile + 1]; ++polygon)
        for (const Edge& edge : surface.edges_of(polygon))
            if (edge.neighbour == no_row && edge.from[axis] == border && end_of(edge)[axis] == border) {
                const auto [low, high] = std::minmax(edge.from[1 - axis], end_of(edge)[1 - axis]);
                found.push_back({polygon, surface.row_of(edge), low, high});
            }
    return found;
}

/// `next` is the tile after `tile` along `axis`.
void find_openings(const Surface& surface, Row tile, Row next, int axis, float climb_m,
                   std::vector<Opening>& openings) {
    const double border = surface.grid.corner_of(next)[axis];
    const auto point_at = [&](double along) {
        return axis == 0 ? Point2(border, along) : Point2(along, border);
    };
    const auto open = [&](const BorderEdge& side, double low, double high, Row neighbour) {
        const Point2 start = surface.edges[side.edge].from;
        if (start[1 - axis] != side.low)
            std::swap(low, high);
        openings.push_back(
            {side.edge, std::abs(low - start[1 - axis]), point_at(low), point_at(high), neighbour});
    };
    const std::vector<BorderEdge> far_edges = edges_on(surface, next, axis, border);
    std::vector<BorderEdge> taken;
    for (const BorderEdge& near : edges_on(surface, tile, axis, border)) {
        for (const BorderEdge& far : far_edges) {
            const double low = std::max(near.low, far.low);
            const double high = std::min(near.high, far.high);
            const auto meets_at = [&](double along) {
                return std::abs(surface.height_at(near.polygon, point_at(along)) -
                                surface.height_at(far.polygon, point_at(along))) <=
                       climb_m + surface.grid.cell_m;
            };
            const auto clashes = [&](const BorderEdge& other) {
                return (other.edge == near.edge || other.edge == far.edge) && other.low < high &&
                       low < other.high;
            };
            if (low >= high || !(meets_at((low + high) / 2) || (meets_at(low) && meets_at(high))) ||
                std::any_of(taken.begin(), taken.end(), clashes))
                continue;
            taken.insert(taken.end(),
                         {{near.polygon, near.edge, low, high}, {far.polygon, far.edge, low, high}});
            open(near, low, high, far.polygon);
            open(far, low, high, near.polygon);
        }
    }
}

std::vector<Opening> openings_between_tiles(const Surface& surface, float climb_m) {
    std::vector<Opening> openings;
    const auto columns = static_cast<Row>(surface.grid.columns);
    for (Row tile = 0; tile < surface.grid.count(); ++tile) {
        if ((tile + 1) % columns != 0)
            find_openings(surface, tile, tile + 1, 0, climb_m, openings);
        if (tile + columns < surface.grid.count())
            find_openings(surface, tile, tile + columns, 1, climb_m, openings);
    }
    std::sort(openings.begin(), openings.end(), [](const Opening& a, const Opening& b) {
        return std::tie(a.edge, a.distance_m, a.neighbour) < std::tie(b.edge, b.distance_m, b.neighbour);
    });
    return openings;
}

void split_edges(Surface& surface, std::span<const Opening> openings) {
    std::vector<Edge> split;
    split.reserve(surface.edges.size() + openings.size() / 2);
    auto opening = openings.begin();
    for (Row polygon = 0; polygon < surface.polygons.size(); ++polygon) {
        const auto first = static_cast<Row>(split.size());
        const auto add = [&](Point2 from, Row neighbour) {
            split.push_back(surface.edge_from(polygon, from, neighbour));
        };
        for (const Edge& edge : surface.edges_of(polygon)) {
            Point2 reached = edge.from;
            for (; opening != openings.end() && opening->edge == surface.row_of(edge); ++opening) {
                if (opening->from != reached)
                    add(reached, no_row);
                add(opening->from, opening->neighbour);
                reached = opening->to;
            }
            if (reached != end_of(edge) || reached == edge.from)
                add(reached, edge.neighbour);
        }
        surface.polygons[polygon].first_edge = first;
        surface.polygons[polygon].edge_count = static_cast<Row>(split.size()) - first;
        split.push_back({split[first].from, no_row, split[first].height_m});
    }
    surface.edges = std::move(split);
}

std::uint64_t fingerprint_of(const TileGrid& grid, std::span<const TileMesh> tiles, float climb_m) {
    std::uint64_t hash = hash_of(std::array<double, 7>{grid.origin.x, grid.origin.y, grid.origin.z,
                                                       grid.cell_m, static_cast<double>(grid.columns),
                                                       static_cast<double>(grid.rows), climb_m});
    const auto add = [&](const auto& items) {
        hash = hash_bytes(items.data(), items.size() * sizeof items[0], hash + 1);
    };
    for (const TileMesh& tile : tiles) {
        add(tile.polygons);
        add(tile.corners);
        add(tile.triangles);
    }
    return hash;
}

} // namespace

Surface::Surface(const TileGrid& tile_grid, std::span<const TileMesh> tiles, float climb_m)
    : grid(tile_grid), first_layers{0}, first_polygons{0} {
    fingerprint = fingerprint_of(grid, tiles, climb_m);
    for (Row tile = 0; tile < tiles.size(); ++tile)
        add_tile(*this, tile, tiles[tile]);
    split_edges(*this, openings_between_tiles(*this, climb_m));
    for (Row polygon = 0; polygon < polygons.size(); ++polygon)
        boxes.push_back(box_of(polygon));
    polygon_total = polygons.size();
    find_islands();
}

PolygonId Surface::id_of(Row layer, Row place) const {
    const Row tile = layers[layer].tile;
    PolygonId id;
    id.index =
        std::uint64_t{tile} << 32 | (layer - first_layers[tile]) << 16 | (layers[layer].first_index + place);
    return id;
}

bool Surface::is_loaded(Point2 low, Point2 high) const {
    const glm::ivec2 first = grid.tile_at(low);
    const glm::ivec2 last = grid.tile_at(high);
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column)
            if (first_polygons[row * grid.columns + column] == no_row)
                return false;
    return true;
}

Box Surface::box_of(Row polygon) const {
    Box box;
    for (const Edge& edge : edges_of(polygon))
        grow(box, at_height(edge.from - from_above(grid.origin), edge.height_m));
    const Polygon& shape = polygons[polygon];
    for (Row i = 0; i < shape.triangle_count; ++i)
        for (const Vec3& corner : triangles[shape.first_triangle + i])
            grow(box, {box.low.x, corner.y, box.low.z});
    constexpr float rounding_m = 0.02F;
    return {box.low - rounding_m, box.high + rounding_m};
}

std::size_t Surface::bytes() const {
    return bytes_in(first_layers, first_polygons, layers, polygons, boxes, edges, triangles, island_areas_m2,
                    island_boxes, island_starts, island_polygons, running_areas);
}

void Surface::find_islands() {
    const auto join = [&](Layer& layer) {
        if (layer.island)
            return;
        layer.island = IslandId(island_areas_m2.size() - 1);
        for (Row i = 0; i < layer.polygon_count; ++i)
            island_polygons.push_back(layer.first_polygon + i);
    };
    island_starts.push_back(0);
    for (Layer& seed : layers) {
        if (seed.island)
            continue;
        double& area_m2 = island_areas_m2.emplace_back();
        Box& box = island_boxes.emplace_back();
        join(seed);
        for (Row next = island_starts.back(); next < island_polygons.size(); ++next) {
            const Row polygon = island_polygons[next];
            running_areas.push_back(area_m2 += area_of(polygon));
            grow(box, boxes[polygon].low);
            grow(box, boxes[polygon].high);
            for (const Edge& edge : edges_of(polygon))
                if (edge.neighbour != no_row)
                    join(layers[polygons[edge.neighbour].layer]);
        }
        island_starts.push_back(static_cast<Row>(island_polygons.size()));
    }
}

Point2 Surface::nearest_in(Row polygon, Point2 point) const {
    if (contains(polygon, point))
        return point;
    Point2 best = edges_of(polygon).front().from;
    for (const Edge& edge : edges_of(polygon)) {
        const Point2 near = nearest_on_segment(edge.from, end_of(edge), point);
        if (squared(near - point) < squared(best - point))
            best = near;
    }
    return best;
}

Point2 Surface::middle_of(Row polygon) const {
    const Point2 first = edges_of(polygon).front().from;
    Point2 sum{};
    for (const Edge& edge : edges_of(polygon))
        sum += edge.from - first;
    return first + sum / static_cast<double>(polygons[polygon].edge_count);
}

double Surface::area_of(Row polygon) const {
    double twice = 0;
    for (const Edge& edge : edges_of(polygon))
        twice += side_of(edge.from, end_of(edge), edges_of(polygon).front().from);
    return std::max(twice, 0.0) / 2;
}

float Surface::uneven_height(const Polygon& polygon, Point2 point) const {
    const Point2 local = (point - grid.corner_of(layers[polygon.layer].tile)) / grid.cell_m;
    double height = polygon.height_m;
    double deepest = -std::numeric_limits<double>::infinity();
    for (const auto& [a, b, c] : std::span(&triangles[polygon.first_triangle], polygon.triangle_count)) {
        const Point2 to_a = from_above(a) - local;
        const Point2 to_b = from_above(b) - local;
        const Point2 to_c = from_above(c) - local;
        const Point areas(cross(to_b, to_c), cross(to_c, to_a), cross(to_a, to_b));
        const double whole = areas.x + areas.y + areas.z;
        if (std::abs(whole) < 1e-3)
            continue;
        // Rounding can leave a point just outside every triangle, so take the one that it is deepest in.
        const Point weights = areas * (1 / whole);
        const double depth = std::min({weights.x, weights.y, weights.z});
        if (depth <= deepest)
            continue;
        deepest = depth;
        const Point kept = glm::max(weights, 0.0);
        height = glm::dot(kept, Point(a.y, b.y, c.y)) / (kept.x + kept.y + kept.z);
        if (depth >= 0)
            break;
    }
    return static_cast<float>(height);
}

} // namespace kith::nav
