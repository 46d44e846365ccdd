#include "space/nav/pager.hpp"

namespace kith::nav {

namespace {

TileMesh cut_tile(const Surface& surface, Row tile) {
    const auto name_of = [&](Row polygon) {
        const PolygonId id = surface.polygons[polygon].id;
        return tile_in(id) << 16 | index_in(id);
    };
    TileMesh mesh;
    for (Row row = surface.first_polygons[tile]; row < surface.first_polygons[tile + 1]; ++row) {
        const Polygon& polygon = surface.polygons[row];
        mesh.polygons.push_back({polygon.edge_count, polygon.triangle_count, polygon.height_m});
        for (const Edge& edge : surface.edges_of(row)) {
            const Point2 cells = (edge.from - surface.grid.corner_of(tile)) / surface.grid.cell_m;
            mesh.corners.push_back(
                {static_cast<std::int16_t>(cells.x), static_cast<std::int16_t>(cells.y),
                 edge.neighbour == no_row ? TileMesh::no_neighbour : name_of(edge.neighbour)});
        }
        const auto first = surface.triangles.begin() + polygon.first_triangle;
        mesh.triangles.insert(mesh.triangles.end(), first, first + polygon.triangle_count);
    }
    return mesh;
}

} // namespace

RegionMesh cut_region(const Gates& gates, const RegionGrid& grid, RegionId region) {
    const Surface& surface = gates.surface();
    RegionMesh mesh;
    for (const Row tile : grid.tiles_of(region)) {
        mesh.tiles.push_back(cut_tile(surface, tile));
        for (Row layer = surface.first_layers[tile]; layer < surface.first_layers[tile + 1]; ++layer)
            mesh.steps.emplace_back(gates.steps_of(layer).begin(), gates.steps_of(layer).end());
    }
    return mesh;
}

Shelf::Run Shelf::take(std::size_t count) {
    Run run{0, static_cast<Row>(count)};
    auto next = taken_.begin();
    for (; next != taken_.end() && next->first - run.first < count; ++next)
        run.first = next->first + next->count;
    if (count > 0)
        taken_.insert(next, run);
    return run;
}

void Shelf::give_back(Run run) {
    if (run.count > 0)
        taken_.erase(std::ranges::lower_bound(taken_, run.first, {}, &Run::first));
}

void Pager::load(RegionId region, std::span<const TileMesh> tiles) {
    Page page = make_room(tiles);
    const std::vector<Row> rows = grid_.tiles_of(region);
    Row first_polygon = page.polygons.first;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        seat_tile(rows[i], first_polygon);
        first_polygon += static_cast<Row>(tiles[i].polygons.size());
    }
    Cursor next{page.edges.first, page.triangles.first};
    for (std::size_t i = 0; i < rows.size(); ++i)
        fill_tile(rows[i], tiles[i], next, page.seams);
    pages_.emplace(region, std::move(page));
    sew_around(region);
}

void Pager::unload(RegionId region) {
    const auto page = pages_.find(region);
    polygons_.give_back(page->second.polygons);
    edges_.give_back(page->second.edges);
    triangles_.give_back(page->second.triangles);
    pages_.erase(page);
    for (const Row tile : grid_.tiles_of(region))
        seat_tile(tile, no_row);
    sew_around(region);
}

Pager::Page Pager::make_room(std::span<const TileMesh> tiles) {
    std::size_t polygons = 0;
    std::size_t corners = 0;
    std::size_t triangles = 0;
    for (const TileMesh& tile : tiles) {
        polygons += tile.polygons.size();
        corners += tile.corners.size();
        triangles += tile.triangles.size();
    }
    Page page{polygons_.take(polygons), edges_.take(corners + polygons), triangles_.take(triangles)};
    surface_.polygons.resize(polygons_.size());
    surface_.boxes.resize(polygons_.size());
    surface_.edges.resize(edges_.size());
    surface_.triangles.resize(triangles_.size());
    return page;
}

void Pager::seat_tile(Row tile, Row first_polygon) {
    surface_.first_polygons[tile] = first_polygon;
    for (Row row = surface_.first_layers[tile]; row < surface_.first_layers[tile + 1]; ++row) {
        Layer& layer = surface_.layers[row];
        layer.first_polygon = first_polygon == no_row ? no_row : first_polygon + layer.first_index;
    }
}

void Pager::fill_tile(Row tile, const TileMesh& mesh, Cursor& next, std::vector<Seam>& seams) {
    std::ranges::copy(mesh.triangles, surface_.triangles.begin() + next.triangle);
    const Point2 tile_corner = grid_.tiles.corner_of(tile);
    const RegionId region = grid_.region_of(tile);
    auto shape = mesh.polygons.begin();
    auto corner = mesh.corners.begin();
    for (Row layer = surface_.first_layers[tile]; layer < surface_.first_layers[tile + 1]; ++layer)
        for (Row place = 0; place < surface_.layers[layer].polygon_count; ++place, ++shape) {
            const Row row = surface_.layers[layer].first_polygon + place;
            surface_.polygons[row] = {
                next.edge, shape->corner_count,         next.triangle, shape->triangle_count, shape->height_m,
                layer,     surface_.id_of(layer, place)};
            next.triangle += shape->triangle_count;
            for (Row i = 0; i < shape->corner_count; ++i, ++corner) {
                const Row beyond = corner->neighbour >> 16;
                if (corner->neighbour != TileMesh::no_neighbour && beyond != tile &&
                    grid_.region_of(beyond) != region)
                    seams.push_back({next.edge, corner->neighbour});
                const Point2 from = tile_corner + Point2(corner->x, corner->z) * grid_.tiles.cell_m;
                surface_.edges[next.edge++] = surface_.edge_from(row, from, row_of(corner->neighbour));
            }
            surface_.edges[next.edge++] =
                surface_.edge_from(row, surface_.edges_of(row).front().from, no_row);
            surface_.boxes[row] = surface_.box_of(row);
        }
}

Row Pager::row_of(std::uint32_t neighbour) const {
    if (neighbour == TileMesh::no_neighbour)
        return no_row;
    const Row first = surface_.first_polygons[neighbour >> 16];
    return first == no_row ? no_row : first + (neighbour & 0xffff);
}

void Pager::sew_around(RegionId region) {
    const Point2 middle = grid_.corner_of(region) + grid_.size_m() / 2;
    for (const RegionId near : grid_.regions_over(middle - grid_.size_m(), middle + grid_.size_m()))
        if (const auto page = pages_.find(near); page != pages_.end())
            for (const Seam& seam : page->second.seams)
                surface_.edges[seam.edge].neighbour = row_of(seam.neighbour);
}

} // namespace kith::nav
