/// The bake of one tile through Recast's voxels.
#include "space/nav/plane.hpp"
#include "space/nav/tile.hpp"

#include <Recast.h>

#include <memory>

namespace kith::nav {

namespace {

constexpr int most_corners = 12;
/// Ground is cut into squares of this many cells. Few triangles then describe the lie of each polygon, and
/// Recast's merging of polygons, whose cost is cubic in the size of a region, stays quick.
constexpr int square_cells = 64;

glm::ivec2 square_of(glm::ivec2 cell) {
    return (cell - margin_cells) / square_cells;
}

glm::ivec2 step_of(int direction) {
    return {rcGetDirOffsetX(direction), rcGetDirOffsetY(direction)};
}

double rise_per_run(const AgentProfile& profile) {
    const double slope = profile.slope_degrees * pi / 180;
    return sine(slope) / cosine(slope);
}

/// Recast links only so many floors above one another.
bool fits_recast(const rcHeightfield& solid) {
    return std::all_of(solid.spans, solid.spans + solid.width * solid.height, [](const rcSpan* span) {
        int floors = 0;
        for (; span != nullptr; span = span->next)
            floors += span->area != RC_NULL_AREA;
        return floors < RC_NOT_CONNECTED;
    });
}

/// The lowest and highest that the triangles are within the tile, or a little more.
std::pair<float, float> height_range(const TileInput& input) {
    double lowest = 1e30;
    double highest = -1e30;
    for (const auto& [a, b, c] : input.triangles) {
        double low = std::min({a.y, b.y, c.y});
        double high = std::max({a.y, b.y, c.y});
        const Point normal = glm::cross(Point(b - a), Point(c - a));
        if (normal.y != 0) {
            const Point2 gradient = from_above(normal) / -normal.y;
            const double middle = a.y + glm::dot(gradient, Point2(tile_cells / 2.0) - from_above(a));
            const double spread = (std::abs(gradient.x) + std::abs(gradient.y)) * padded_cells / 2;
            const double top = high;
            high = std::clamp(middle + spread, low, top);
            low = std::clamp(middle - spread, low, top);
        }
        lowest = std::min(lowest, low);
        highest = std::max(highest, high);
    }
    return {static_cast<float>(lowest), static_cast<float>(highest)};
}

/// Recast works here in units of one cell, on all three axes, from the bottom of the tile.
class VoxelBake {
public:
    VoxelBake(const TileInput& input, const AgentProfile& profile, double cell_m)
        : input_(input), profile_(profile), cell_m_(static_cast<float>(cell_m)) {
        const auto [lowest, highest] = height_range(input);
        layer_m_ =
            std::max({cell_m_ / 4, profile.height_m / 200, (highest - lowest) / (RC_SPAN_MAX_HEIGHT - 8)});
        bottom_m_ = lowest - 1.5F * layer_m_;
        headroom_ = std::max(3, static_cast<int>(std::ceil(profile.height_m / layer_m_)) - 1);
        climb_ = static_cast<int>(std::ceil(climb_m(profile, cell_m) / layer_m_));
    }

    std::optional<TileMesh> run() {
        if (!find_ground())
            return std::nullopt;
        cut_out_blocks();
        if (!find_regions() || !cut_into_squares() || !find_polygons())
            return std::nullopt;
        TileMesh mesh;
        for (int polygon = 0; polygon < polygons_.npolys; ++polygon)
            add_polygon(polygon, mesh);
        return mesh;
    }

private:
    /// A surface lies somewhere within the layer under the top of its span.
    float height_m(float layers) const { return bottom_m_ + (layers - 0.5F) * layer_m_; }

    bool rasterise(rcHeightfield& solid) {
        const double steepest = rise_per_run(profile_) + 1e-4;
        for (TileTriangle corners : input_.triangles) {
            for (Vec3& corner : corners)
                corner.y = (corner.y - bottom_m_) / cell_m_;
            const Point normal = glm::cross(Point(corners[1] - corners[0]), Point(corners[2] - corners[0]));
            const bool gentle = normal.y > 0 && glm::length(from_above(normal)) <= normal.y * steepest;
            if (!rcRasterizeTriangle(&context_, &corners[0].x, &corners[1].x, &corners[2].x,
                                     gentle ? RC_WALKABLE_AREA : RC_NULL_AREA, solid, climb_))
                return false;
        }
        return true;
    }

    bool find_ground() {
        const float layer = layer_m_ / cell_m_;
        const Vec3 low(-margin_cells, 0, -margin_cells);
        const Vec3 high(tile_cells + margin_cells, layer * RC_SPAN_MAX_HEIGHT, tile_cells + margin_cells);
        rcHeightfield solid;
        if (!rcCreateHeightfield(&context_, solid, padded_cells, padded_cells, &low.x, &high.x, 1, layer) ||
            !rasterise(solid))
            return false;
        // Recast's ledge filter is left out: erosion keeps bodies from ledges, and it rejects steep stairs.
        rcFilterLowHangingWalkableObstacles(&context_, climb_, solid);
        rcFilterWalkableLowHeightSpans(&context_, headroom_, solid);
        return fits_recast(solid) &&
               rcBuildCompactHeightfield(&context_, headroom_, climb_, solid, ground_) &&
               rcErodeWalkableArea(&context_, radius_cells, ground_);
    }

    template <class Visit>
    void for_spans(const Run& run, const Visit& visit) const {
        for (int column = run.first; column < run.end; ++column) {
            const rcCompactCell cell = ground_.cells[run.row * padded_cells + column];
            for (int span = cell.index; span < cell.index + cell.count; ++span)
                if (ground_.areas[span] != RC_NULL_AREA)
                    visit(column, span);
        }
    }

    void cut_out_blocks() {
        for (const TileBlock& block : input_.blocks)
            for (const Run& run : block.runs)
                for_spans(run, [&](int, int span) {
                    if (block.bars(height_m(ground_.spans[span].y), profile_))
                        ground_.areas[span] = RC_NULL_AREA;
                });
    }

    /// The span that one steps to in a direction, or -1.
    int beside(glm::ivec2 cell, int span, int direction) const {
        const int link = rcGetCon(ground_.spans[span], direction);
        const glm::ivec2 next = cell + step_of(direction);
        return link == RC_NOT_CONNECTED
                   ? -1
                   : static_cast<int>(ground_.cells[next.y * padded_cells + next.x].index) + link;
    }

    bool find_regions() {
        int most_runs = 0;
        for (int row = 0; row < padded_cells; ++row) {
            int runs = 0;
            for_spans({row, 0, padded_cells}, [&](int column, int span) {
                const int before = beside({column, row}, span, 0);
                runs += before < 0 || ground_.areas[before] == RC_NULL_AREA;
            });
            most_runs = std::max(most_runs, runs);
        }
        // The quick partition overruns its buffer when a row, over all storeys, has more runs than cells.
        if (most_runs < tile_cells / 2)
            return rcBuildLayerRegions(&context_, ground_, margin_cells, smallest_island_cells);
        return rcBuildDistanceField(&context_, ground_) &&
               rcBuildRegions(&context_, ground_, margin_cells, smallest_island_cells, 400);
    }

    /// Numbers the regions afresh, one for each piece within a square. Squares differ in area as on a
    /// chessboard, or Recast would merge their polygons along the tile's border.
    bool cut_into_squares() {
        std::vector<bool> done(static_cast<std::size_t>(ground_.spanCount));
        std::vector<std::pair<glm::ivec2, int>> open;
        int regions = 0;
        for (int row = margin_cells; row < margin_cells + tile_cells; ++row) {
            for_spans({row, margin_cells, margin_cells + tile_cells}, [&](int column, int seed) {
                const unsigned short region = ground_.spans[seed].reg;
                if (done[seed] || region == 0)
                    return;
                const glm::ivec2 square = square_of({column, row});
                const auto take = [&](glm::ivec2 cell, int span) {
                    if (span < 0 || done[span] || ground_.spans[span].reg != region ||
                        square_of(cell) != square)
                        return;
                    done[span] = true;
                    ground_.spans[span].reg = static_cast<unsigned short>(regions);
                    ground_.areas[span] = static_cast<unsigned char>(1 + (square.x + square.y) % 2);
                    open.emplace_back(cell, span);
                };
                ++regions;
                for (take({column, row}, seed); !open.empty();) {
                    const auto [cell, span] = open.back();
                    open.pop_back();
                    for (int direction = 0; direction < 4; ++direction)
                        take(cell + step_of(direction), beside(cell, span, direction));
                }
            });
        }
        ground_.maxRegions = static_cast<unsigned short>(regions);
        return regions < RC_BORDER_REG;
    }

    bool find_polygons() {
        constexpr float sample_cells = 6;
        rcContourSet outlines;
        return rcBuildContours(&context_, ground_, outline_error_cells, 0, outlines) &&
               (outlines.nconts == 0 ||
                (rcBuildPolyMesh(&context_, outlines, most_corners, polygons_) && polygons_.npolys < 0x8000 &&
                 rcBuildPolyMeshDetail(&context_, polygons_, ground_, sample_cells, 2 * ground_.ch, *lie_)));
    }

    /// Recast winds the other way.
    void add_polygon(int polygon, TileMesh& mesh) const {
        const unsigned short* corners = polygons_.polys + polygon * 2 * most_corners;
        const auto count =
            static_cast<int>(std::find(corners, corners + most_corners, RC_MESH_NULL_IDX) - corners);
        for (int i = count - 1; i >= 0; --i) {
            const unsigned short* at = polygons_.verts + corners[i] * 3;
            const unsigned short beyond = corners[most_corners + (i + count - 1) % count];
            mesh.corners.push_back({static_cast<std::int16_t>(at[0]), static_cast<std::int16_t>(at[2]),
                                    beyond >= 0x8000 ? TileMesh::no_neighbour : beyond});
        }
        mesh.polygons.push_back(
            {static_cast<std::uint32_t>(count), 0, height_m(polygons_.verts[corners[0] * 3 + 1])});
        add_lie(lie_->meshes + polygon * 4, mesh);
    }

    void add_lie(const unsigned* part, TileMesh& mesh) const {
        const std::size_t first = mesh.triangles.size();
        bool level = true;
        for (unsigned i = 0; i < part[3]; ++i) {
            TileTriangle& triangle = mesh.triangles.emplace_back();
            for (unsigned corner = 0; corner < 3; ++corner) {
                const float* at = lie_->verts + (part[0] + lie_->tris[(part[2] + i) * 4 + corner]) * 3;
                // Recast lifts these by a layer.
                triangle[corner] = {at[0], height_m(std::round(at[1] / ground_.ch) - 1), at[2]};
                level = level && triangle[corner].y == mesh.polygons.back().height_m;
            }
        }
        if (level)
            mesh.triangles.resize(first);
        else
            mesh.polygons.back().triangle_count = part[3];
    }

    const TileInput& input_;
    const AgentProfile& profile_;
    float cell_m_;
    float layer_m_;
    float bottom_m_;
    int headroom_; ///< In layers.
    int climb_;    ///< In layers.

    rcContext context_{false};
    rcCompactHeightfield ground_;
    rcPolyMesh polygons_;
    std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail*)> lie_{rcAllocPolyMeshDetail(),
                                                                        rcFreePolyMeshDetail};
};

} // namespace

float climb_m(const AgentProfile& profile, double cell_m) {
    return std::max(profile.step_m, static_cast<float>(cell_m * rise_per_run(profile)));
}

std::optional<TileMesh> bake_voxels(const TileInput& input, const AgentProfile& profile, double cell_m) {
    return VoxelBake(input, profile, cell_m).run();
}

} // namespace kith::nav
