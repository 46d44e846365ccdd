#include "space/nav/atlas.hpp"

#include "archive/container.hpp"
#include "core/hash.hpp"
#include "space/nav/packing.hpp"

#include <fmt/core.h>

#include <numeric>

namespace kith::nav {

namespace {

/// A change to the layout of these files, or to how gates are placed, needs a new format.
constexpr FileKind atlas_file{"KITHATLS", "atlas of regions"};
constexpr FileKind region_file{"KITHREGN", "region"};
constexpr const char* bake_again = "run 'kith bake' on the pack again";

std::string sealed(const std::string& body, const FileKind& kind) {
    return seal(column_of(Value::of(body)), kind);
}

bool take_atlas(std::string_view bytes, Atlas& atlas, GateChart& gates) {
    return take(bytes, atlas.head) && take(bytes, atlas.regions) && take(bytes, atlas.layers) &&
           take(bytes, atlas.island_areas_m2) && take(bytes, atlas.island_boxes) &&
           take(bytes, gates.posts) && take(bytes, gates.walks) && take(bytes, gates.bearings) &&
           take(bytes, gates.bearing_unit);
}

bool is_sound(const Atlas& atlas) {
    constexpr int most = 0x10000;
    const TileGrid& tiles = atlas.head.tiles;
    const auto fits = [&](const Atlas::Layer& layer) {
        return layer.tile < tiles.count() && layer.island.index < atlas.island_boxes.size();
    };
    return std::min(tiles.columns, tiles.rows) > 0 && tiles.count() <= most && atlas.head.span > 0 &&
           atlas.head.span <= most && atlas.regions.size() == atlas.grid().count() &&
           atlas.island_areas_m2.size() == atlas.island_boxes.size() &&
           std::ranges::all_of(atlas.layers, fits) &&
           std::ranges::is_sorted(atlas.layers, {}, &Atlas::Layer::tile);
}

bool is_sound(const GateChart& gates, const Atlas& atlas) {
    std::size_t walks = 0;
    std::size_t run = 0;
    Row layer = 0;
    for (const GateChart::Post& post : gates.posts) {
        if (post.layer < layer || post.layer >= atlas.layers.size() || post.twin >= gates.posts.size() ||
            post.place >= atlas.layers[post.layer].polygon_count)
            return false;
        run = std::exchange(layer, post.layer) == post.layer ? run + 1 : 1;
        walks += 2 * run - 1; // A layer has the square of its gates.
    }
    return gates.walks.size() == walks && gates.bearings.size() == gates.posts.size() &&
           gates.bearing_unit > 0;
}

} // namespace

glm::ivec2 RegionGrid::cell_of(RegionId region) const {
    const auto index = static_cast<int>(region.index);
    return {index % columns(), index / columns()};
}

Point2 RegionGrid::corner_of(RegionId region) const {
    return from_above(tiles.origin) + Point2(cell_of(region)) * size_m();
}

RegionId RegionGrid::region_of(Row tile) const {
    const auto index = static_cast<int>(tile);
    return RegionId(index / tiles.columns / span * columns() + index % tiles.columns / span);
}

std::vector<Row> RegionGrid::tiles_of(RegionId region) const {
    const glm::ivec2 first = cell_of(region) * span;
    std::vector<Row> found;
    for (int row = first.y; row < std::min(first.y + span, tiles.rows); ++row)
        for (int column = first.x; column < std::min(first.x + span, tiles.columns); ++column)
            found.push_back(static_cast<Row>(row * tiles.columns + column));
    return found;
}

std::vector<RegionId> RegionGrid::regions_over(Point2 low, Point2 high) const {
    const glm::ivec2 first = tiles.tile_at(low) / span;
    const glm::ivec2 last = tiles.tile_at(high) / span;
    std::vector<RegionId> found;
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column)
            found.emplace_back(row * columns() + column);
    return found;
}

std::unique_ptr<Surface> Atlas::surface() const {
    auto surface = std::make_unique<Surface>(head.tiles);
    surface->fingerprint = head.fingerprint;
    surface->island_areas_m2 = island_areas_m2;
    surface->island_boxes = island_boxes;
    surface->first_polygons.assign(head.tiles.count(), no_row);
    surface->layers.reserve(layers.size());
    auto layer = layers.begin();
    for (Row tile = 0; tile <= head.tiles.count(); ++tile) {
        surface->first_layers.push_back(static_cast<Row>(surface->layers.size()));
        for (Row index = 0; layer != layers.end() && layer->tile == tile; index += layer++->polygon_count) {
            surface->layers.push_back({tile, layer->island, no_row, layer->polygon_count, index});
            surface->polygon_total += layer->polygon_count;
        }
    }
    return surface;
}

std::string atlas_name(std::size_t mesh) {
    return fmt::format("mesh{}.kithatlas", mesh);
}

std::string region_name(std::size_t mesh, const RegionGrid& grid, RegionId region) {
    const glm::ivec2 cell = grid.cell_of(region);
    return fmt::format("mesh{}-{}-{}.kithregion", mesh, cell.x, cell.y);
}

std::string encode(const Atlas& atlas, const GateChart& gates) {
    std::string body;
    put(body, atlas.head);
    put(body, atlas.regions);
    put(body, atlas.layers);
    put(body, atlas.island_areas_m2);
    put(body, atlas.island_boxes);
    put(body, gates.posts);
    put(body, gates.walks);
    put(body, gates.bearings);
    put(body, gates.bearing_unit);
    return sealed(body, atlas_file);
}

std::string encode(const RegionMesh& region) {
    std::string body;
    for (const TileMesh& tile : region.tiles)
        put(body, tile);
    for (const std::vector<std::uint16_t>& steps : region.steps)
        put(body, steps);
    return sealed(body, region_file);
}

std::uint64_t checksum_of(std::string_view file) {
    return hash_bytes(file.data(), file.size());
}

std::unique_ptr<RegionFiles> RegionFiles::open(RegionSource source, std::size_t mesh, GateChart& gates,
                                               Diagnostics& diagnostics) {
    std::unique_ptr<RegionFiles> files(new RegionFiles(std::move(source), mesh));
    const auto take_body = [&atlas = files->atlas_, &gates](std::string_view /*file*/,
                                                            std::string_view body) {
        if (!take_atlas(body, atlas, gates) || !is_sound(atlas) || !is_sound(gates, atlas))
            throw malformed_file(atlas_file, "its tables do not agree");
    };
    if (!files->unseal_file(atlas_name(mesh), atlas_file, take_body, diagnostics))
        return nullptr;
    files->count_layers(gates);
    return files;
}

Where RegionFiles::where(const std::string& name) const {
    return {source_.folder.empty() ? name : source_.folder + '/' + name};
}

std::optional<RegionMesh> RegionFiles::read(RegionId region, Diagnostics& diagnostics) const {
    RegionMesh mesh;
    const auto take_body = [&](std::string_view file, std::string_view body) {
        if (checksum_of(file) != atlas_.regions[region.index].checksum)
            throw ArchiveFault("the region is from another bake than its atlas");
        if (!take_region(body, region, mesh))
            throw malformed_file(region_file, "it does not agree with its atlas");
    };
    if (!unseal_file(region_name(mesh_, atlas_.grid(), region), region_file, take_body, diagnostics))
        return std::nullopt;
    return mesh;
}

bool RegionFiles::unseal_file(const std::string& name, const FileKind& kind, const Taker& take_body,
                              Diagnostics& diagnostics) const {
    const std::optional<std::string> file = source_.read(name);
    if (!file) {
        diagnostics.error(where(name), fmt::format("the {} is missing or cannot be read", kind.noun),
                          "run 'kith bake' on the pack");
        return false;
    }
    try {
        std::string body;
        fill_from(unseal(*file, kind), body);
        take_body(*file, body);
        return true;
    } catch (const ArchiveFault& fault) {
        diagnostics.error(where(name), fault.what(), bake_again);
        return false;
    }
}

void RegionFiles::count_layers(const GateChart& gates) {
    first_layers_.resize(atlas_.head.tiles.count() + 1);
    polygon_counts_.resize(atlas_.head.tiles.count());
    for (const Atlas::Layer& layer : atlas_.layers) {
        ++first_layers_[layer.tile + 1];
        polygon_counts_[layer.tile] += layer.polygon_count;
    }
    std::partial_sum(first_layers_.begin(), first_layers_.end(), first_layers_.begin());
    gate_counts_.resize(atlas_.layers.size());
    for (const GateChart::Post& post : gates.posts)
        ++gate_counts_[post.layer];
}

bool RegionFiles::take_region(std::string_view bytes, RegionId region, RegionMesh& mesh) const {
    const auto knows_neighbour = [&](const TileMesh::Corner& corner) {
        const Row tile = corner.neighbour >> 16;
        return corner.neighbour == TileMesh::no_neighbour ||
               (tile < polygon_counts_.size() && (corner.neighbour & 0xffff) < polygon_counts_[tile]);
    };
    const std::vector<Row> tiles = atlas_.grid().tiles_of(region);
    for (const Row tile : tiles) {
        TileMesh& taken = mesh.tiles.emplace_back();
        if (!take(bytes, taken) || taken.polygons.size() != polygon_counts_[tile] ||
            !std::ranges::all_of(taken.corners, knows_neighbour))
            return false;
    }
    for (const Row tile : tiles)
        for (Row layer = first_layers_[tile]; layer < first_layers_[tile + 1]; ++layer) {
            const std::size_t polygons = atlas_.layers[layer].polygon_count;
            std::vector<std::uint16_t>& steps = mesh.steps.emplace_back();
            if (!take(bytes, steps) || steps.size() != gate_counts_[layer] * polygons ||
                std::ranges::any_of(steps, [&](std::uint16_t step) { return step >= polygons; }))
                return false;
        }
    return true;
}

} // namespace kith::nav
