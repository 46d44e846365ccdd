/// The tiles of a bake joined into one mesh of convex polygons, as flat arrays that queries walk.
#pragma once

#include "space/nav/navmesh.hpp"
#include "space/nav/plane.hpp"
#include "space/nav/tile.hpp"

namespace kith::nav {

/// Rows of these arrays mean nothing outside this module; PolygonId is the stable name.
using Row = std::uint32_t;
constexpr Row no_row = 0xffffffff;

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
    Row first_polygon;
    std::uint32_t polygon_count;
};

/// Relative to the grid's origin.
struct Box {
    Vec3 low{std::numeric_limits<float>::max()};
    Vec3 high{std::numeric_limits<float>::lowest()};
};

struct Surface {
    Surface(const TileGrid& tile_grid, std::span<const TileMesh> tiles, float climb_m);

    TileGrid grid;
    std::uint64_t fingerprint = 0;
    std::vector<Row> first_layers;   ///< By tile, and one more.
    std::vector<Row> first_polygons; ///< By tile, and one more.
    std::vector<Layer> layers;
    std::vector<Polygon> polygons;
    std::vector<Box> boxes; ///< By polygon.
    std::vector<Edge> edges;
    std::vector<TileTriangle> triangles;

    std::vector<double> island_areas_m2;
    std::vector<Box> island_boxes;
    std::vector<Row> island_starts;    ///< Into the next two, by island, and one more.
    std::vector<Row> island_polygons;  ///< Grouped by island.
    std::vector<double> running_areas; ///< Within the island, up to and including each of those.

    Row row_of(PolygonId id) const {
        return first_polygons[id.index >> 32] + static_cast<Row>(id.index & 0xffff);
    }
    IslandId island_of(Row polygon) const { return layers[polygons[polygon].layer].island; }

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

    double height_at(Row polygon, Point2 point) const {
        const Polygon& shape = polygons[polygon];
        return grid.origin.y + (shape.triangle_count == 0 ? shape.height_m : uneven_height(shape, point));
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
