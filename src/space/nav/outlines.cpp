#include "space/nav/outlines.hpp"

#include "space/nav/plane.hpp"

namespace kith::nav {

namespace {

std::size_t index_of(Cell cell) {
    return static_cast<std::size_t>(cell.y + margin_cells) * padded_cells + cell.x + margin_cells;
}

bool is_on_border(Cell corner) {
    return corner.x % tile_cells == 0 || corner.y % tile_cells == 0;
}

void clear_margin(Picture& picture) {
    for (int i = -1; i <= tile_cells; ++i)
        for (const int outside : {-1, tile_cells})
            picture[index_of({i, outside})] = picture[index_of({outside, i})] = 0;
}

/// Follows the outline that passes the low-x side of a cell, and marks each such side as traced. Cells that
/// touch only at a corner are not joined.
Loop follow(const Picture& picture, Cell start, std::vector<bool>& traced) {
    const Cell back_along_z(0, -1);
    Loop turns;
    Cell at = start;
    Cell heading = back_along_z;
    do {
        if (heading == back_along_z)
            traced[index_of(at)] = true;
        const Cell left(-heading.y, heading.x);
        const auto is_open = [&](Cell side) { return picture[index_of(at + (heading + side - 1) / 2)] != 0; };
        const Cell next = !is_open(left) ? left : is_open(-left) ? -left : heading;
        if (next != heading)
            turns.push_back(at);
        heading = next;
        at += heading;
    } while (at != start || heading != back_along_z);
    return turns;
}

/// An outline with some of its turns kept as corners.
class Smoothed {
public:
    explicit Smoothed(Loop turns) : turns_(std::move(turns)), kept_(turns_.size()) {
        std::transform(turns_.begin(), turns_.end(), kept_.begin(), is_on_border);
        if (std::none_of(turns_.begin(), turns_.end(), is_on_border)) {
            const auto [first, last] = std::minmax_element(
                turns_.begin(), turns_.end(), [](Cell a, Cell b) { return a.x + a.y < b.x + b.y; });
            kept_[first - turns_.begin()] = kept_[last - turns_.begin()] = true;
        }
        const std::size_t start = corner_after(0);
        std::size_t corner = start;
        do {
            while (split(corner, outline_error_cells)) {
            }
            corner = corner_after(corner);
        } while (corner != start);
        drop_needless_corners();
    }

    /// Calls `visit(turn, from, to)` for each side.
    template <class Visit>
    void for_sides(const Visit& visit) const {
        for (std::size_t turn = 0; turn < turns_.size(); ++turn)
            if (kept_[turn])
                visit(turn, turns_[turn], turns_[corner_after(turn)]);
    }

    /// Keeps the turn that strays farthest from the side that starts at a corner, if it strays enough.
    bool split(std::size_t corner, double error_cells) {
        const auto [turn, distance_squared] = farthest(corner, corner_after(corner));
        if (distance_squared <= error_cells * error_cells)
            return false;
        kept_[turn] = true;
        return true;
    }

private:
    std::size_t after(std::size_t turn) const { return turn + 1 == turns_.size() ? 0 : turn + 1; }

    std::size_t corner_after(std::size_t turn) const {
        do
            turn = after(turn);
        while (!kept_[turn]);
        return turn;
    }

    std::pair<std::size_t, double> farthest(std::size_t from, std::size_t to) const {
        std::pair<std::size_t, double> found{from, 0};
        for (std::size_t turn = after(from); turn != to; turn = after(turn)) {
            const Point2 at = turns_[turn];
            const double distance_squared = squared(nearest_on_segment(turns_[from], turns_[to], at) - at);
            if (distance_squared > found.second)
                found = {turn, distance_squared};
        }
        return found;
    }

    /// Splitting at the farthest turn often picks one halfway along a straight wall.
    void drop_needless_corners() {
        for (std::size_t corner = 0; corner < turns_.size(); ++corner) {
            if (!kept_[corner])
                continue;
            const std::size_t middle = corner_after(corner);
            const std::size_t last = corner_after(middle);
            if (!is_on_border(turns_[middle]) && last != corner &&
                farthest(corner, last).second <= outline_error_cells * outline_error_cells)
                kept_[middle] = false;
        }
    }

    Loop turns_;
    std::vector<std::uint8_t> kept_;
};

/// Splits the sides that smoothing has pushed into one another. False when there are none.
bool part_sides(std::vector<Smoothed>& outlines) {
    struct Side {
        Smoothed* outline;
        std::size_t corner;
        Cell from;
        Cell to;
    };
    std::vector<Side> sides;
    for (Smoothed& outline : outlines)
        outline.for_sides([&](std::size_t corner, Cell from, Cell to) {
            sides.push_back({&outline, corner, from, to});
        });
    bool changed = false;
    for (auto a = sides.begin(); a != sides.end(); ++a)
        for (auto b = sides.begin(); b != a; ++b)
            if (clash(a->from, a->to, b->from, b->to))
                for (const Side& side : {*a, *b})
                    changed = side.outline->split(side.corner, 0) || changed;
    return changed;
}

int twice_area_of(const Loop& loop) {
    int twice = 0;
    for (std::size_t i = 2; i < loop.size(); ++i)
        twice += turn_of(loop[0], loop[i - 1], loop[i]);
    return twice;
}

bool is_speck(const Loop& loop) {
    return std::abs(twice_area_of(loop)) < 2 * smallest_island_cells &&
           std::none_of(loop.begin(), loop.end(), is_on_border);
}

} // namespace

std::vector<Loop> trace_outlines(Picture picture) {
    clear_margin(picture);
    std::vector<bool> traced(picture.size());
    std::vector<Smoothed> outlines;
    for (int z = 0; z < tile_cells; ++z) {
        const std::uint8_t* const row = &picture[index_of({0, z})];
        if (std::memcmp(row, row - padded_cells, tile_cells) == 0)
            continue;
        for (int x = find_cell(row, 0, tile_cells, 1); x < tile_cells;
             x = find_cell(row, find_cell(row, x, tile_cells, 0), tile_cells, 1)) {
            if (traced[index_of({x, z})])
                continue;
            if (Loop turns = follow(picture, {x, z}, traced); !is_speck(turns))
                outlines.emplace_back(std::move(turns));
        }
    }
    while (part_sides(outlines)) {
    }

    std::vector<Loop> loops(outlines.size());
    for (std::size_t i = 0; i < loops.size(); ++i)
        outlines[i].for_sides([&](std::size_t, Cell from, Cell) { loops[i].push_back(from); });
    return loops;
}

} // namespace kith::nav
