/// Changing a map while it is in use: blocks that are carved out of it, and links that are laid over it.
#include "core/hash.hpp"
#include "space/nav/bake.hpp"
#include "space/nav/gates.hpp"
#include "space/nav/router.hpp"

namespace kith {

std::unique_ptr<NavMesh> NavMesh::share() const {
    auto mesh = std::make_unique<NavMesh>(profile_, surface_, was_cached_);
    mesh->level_fingerprint_ = level_fingerprint_;
    mesh->tiles_ = tiles_;
    mesh->stamps_ = stamps_;
    mesh->islands_ = islands_;
    return mesh;
}

std::optional<std::vector<std::uint32_t>> NavMesh::carve(const Level& level, std::span<const Block> blocks,
                                                         const Jobs& jobs) {
    std::vector<nav::Row> changed;
    if (blocks.empty() && stamps_.empty())
        return changed;
    if (!tiles_)
        return std::nullopt;
    const nav::TileGrid& grid = surface_->grid;
    std::vector<std::uint64_t> stamps(grid.count());
    for (const Block& block : blocks)
        for (const nav::Row tile : nav::tiles_under(grid, block.outline))
            stamps[tile] = hash_value(Value::of(block), stamps[tile] + 1);
    for (nav::Row tile = 0; tile < stamps.size(); ++tile)
        if (stamps[tile] != (stamps_.empty() ? 0 : stamps_[tile]))
            changed.push_back(tile);
    if (changed.empty())
        return changed;

    auto tiles = std::make_shared<std::vector<nav::TileMesh>>(*tiles_);
    if (!nav::rebake_tiles(level, blocks, profile_, grid, changed, jobs, *tiles))
        return std::nullopt;
    auto surface = std::make_shared<const nav::Surface>(grid, *tiles, nav::climb_m(profile_, grid.cell_m));
    if (surface->polygons.empty())
        return std::nullopt;
    surface_ = std::move(surface);
    tiles_ = std::move(tiles);
    stamps_ = std::move(stamps);
    islands_.clear();
    return changed;
}

std::unique_ptr<RouteMap> RouteMap::share() const {
    auto map = std::make_unique<RouteMap>(mesh_->share(), gates_, nullptr);
    map->links_ = links_;
    return map;
}

std::optional<std::vector<std::uint32_t>> RouteMap::reshape(const Level& level, std::span<const Block> blocks,
                                                            std::span<const MeshLink> links,
                                                            const Jobs& jobs) {
    std::optional<std::vector<std::uint32_t>> changed = mesh_->carve(level, blocks, jobs);
    if (!changed)
        return std::nullopt;
    if (!changed->empty())
        gates_ =
            std::make_shared<const nav::Gates>(mesh_->surface(), nav::Gates::close_cells, jobs, gates_.get());
    links_ = MeshLinks(*mesh_, links);
    mesh_->islands_ = links_.islands(*mesh_);
    ++edition_;
    return changed;
}

} // namespace kith
