/// The tiles of a bake joined into one mesh of convex polygons, as flat arrays that queries walk. The
/// surface of a streamed level knows all of its layers, and holds the polygons of only some.
#pragma once

#include "space/nav/navmesh.hpp"
#include "space/nav/plane.hpp"
#include "space/nav/tile.hpp"

namespace kith::nav {

/// Rows of these arrays mean nothing outside this module; PolygonId is the stable name. The rows of polygons
/// and edges depend on the order of loading, so no result may depend on how they compare.
using Row = std::uint32_t;
constexpr Row no_row = 0xffffffff;

/// The memory that some vectors fill.
template <class... Items>
std::size_t bytes_in(const std::vector<Items>&... lists) {
    return ((lists.size() * sizeof(Items)) + ...);
}

/// Runs to the start of the next edge, with the polygon on its left. An edge has one neighbour at most:
/// those on a tile's border are split to make it so.
struct Edge {
    Point2 from;
    Row neighbour;
    float height_m; ///< Of `from`, above the grid's origin.
};

struct Polygon {
    Row first_edge;
    std::uint32_t edge_count; ///< One more entry follows them, to close the outline.
    Row first_triangle;
    std::uint32_t triangle_count;
    float height_m; ///< Above the grid's origin, for a polygon with no triangles.
    Row layer;
    PolygonId id;
};

/// Polygons that are joined within one tile: a storey, or the ground on one side of a wall.
struct Layer {
    Row tile;
    IslandId island;
    Row first_polygon; ///< no_row while it is not loaded.
    std::uint32_t polygon_count;
    std::uint32_t first_index; ///< Of its polygons, counted within the tile.

    bool is_loaded() const { return first_polygon != no_row; }
};

/// The parts of a PolygonId.
inline Row tile_in(PolygonId id) {
    return static_cast<Row>(id.index >> 32);
}
inline Row layer_in(PolygonId id) {
    return static_cast<Row>(id.index >> 16 & 0xffff);
}
inline Row index_in(PolygonId id) {
    return static_cast<Row>(id.index & 0xffff);
}

/// Relative to the grid's origin.
struct Box {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{std::numeric_limits<float>::lowest()};
};

struct Surface {
    Surface(const TileGrid& tile_grid, std::span<const TileMesh> tiles, float climb_m);
    explicit Surface(const TileGrid& tile_grid) : grid(tile_grid) {}

    TileGrid grid;
    std::uint64_t fingerprint = 0;
    std::size_t polygon_total = 0;   ///< Loaded or not.
    std::vector<Row> first_layers;   ///< By tile, and one more.
    std::vector<Row> first_polygons; ///< By tile: no_row while it is not loaded.
    std::vector<Layer> layers;
    std::vector<Polygon> polygons;
    std::vector<Box> boxes; ///< By polygon.
    std::vector<Edge> edges;
    std::vector<TileTriangle> triangles;

    std::vector<double> island_areas_m2;
    std::vector<Box> island_boxes;
    // A streamed level does without these.
    std::vector<Row> island_starts;    ///< Into the next two, by island, and one more.
    std::vector<Row> island_polygons;  ///< Grouped by island.
    std::vector<double> running_areas; ///< Within the island, up to and including each of those.

    /// no_row while it is not loaded.
    Row row_of(PolygonId id) const {
        const Row first = first_polygons[tile_in(id)];
        return first == no_row ? no_row : first + index_in(id);
    }
    Row layer_of(PolygonId id) const { return first_layers[tile_in(id)] + layer_in(id); }
    /// Of a polygon that is counted within its layer.
    PolygonId id_of(Row layer, Row place) const;
    /// Whether every tile that a rectangle touches is.
    bool is_loaded(Point2 low, Point2 high) const;

    std::span<const Edge> edges_of(Row polygon) const {
        return {&edges[polygons[polygon].first_edge], polygons[polygon].edge_count};
    }
    /// `to` must be a neighbour of `from`.
    const Edge& edge_between(Row from, Row to) const {
        const Edge* edge = edges_of(from).data();
        while (edge->neighbour != to)
            ++edge;
        return *edge;
    }
    Row row_of(const Edge& edge) const { return static_cast<Row>(&edge - edges.data()); }

    bool contains(Row polygon, Point2 point) const;
    Point2 nearest_in(Row polygon, Point2 point) const;
    Point2 middle_of(Row polygon) const;
    double area_of(Row polygon) const;
    Box box_of(Row polygon) const;
    std::size_t bytes() const;

    double height_at(Row polygon, Point2 point) const {
        const Polygon& shape = polygons[polygon];
        return grid.origin.y + (shape.triangle_count == 0 ? shape.height_m : uneven_height(shape, point));
    }
    Edge edge_from(Row polygon, Point2 from, Row neighbour) const {
        return {from, neighbour, static_cast<float>(height_at(polygon, from) - grid.origin.y)};
    }
    NavPoint point_in(Row polygon, Point2 point) const {
        return {at_height(point, height_at(polygon, point)), polygons[polygon].id};
    }

private:
    float uneven_height(const Polygon& polygon, Point2 point) const;
    void find_islands();
};

inline const Point2& end_of(const Edge& edge) {
    return (&edge + 1)->from;
}

inline bool Surface::contains(Row polygon, Point2 point) const {
    double least = 0;
    double twice_area = 0;
    for (const Edge& edge : edges_of(polygon)) {
        const double side = side_of(edge.from, end_of(edge), point);
        least = std::min(least, side);
        twice_area += side;
    }
    return least > -1e-9 && twice_area > 1e-6;
}

} // namespace kith::nav
