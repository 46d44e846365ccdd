/// Puts regions into a surface and takes them out. An edge to ground that is not loaded is a wall, so what
/// queries see depends on which regions are in, and not on the order in which they came.
#pragma once

#include "space/nav/atlas.hpp"

#include <map>

namespace kith::nav {

/// The inverse of loading, from a surface that is whole.
RegionMesh cut_region(const Gates& gates, const RegionGrid& grid, RegionId region);

/// Lends out runs of an array's rows, each time the first that is long enough.
class Shelf {
public:
    struct Run {
        Row first = 0;
        Row count = 0;
    };

    Run take(std::size_t count);
    void give_back(Run run);
    /// How long the array must be.
    std::size_t size() const { return taken_.empty() ? 0 : taken_.back().first + taken_.back().count; }

private:
    std::vector<Run> taken_; ///< In order.
};

class Pager {
public:
    Pager(Surface& surface, const RegionGrid& grid) : surface_(surface), grid_(grid) {}

    bool holds(RegionId region) const { return pages_.contains(region); }
    void load(RegionId region, std::span<const TileMesh> tiles);
    void unload(RegionId region);

private:
    /// An edge whose neighbour is in another region.
    struct Seam {
        Row edge;
        std::uint32_t neighbour; ///< As a RegionMesh names it.
    };
    struct Page {
        Shelf::Run polygons;
        Shelf::Run edges;
        Shelf::Run triangles;
        std::vector<Seam> seams;
    };
    /// The next free row of each array.
    struct Cursor {
        Row edge;
        Row triangle;
    };

    Page make_room(std::span<const TileMesh> tiles);
    void seat_tile(Row tile, Row first_polygon);
    void fill_tile(Row tile, const TileMesh& mesh, Cursor& next, std::vector<Seam>& seams);
    Row row_of(std::uint32_t neighbour) const;
    void sew_around(RegionId region);

    Surface& surface_;
    RegionGrid grid_;
    std::map<RegionId, Page> pages_;
    Shelf polygons_;
    Shelf edges_;
    Shelf triangles_;
};

} // namespace kith::nav
