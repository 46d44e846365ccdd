/// What a streamed level keeps of all its ground: its layers, the gates between them, and a checksum of each
/// region's file. Also the format of those files.
#pragma once

#include "space/nav/gates.hpp"
#include "space/nav/regions.hpp"
#include "space/nav/travel.hpp"

namespace kith {
struct FileKind;
}

namespace kith::nav {

/// Regions are squares of whole tiles, numbered row by row.
struct RegionGrid {
    TileGrid tiles;
    int span = 1; ///< Tiles along a region's side.

    double size_m() const { return span * tiles.tile_m(); }
    int columns() const { return (tiles.columns + span - 1) / span; }
    int rows() const { return (tiles.rows + span - 1) / span; }
    std::size_t count() const {
        return static_cast<std::size_t>(columns()) * static_cast<std::size_t>(rows());
    }

    /// The column and row of a region.
    glm::ivec2 cell_of(RegionId region) const;
    Point2 corner_of(RegionId region) const;
    RegionId region_of(Row tile) const;
    /// Both are in order.
    std::vector<Row> tiles_of(RegionId region) const;
    std::vector<RegionId> regions_over(Point2 low, Point2 high) const;
};

/// A region's part of the joined mesh. Edges are already split, polygons stand layer by layer, and a corner's
/// `neighbour` is its tile times 65,536 plus its index in that tile.
struct RegionMesh {
    std::vector<TileMesh> tiles;
    std::vector<std::vector<std::uint16_t>> steps; ///< Of the gates, by layer.
};

struct Atlas {
    struct Head {
        std::uint64_t bake_key = 0;
        std::uint64_t fingerprint = 0;
        TileGrid tiles;
        std::int64_t span = 1;
        TravelGraph::Calibration calibration{};
    };
    struct Region {
        std::uint64_t checksum = 0;
        std::uint64_t polygon_count = 0;
    };
    struct Layer {
        Row tile = 0;
        IslandId island;
        std::uint32_t polygon_count = 0;
        float area_m2 = 0;
    };

    Head head;
    std::vector<Region> regions;
    std::vector<Layer> layers; ///< In order of tile.
    std::vector<double> island_areas_m2;
    std::vector<Box> island_boxes;

    RegionGrid grid() const { return {head.tiles, static_cast<int>(head.span)}; }
    /// With nothing loaded.
    std::unique_ptr<Surface> surface() const;
};

/// `mesh` tells apart the files of a level's meshes.
std::string atlas_name(std::size_t mesh);
std::string region_name(std::size_t mesh, const RegionGrid& grid, RegionId region);

std::string encode(const Atlas& atlas, const GateChart& gates);
std::string encode(const RegionMesh& region);
/// Of a file that `encode` made.
std::uint64_t checksum_of(std::string_view file);

/// The files of one mesh. Each fault is reported at the file that has it.
class RegionFiles {
public:
    /// Nothing after an error.
    static std::unique_ptr<RegionFiles> open(RegionSource source, std::size_t mesh, GateChart& gates,
                                             Diagnostics& diagnostics);

    const Atlas& atlas() const { return atlas_; }
    Where where(const std::string& name) const;

    std::optional<RegionMesh> read(RegionId region, Diagnostics& diagnostics) const;

private:
    RegionFiles(RegionSource source, std::size_t mesh) : source_(std::move(source)), mesh_(mesh) {}

    /// It throws ArchiveFault at a file that it will not have.
    using Taker = std::function<void(std::string_view file, std::string_view body)>;

    bool unseal_file(const std::string& name, const FileKind& kind, const Taker& take_body,
                     Diagnostics& diagnostics) const;
    void count_layers(const GateChart& gates);
    bool take_region(std::string_view bytes, RegionId region, RegionMesh& mesh) const;

    RegionSource source_;
    std::size_t mesh_;
    Atlas atlas_;
    std::vector<Row> first_layers_;   ///< By tile, and one more.
    std::vector<Row> polygon_counts_; ///< By tile.
    std::vector<Row> gate_counts_;    ///< By layer.
};

} // namespace kith::nav
