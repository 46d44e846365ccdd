#include "import/cell_grid.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace kith::importing {

namespace {

constexpr std::array<Cell, 4> sides{Cell(0, 1), Cell(1, 0), Cell(-1, 0), Cell(0, -1)};
constexpr std::uint32_t unnumbered = UINT32_MAX;

} // namespace

CellGrid::CellGrid(Cell corner, Cell size, double cell_m)
    : corner_(corner), size_(size), cell_m_(cell_m), islands_(size.x * size.y, unnumbered),
      marks_(islands_.size()) {}

bool CellGrid::holds(Cell cell) const {
    cell -= corner_;
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
}

std::size_t CellGrid::index_of(Cell cell) const {
    return (cell.y - corner_.y) * size_.x + cell.x - corner_.x;
}

Cell CellGrid::cell_at(Point2 point) const {
    return glm::floor(point / cell_m_);
}

Cells CellGrid::cells_in(const Region& region) const {
    std::map<int, std::vector<double>> crossings; // By row, in cells.
    const auto first_centre_from = [](double cells, int low, int count) {
        return std::clamp(static_cast<int>(std::ceil(cells - 0.5)), low, low + count);
    };
    for (const Outline& ring : region) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point2 a = ring[i] / cell_m_;
            const Point2 b = ring[(i + 1) % ring.size()] / cell_m_;
            const int end = first_centre_from(std::max(a.y, b.y), corner_.y, size_.y);
            for (int row = first_centre_from(std::min(a.y, b.y), corner_.y, size_.y); row < end; ++row)
                crossings[row].push_back(a.x + (row + 0.5 - a.y) / (b.y - a.y) * (b.x - a.x));
        }
    }
    Cells cells;
    for (auto& [row, xs] : crossings) {
        std::sort(xs.begin(), xs.end());
        for (std::size_t i = 1; i < xs.size(); i += 2)
            for (int column = first_centre_from(xs[i - 1], corner_.x, size_.x);
                 column < first_centre_from(xs[i], corner_.x, size_.x); ++column)
                cells.emplace_back(column, row);
    }
    return cells;
}

Region CellGrid::runs_of(Cells cells) const {
    std::sort(cells.begin(), cells.end(),
              [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
    Region runs;
    for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
        while (last + 1 < cells.size() && cells[last + 1] == cells[last] + Cell(1, 0))
            ++last;
        runs.push_back(rectangle(Point2(cells[first]) * cell_m_, Point2(cells[last] + 1) * cell_m_));
    }
    return runs;
}

template <class Claim>
Cells CellGrid::flood(Cell start, const Claim& claim) const {
    Cells patch;
    if (claim(index_of(start)))
        patch.push_back(start);
    for (std::size_t i = 0; i < patch.size(); ++i)
        for (const Cell side : sides)
            if (const Cell next = patch[i] + side; holds(next) && claim(index_of(next)))
                patch.push_back(next);
    return patch;
}

std::vector<Cells> CellGrid::split_into_patches(const Cells& cells) {
    mark(cells, true);
    const auto unmark = [&](std::size_t i) {
        const bool was_marked = marks_[i];
        marks_[i] = false;
        return was_marked;
    };
    std::vector<Cells> patches;
    for (const Cell cell : cells)
        if (marks_[index_of(cell)])
            patches.push_back(flood(cell, unmark));
    return patches;
}

Cells CellGrid::beside(const Cells& cells) {
    mark(cells, true);
    Cells around;
    for (const Cell cell : cells) {
        for (const Cell side : sides) {
            if (holds(cell + side) && !marks_[index_of(cell + side)]) {
                marks_[index_of(cell + side)] = true;
                around.push_back(cell + side);
            }
        }
    }
    mark(cells, false);
    mark(around, false);
    return around;
}

void CellGrid::move_to_front(Cells& cells, const Cells& favoured) {
    mark(favoured, true);
    std::stable_partition(cells.begin(), cells.end(),
                          [&](Cell cell) -> bool { return marks_[index_of(cell)]; });
    mark(favoured, false);
}

void CellGrid::mark(const Cells& cells, bool marked) {
    for (const Cell cell : cells)
        marks_[index_of(cell)] = marked;
}

void CellGrid::block(Cell cell) {
    islands_[index_of(cell)] = blocked;
}

void CellGrid::find_islands(const std::vector<const Cells*>& places) {
    ranks_.assign(1, {});
    const auto number = [&](std::size_t i) {
        const bool is_new = islands_[i] == unnumbered;
        if (is_new)
            islands_[i] = static_cast<std::uint32_t>(ranks_.size());
        return is_new;
    };
    for (int i = 0; i < static_cast<int>(islands_.size()); ++i)
        if (islands_[i] == unnumbered)
            ranks_.emplace_back(0, flood(corner_ + Cell(i % size_.x, i / size_.x), number).size());
    for (const Cells* cells : places) {
        std::set<std::uint32_t> touched;
        for (const Cell cell : *cells)
            touched.insert(islands_[index_of(cell)]);
        touched.erase(blocked);
        for (const std::uint32_t island : touched)
            ++ranks_[island].first;
    }
}

Cells CellGrid::best_free(Cells cells, Point2 point) const {
    std::uint32_t best = blocked;
    for (const Cell cell : cells)
        if (ranks_[islands_[index_of(cell)]] > ranks_[best])
            best = islands_[index_of(cell)];
    std::erase_if(cells, [&](Cell cell) { return best == blocked || islands_[index_of(cell)] != best; });
    std::stable_sort(cells.begin(), cells.end(), [&](Cell a, Cell b) {
        return glm::distance(centre_of(a), point) < glm::distance(centre_of(b), point);
    });
    return cells;
}

} // namespace kith::importing
