#include "space/nav/regions.hpp"

#include "core/hash.hpp"
#include "space/nav/cache.hpp"
#include "space/nav/visitor.hpp"
#include "space/nav/waymarks.hpp"

#include <glm/common.hpp>

namespace kith {

using namespace nav;

namespace {

int span_of(const RegionRecipe& recipe, const TileGrid& tiles) {
    return floor_within(recipe.size_m / tiles.tile_m() + 0.5, 1, std::max(tiles.columns, tiles.rows));
}

/// A world's sites are not known yet, so points at random stand for them.
TravelGraph::Calibration calibrate(const RouteMap& map, const Jobs& jobs) {
    const std::span<const double> areas = map.mesh().island_areas_m2();
    const IslandId largest(std::max_element(areas.begin(), areas.end()) - areas.begin());
    std::vector<NavPoint> sites(std::clamp<std::size_t>(4 * map.mesh().surface().grid.count(), 500, 10000));
    for (std::size_t i = 0; i < sites.size(); ++i)
        sites[i] = map.mesh().random_point(largest, i);
    return TravelGraph(map, sites, jobs).calibration();
}

Atlas survey(const Surface& surface) {
    Atlas atlas{.head = {.fingerprint = surface.fingerprint, .tiles = surface.grid},
                .island_areas_m2 = surface.island_areas_m2,
                .island_boxes = surface.island_boxes};
    for (const Layer& layer : surface.layers) {
        double area_m2 = 0;
        for (Row place = 0; place < layer.polygon_count; ++place)
            area_m2 += surface.area_of(layer.first_polygon + place);
        atlas.layers.push_back({layer.tile, layer.island, layer.polygon_count, static_cast<float>(area_m2)});
    }
    return atlas;
}

/// A few faults say as much as a thousand.
bool check_files(const RegionFiles& files, Diagnostics& diagnostics) {
    constexpr int most_faults = 5;
    int faults = 0;
    for (RegionId region(0); region.index < files.atlas().regions.size() && faults < most_faults;
         ++region.index)
        faults += files.read(region, diagnostics) ? 0 : 1;
    return faults == 0;
}

bool check_recipe(const RegionFiles& files, const RegionRecipe& recipe, Diagnostics& diagnostics) {
    const Atlas::Head& head = files.atlas().head;
    const Where where = files.where(atlas_name(recipe.mesh));
    if (head.bake_key != bake_key(recipe.level, recipe.profile))
        diagnostics.error(
            where, "the regions were baked from another level, or for another size of body",
            "run 'kith bake' on the pack again, with this seed and population if the level is generated");
    else if (head.span != span_of(recipe, head.tiles))
        diagnostics.error(where, "the regions were baked at another size",
                          "run 'kith bake' on the pack again");
    else
        return true;
    return false;
}

} // namespace

bool bake_regions(const RegionRecipe& recipe, const BakeOptions& options, const RegionWriter& write,
                  const Jobs& jobs, Diagnostics& diagnostics) {
    std::unique_ptr<NavMesh> mesh = NavMesh::bake(recipe.level, recipe.profile, options, jobs, diagnostics);
    if (!mesh)
        return false;
    const Surface& surface = mesh->surface();
    const RouteMap map(std::move(mesh), std::make_unique<Gates>(surface, Gates::sparse_cells, jobs), nullptr);

    Atlas atlas = survey(surface);
    atlas.head.bake_key = bake_key(recipe.level, recipe.profile);
    atlas.head.span = span_of(recipe, surface.grid);
    atlas.head.calibration = calibrate(map, jobs);
    const RegionGrid grid = atlas.grid();
    for (RegionId region(0); region.index < grid.count(); ++region.index) {
        const RegionMesh cut = cut_region(map.gates(), grid, region);
        const std::string file = encode(cut);
        Atlas::Region& entry = atlas.regions.emplace_back(Atlas::Region{checksum_of(file)});
        for (const TileMesh& tile : cut.tiles)
            entry.polygon_count += tile.polygons.size();
        if (!write(region_name(recipe.mesh, grid, region), file))
            return false;
    }
    return write(atlas_name(recipe.mesh), encode(atlas, map.gates().chart()));
}

std::unique_ptr<RouteMap> open_regions(const RegionRecipe& recipe, RegionSource source,
                                       Diagnostics& diagnostics) {
    GateChart chart;
    const std::shared_ptr<const RegionFiles> files =
        RegionFiles::open(std::move(source), recipe.mesh, chart, diagnostics);
    if (!files || !check_recipe(*files, recipe, diagnostics) || !check_files(*files, diagnostics))
        return nullptr;
    std::unique_ptr<Surface> surface = files->atlas().surface();
    auto gates = std::make_unique<Gates>(*surface, std::move(chart));
    auto visitor = std::make_unique<Visitor>(files);
    auto regions = std::make_unique<Regions>(files, *surface, *gates, *visitor);
    return std::make_unique<RouteMap>(
        std::make_unique<NavMesh>(recipe.profile, std::move(surface), std::move(visitor)), std::move(gates),
        std::move(regions));
}

Regions::Regions(std::shared_ptr<const RegionFiles> files, Surface& surface, Gates& gates, Visitor& visitor)
    : files_(std::move(files)), surface_(surface), gates_(gates), visitor_(visitor),
      pager_(std::make_unique<Pager>(surface, files_->atlas().grid())),
      waymarks_(std::make_unique<Waymarks>(gates)), coarse_bytes_(bytes()) {}

Regions::~Regions() = default;

std::size_t Regions::count() const {
    return files_->atlas().regions.size();
}

double Regions::size_m() const {
    return files_->atlas().grid().size_m();
}

Point Regions::middle_of(RegionId region) const {
    return at_height(files_->atlas().grid().corner_of(region) + size_m() / 2, surface_.grid.origin.y);
}

double Regions::distance_m(RegionId region, Point point) const {
    return glm::length(glm::max(glm::abs(from_above(point - middle_of(region))) - size_m() / 2, 0.0));
}

std::vector<RegionId> Regions::within(Point point, double reach_m) const {
    std::vector<RegionId> found =
        files_->atlas().grid().regions_over(from_above(point) - reach_m, from_above(point) + reach_m);
    std::erase_if(found, [&](RegionId region) { return distance_m(region, point) > reach_m; });
    return found;
}

std::size_t Regions::polygons_in(RegionId region) const {
    return files_->atlas().regions[region.index].polygon_count;
}

std::uint64_t Regions::fingerprint() const {
    return hash_of(files_->atlas().head.span, surface_.fingerprint);
}

bool Regions::load(RegionId region, Diagnostics& diagnostics) {
    std::optional<RegionMesh> mesh = files_->read(region, diagnostics);
    if (!mesh)
        return false;
    pager_->load(region, mesh->tiles);
    auto steps = mesh->steps.begin();
    for (const Row tile : files_->atlas().grid().tiles_of(region))
        for (Row layer = surface_.first_layers[tile]; layer < surface_.first_layers[tile + 1]; ++layer)
            gates_.page(layer, std::move(*steps++));
    ++edition_;
    return true;
}

void Regions::unload(RegionId region) {
    pager_->unload(region);
    for (const Row tile : files_->atlas().grid().tiles_of(region))
        for (Row layer = surface_.first_layers[tile]; layer < surface_.first_layers[tile + 1]; ++layer)
            gates_.page(layer, {});
    ++edition_;
}

void Regions::set_sites(std::span<const NavPoint> sites) {
    coarse_bytes_ -= waymarks_->bytes();
    waymarks_->set_sites(sites);
    coarse_bytes_ += waymarks_->bytes();
}

Diagnostics Regions::take_faults() {
    return visitor_.take_faults();
}

std::size_t Regions::loaded_bytes() const {
    return bytes() - coarse_bytes_;
}

std::size_t Regions::bytes() const {
    const Atlas& atlas = files_->atlas();
    return bytes_in(atlas.regions, atlas.layers) + surface_.bytes() + gates_.bytes() + visitor_.bytes() +
           waymarks_->bytes();
}

} // namespace kith
