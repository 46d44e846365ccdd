/// The bake of a tile that is one level floor with blocks on it, as most of a city is. It needs no voxels.
#include "space/nav/outlines.hpp"
#include "space/nav/plane.hpp"
#include "space/nav/scan.hpp"

namespace kith::nav {

namespace {

bool is_one_floor(std::span<const TileTriangle> triangles) {
    const float height_m = triangles.front()[0].y;
    return std::all_of(triangles.begin(), triangles.end(), [&](const TileTriangle& triangle) {
        const auto& [a, b, c] = triangle;
        return a.y == height_m && b.y == height_m && c.y == height_m &&
               side_of(from_above(a), from_above(b), from_above(c)) <= 0;
    });
}

void paint(Picture& picture, std::span<const Run> runs, std::uint8_t value) {
    for (const Run& run : runs)
        std::fill_n(&picture[run.row * padded_cells + run.first], run.end - run.first, value);
}

std::array<Segment, 3> sides_of(const TileTriangle& triangle) {
    const auto& [a, b, c] = triangle;
    return {{{from_above(a), from_above(b)}, {from_above(b), from_above(c)}, {from_above(c), from_above(a)}}};
}

/// The cells that are within a body's radius of one with no floor.
std::vector<Run> brinks_of(const Picture& picture) {
    std::vector<Run> brinks;
    for (int row = 0; row < padded_cells; ++row) {
        const std::uint8_t* const cells = &picture[row * padded_cells];
        for (int end = 0, first = 0; (first = find_cell(cells, end, padded_cells, 0)) < padded_cells;) {
            end = find_cell(cells, first, padded_cells, 1);
            for (int near = std::max(row - radius_cells, 0);
                 near <= std::min(row + radius_cells, padded_cells - 1); ++near) {
                const int reach = radius_cells - (std::abs(near - row) == radius_cells ? 1 : 0);
                brinks.push_back({near, std::max(first - reach, 0), std::min(end + reach, padded_cells)});
            }
        }
    }
    return brinks;
}

Picture picture_of_floor(std::span<const TileTriangle> triangles) {
    Picture picture(std::size_t{padded_cells} * padded_cells);
    std::vector<Run> runs;
    for (const TileTriangle& triangle : triangles)
        scan_inside(sides_of(triangle), runs);
    paint(picture, runs, 1);
    if (brinks_of(picture).empty())
        return picture;

    // A crack between two slabs is no brink.
    constexpr double crack_cells = 0.25;
    runs.clear();
    for (const TileTriangle& triangle : triangles)
        for (const Segment& side : sides_of(triangle))
            scan_around(side, crack_cells, runs);
    paint(picture, runs, 1);
    paint(picture, brinks_of(picture), 0);
    return picture;
}

} // namespace

std::optional<TileMesh> bake_flat(const TileInput& input, const AgentProfile& profile) {
    if (!is_one_floor(input.triangles))
        return std::nullopt;
    const float height_m = input.triangles.front()[0].y;
    Picture picture = picture_of_floor(input.triangles);
    for (const TileBlock& block : input.blocks)
        if (block.bars(height_m, profile))
            paint(picture, block.runs, 0);
    return cut_into_polygons(trace_outlines(std::move(picture)), height_m);
}

} // namespace kith::nav
