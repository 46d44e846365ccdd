#include "space/nav/scan.hpp"

#include "space/nav/plane.hpp"

namespace kith::nav {

namespace {

double centre_of_cell(int cell) {
    return cell - margin_cells + 0.5;
}

int first_cell_after(double coordinate) {
    return floor_within(coordinate + margin_cells + 0.5, 0, padded_cells);
}

void add_run(int row, double low, double high, std::vector<Run>& runs) {
    const Run run{row, first_cell_after(low), first_cell_after(high)};
    if (run.first < run.end)
        runs.push_back(run);
}

/// Calls `visit(row, x)` where a segment crosses the middle of a row. Either way round gives the same bits,
/// so shapes that share an edge leave no crack.
template <class Visit>
void for_crossings(Point2 a, Point2 b, const Visit& visit) {
    if (a.y > b.y)
        std::swap(a, b);
    const int first = first_cell_after(a.y);
    const int end = first_cell_after(b.y);
    if (first == end)
        return;
    const double slope = (b.x - a.x) / (b.y - a.y);
    for (int row = first; row < end; ++row)
        visit(row, a.x + (centre_of_cell(row) - a.y) * slope);
}

} // namespace

void scan_inside(std::span<const Segment> outlines, std::vector<Run>& runs) {
    std::array<std::uint32_t, padded_cells + 1> ends{};
    for (const Segment& edge : outlines)
        for_crossings(edge.from, edge.to, [&](int row, double) { ++ends[row + 1]; });
    for (int row = 0; row < padded_cells; ++row)
        ends[row + 1] += ends[row];
    std::vector<double> crossings(ends.back());
    for (const Segment& edge : outlines)
        for_crossings(edge.from, edge.to, [&](int row, double x) { crossings[ends[row]++] = x; });

    std::uint32_t next = 0;
    for (int row = 0; next < crossings.size(); ++row) {
        if (ends[row] - next > 2)
            std::sort(crossings.begin() + next, crossings.begin() + ends[row]);
        for (; next < ends[row]; next += 2) {
            const auto [low, high] = std::minmax(crossings[next], crossings[next + 1]);
            add_run(row, low, high, runs);
        }
    }
}

void scan_around(const Segment& segment, double radius, std::vector<Run>& runs) {
    const auto [from, to] = segment;
    const int first = first_cell_after(std::min(from.y, to.y) - radius);
    const int end = first_cell_after(std::max(from.y, to.y) + radius);
    if (first == end || first_cell_after(std::min(from.x, to.x) - radius) ==
                            first_cell_after(std::max(from.x, to.x) + radius))
        return;

    // The shape is convex, so each row has one run: between the outermost of two sides and two round ends.
    std::array<Point2, padded_cells> extents; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::fill(extents.begin() + first, extents.begin() + end, Point2(1e30, -1e30));
    const auto widen = [&](int row, double x) {
        extents[row] = {std::min(extents[row].x, x), std::max(extents[row].y, x)};
    };
    if (const double length = glm::distance(from, to); length > 0) {
        const Point2 aside = Point2(from.y - to.y, to.x - from.x) / length * radius;
        for_crossings(from + aside, to + aside, widen);
        for_crossings(from - aside, to - aside, widen);
    }
    for (const Point2& tip : {from, to}) {
        for (int row = first_cell_after(tip.y - radius); row < first_cell_after(tip.y + radius); ++row) {
            const double rise = centre_of_cell(row) - tip.y;
            const double half = std::sqrt(std::max(0.0, radius * radius - rise * rise));
            widen(row, tip.x - half);
            widen(row, tip.x + half);
        }
    }
    for (int row = first; row < end; ++row)
        add_run(row, extents[row].x, extents[row].y, runs);
}

} // namespace kith::nav
