#include "detour_mesh.hpp"

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

namespace kith::bench {
namespace {

using Triangle = std::array<Vec3, 3>;

/// What touches one tile or its border.
struct TileInput {
    std::vector<Triangle> triangles;
    std::vector<const Block*> blocks;
};

void require(bool holds, const char* what) {
    if (!holds)
        throw std::runtime_error(std::string("the peer's navmesh cannot be built: ") + what);
}

template <class T>
auto owned(T* pointer, void (*release)(T*)) {
    return std::unique_ptr<T, void (*)(T*)>(pointer, release);
}

rcConfig configure(const AgentProfile& profile, int tile_cells) {
    rcConfig config{};
    config.cs = profile.radius_m / 2;
    config.ch = 0.1F;
    config.walkableSlopeAngle = profile.slope_degrees;
    config.walkableHeight = static_cast<int>(std::ceil(profile.height_m / config.ch));
    config.walkableClimb = static_cast<int>(std::floor(profile.step_m / config.ch));
    config.walkableRadius = 2;
    config.maxEdgeLen = 0; // Long edges are left whole, which gives Detour fewer polygons to search.
    config.maxSimplificationError = 1.3F;
    config.minRegionArea = 8 * 8;
    config.mergeRegionArea = 20 * 20;
    config.maxVertsPerPoly = DT_VERTS_PER_POLYGON;
    config.tileSize = tile_cells;
    config.borderSize = config.walkableRadius + 3;
    config.width = config.height = tile_cells + 2 * config.borderSize;
    config.detailSampleDist = config.cs * 6;
    config.detailSampleMaxError = config.ch;
    return config;
}

/// Makes solid each column whose centre is in the block.
void add_block(rcContext& context, rcHeightfield& field, const Block& block, const Point& origin) {
    const auto level_of = [&](double height_m) {
        const double cells = std::round((height_m - origin.y - field.bmin[1]) / field.ch);
        return static_cast<unsigned short>(std::clamp<double>(cells, 0, RC_SPAN_MAX_HEIGHT));
    };
    for (int z = 0; z < field.height; ++z) {
        for (int x = 0; x < field.width; ++x) {
            const Point2 centre = from_above(origin) + Point2(field.bmin[0], field.bmin[2]) +
                                  Point2(x + 0.5, z + 0.5) * double{field.cs};
            const auto holds_centre = [&](const Outline& outline) { return contains(outline, centre); };
            if (holds_centre(block.outline) &&
                std::none_of(block.holes.begin(), block.holes.end(), holds_centre))
                rcAddSpan(&context, field, x, z, level_of(block.base_m),
                          level_of(block.base_m + block.height_m), RC_NULL_AREA, 0);
        }
    }
}

void find_surface(rcContext& context, const rcConfig& config, const TileInput& input, const Point& origin,
                  rcCompactHeightfield& surface) {
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *field, config.width, config.height, config.bmin, config.bmax,
                                config.cs, config.ch),
            "no heightfield");
    for (const Triangle& triangle : input.triangles) {
        constexpr std::array corners{0, 1, 2};
        unsigned char area = RC_NULL_AREA;
        rcMarkWalkableTriangles(&context, config.walkableSlopeAngle, &triangle[0].x, 3, corners.data(), 1,
                                &area);
        rcRasterizeTriangle(&context, &triangle[0].x, &triangle[1].x, &triangle[2].x, area, *field,
                            config.walkableClimb);
    }
    for (const Block* block : input.blocks)
        add_block(context, *field, *block, origin);
    rcFilterLowHangingWalkableObstacles(&context, config.walkableClimb, *field);
    rcFilterLedgeSpans(&context, config.walkableHeight, config.walkableClimb, *field);
    rcFilterWalkableLowHeightSpans(&context, config.walkableHeight, *field);
    require(
        rcBuildCompactHeightfield(&context, config.walkableHeight, config.walkableClimb, *field, surface) &&
            rcErodeWalkableArea(&context, config.walkableRadius, surface),
        "no walkable surface");
}

dtNavMeshCreateParams describe_tile(const rcConfig& config, const rcPolyMesh& polygons,
                                    const rcPolyMeshDetail& detail) {
    dtNavMeshCreateParams tile{};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyAreas = polygons.areas;
    tile.polyFlags = polygons.flags;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    tile.walkableHeight = static_cast<float>(config.walkableHeight) * config.ch;
    tile.walkableRadius = static_cast<float>(config.walkableRadius) * config.cs;
    tile.walkableClimb = static_cast<float>(config.walkableClimb) * config.ch;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);
    tile.cs = config.cs;
    tile.ch = config.ch;
    tile.buildBvTree = true;
    return tile;
}

void add_tile(dtNavMesh& mesh, const rcConfig& config, glm::ivec2 place, const TileInput& input,
              const Point& origin) {
    rcContext context(false);
    const auto surface = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    find_surface(context, config, input, origin, *surface);
    require(
        rcBuildDistanceField(&context, *surface) &&
            rcBuildRegions(&context, *surface, config.borderSize, config.minRegionArea,
                           config.mergeRegionArea) &&
            rcBuildContours(&context, *surface, config.maxSimplificationError, config.maxEdgeLen, *contours),
        "no contours");
    if (contours->nconts == 0)
        return;
    require(rcBuildPolyMesh(&context, *contours, config.maxVertsPerPoly, *polygons) &&
                rcBuildPolyMeshDetail(&context, *polygons, *surface, config.detailSampleDist,
                                      config.detailSampleMaxError, *detail),
            "no polygons");
    if (polygons->npolys == 0)
        return;
    require(polygons->npolys <= mesh.getParams()->maxPolys, "a tile has too many polygons; use larger tiles");
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams tile = describe_tile(config, *polygons, *detail);
    tile.tileX = place.x;
    tile.tileY = place.y;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &data, &size) &&
                dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)),
            "Detour refuses a tile");
}

/// The level's geometry, sorted into tiles.
class Tiling {
public:
    Tiling(const Level& level, const Bounds& bounds, const Point& origin, const rcConfig& config)
        : low_(from_above(bounds.low)), tile_m_(config.tileSize * double{config.cs}),
          border_m_(config.borderSize * double{config.cs}),
          count_(glm::max(glm::ceil((from_above(bounds.high) - low_) / tile_m_), 1.0)),
          inputs_(count_.x * count_.y) {
        for (const auto& corners : level.triangles) {
            Outline outline;
            Triangle triangle{};
            for (std::size_t i = 0; i < 3; ++i) {
                outline.push_back(from_above(level.vertices[corners[i]]));
                triangle[i] = Vec3(level.vertices[corners[i]] - origin);
            }
            for_tiles_under(outline, [&](TileInput& input) { input.triangles.push_back(triangle); });
        }
        for (const Block& block : level.blocks)
            for_tiles_under(block.outline, [&](TileInput& input) { input.blocks.push_back(&block); });
    }

    glm::ivec2 count() const { return count_; }
    const TileInput& at(glm::ivec2 place) const { return inputs_[place.y * count_.x + place.x]; }

private:
    template <class Visit>
    void for_tiles_under(const Outline& outline, const Visit& visit) {
        glm::ivec2 first = count_;
        glm::ivec2 last(-1);
        for (const Point2& corner : outline) {
            first = glm::min(first, glm::ivec2(glm::floor((corner - border_m_ - low_) / tile_m_)));
            last = glm::max(last, glm::ivec2(glm::floor((corner + border_m_ - low_) / tile_m_)));
        }
        for (int z = std::max(first.y, 0); z <= std::min(last.y, count_.y - 1); ++z)
            for (int x = std::max(first.x, 0); x <= std::min(last.x, count_.x - 1); ++x)
                visit(inputs_[z * count_.x + x]);
    }

    Point2 low_;
    double tile_m_;
    double border_m_;
    glm::ivec2 count_;
    std::vector<TileInput> inputs_;
};

} // namespace

DetourMesh::DetourMesh(const Level& level, const AgentProfile& profile, int tile_cells) : profile_(profile) {
    const Bounds bounds = bounds_of(level);
    origin_ = (bounds.low + bounds.high) / 2.0;
    rcConfig config = configure(profile, tile_cells);
    const Tiling tiling(level, bounds, origin_, config);
    const Vec3 low = to_local(bounds.low);
    const float tile_m = static_cast<float>(tile_cells) * config.cs;
    const float border_m = static_cast<float>(config.borderSize) * config.cs;

    constexpr int reference_bits = 22; // Shared by tile and polygon.
    dtNavMeshParams layout{{low.x, low.y, low.z}, tile_m, tile_m};
    layout.maxTiles = static_cast<int>(std::bit_ceil<unsigned>(tiling.count().x * tiling.count().y));
    layout.maxPolys = (1 << reference_bits) / layout.maxTiles;
    require(dtStatusSucceed(mesh_->init(&layout)), "there are too many tiles; use larger ones");

    for (int z = 0; z < tiling.count().y; ++z) {
        for (int x = 0; x < tiling.count().x; ++x) {
            const Vec3 corner = low + Vec3(x, 0, z) * tile_m - Vec3(border_m, 1, border_m);
            Vec3 opposite = corner + (tile_m + 2 * border_m);
            opposite.y = to_local(bounds.high).y + 2 * profile.height_m;
            rcVcopy(config.bmin, &corner.x);
            rcVcopy(config.bmax, &opposite.x);
            add_tile(*mesh_, config, {x, z}, tiling.at({x, z}), origin_);
        }
    }
    constexpr int most_nodes = 65535;
    require(dtStatusSucceed(query_->init(mesh_.get(), most_nodes)), "no query");
}

DetourMesh::Spot DetourMesh::nearest(const Point& point, float reach_m) const {
    const Vec3 centre = to_local(point);
    const Vec3 reach(reach_m);
    const dtQueryFilter filter;
    Spot spot;
    query_->findNearestPoly(&centre.x, &reach.x, &filter, &spot.polygon, &spot.position.x);
    return spot;
}

double DetourMesh::length_m(const float* from, const float* to, const dtPolyRef* corridor, int count) const {
    std::vector<Vec3> corners(count + 2);
    int found = 0;
    query_->findStraightPath(from, to, corridor, count, &corners[0].x, nullptr, nullptr, &found,
                             static_cast<int>(corners.size()));
    double length = 0;
    for (int i = 1; i < found; ++i)
        length += glm::distance(corners[i - 1], corners[i]);
    return length;
}

} // namespace kith::bench
