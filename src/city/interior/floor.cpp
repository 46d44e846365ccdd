#include "city/interior/floor.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::interior {

Floor::Floor(const Style& style, const Room& room)
    : radius_m_(style.spec->passage_m / 2), cell_m_(radius_m_ / 2), axis_(room.axis) {
    constexpr double most_cells = 1 << 18;
    const Span along = extent_of(room.shape, axis_);
    const Span across = extent_of(room.shape, left_of(axis_));
    cell_m_ = std::max(cell_m_, std::sqrt(along.length() * across.length() / most_cells));
    // A step between two cells must not pass through anything.
    radius_m_ = std::max(radius_m_, cell_m_);
    origin_ = axis_ * (along.low - cell_m_) + left_of(axis_) * (across.low - cell_m_);
    columns_ = static_cast<std::uint32_t>(along.length() / cell_m_) + 3;
    rows_ = static_cast<std::uint32_t>(across.length() / cell_m_) + 3;
    blockers_.assign(std::size_t{columns_} * rows_, 1);
    towards_start_.assign(blockers_.size(), unreached);
    open_inside(room.shape);
    for (std::size_t i = 0; i < room.shape.size(); ++i)
        block(lining_of(style, edge_of(room.shape, i)));
    for (const Piece& piece : room.pieces)
        if (style[piece.kind].layer == Layer::standing)
            block(piece.slab);
}

Point2 Floor::in_cells(Point2 point) const {
    return Point2(glm::dot(axis_, point - origin_), turn(axis_, point - origin_)) / cell_m_;
}

Point2 Floor::centre_of(Cell cell) const {
    const Cell row = cell / columns_;
    return origin_ +
           (axis_ * static_cast<double>(cell % columns_) + left_of(axis_) * static_cast<double>(row)) *
               cell_m_;
}

void Floor::open_inside(const Shape& shape) {
    std::vector<double> crossings;
    for (std::uint32_t row = 1; row + 1 < rows_; ++row) {
        crossings.clear();
        Point2 from = in_cells(shape.back().at);
        for (const Corner& corner : shape) {
            const Point2 to = in_cells(corner.at);
            if ((from.y > row) != (to.y > row))
                crossings.push_back(std::clamp(glm::mix(from.x, to.x, (row - from.y) / (to.y - from.y)), 1.0,
                                               columns_ - 2.0));
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            for (auto column = static_cast<std::uint32_t>(std::ceil(crossings[i]));
                 column <= crossings[i + 1]; ++column)
                blockers_[row * columns_ + column] = 0;
    }
}

template <class Visit>
void Floor::visit_near(const Slab& slab, double within_m, const Visit& visit) const {
    const Point2 centre = in_cells(slab.centre);
    const Point2 front(glm::dot(axis_, slab.front), turn(axis_, slab.front));
    const Point2 half = slab.half / cell_m_;
    const double within = within_m / cell_m_;
    const Point2 reach = Point2(slab.reach(axis_), slab.reach(left_of(axis_))) / cell_m_ + within;
    const Point2 size(columns_, rows_);
    const glm::uvec2 low(glm::clamp(glm::ceil(centre - reach), Point2(0), size));
    const glm::uvec2 end(glm::clamp(glm::floor(centre + reach) + 1.0, Point2(0), size));
    for (std::uint32_t row = low.y; row < end.y; ++row)
        for (std::uint32_t column = low.x; column < end.x; ++column) {
            const Point2 off = Point2(column, row) - centre;
            const Point2 beyond =
                glm::max(glm::abs(Point2(turn(front, off), glm::dot(front, off))) - half, 0.0);
            if (const double squared = glm::dot(beyond, beyond); squared < within * within)
                visit(row * columns_ + column, squared);
        }
}

void Floor::stamp(const Slab& slab, int change) {
    visit_near(slab, radius_m_, [&](Cell cell, double) {
        blockers_[cell] = static_cast<std::uint16_t>(blockers_[cell] + change);
    });
}

std::optional<Floor::Cell> Floor::open_near(Point2 point, double within_m) const {
    std::optional<Cell> nearest;
    double least = std::numeric_limits<double>::max();
    visit_near({point}, std::max(within_m, cell_m_), [&](Cell cell, double squared) {
        if (blockers_[cell] % cut_off == 0 && squared < least) {
            nearest = cell;
            least = squared;
        }
    });
    return nearest && blockers_[*nearest] == 0 ? nearest : std::nullopt;
}

std::size_t Floor::flood(Cell start) {
    queue_.assign(1, start);
    towards_start_[start] = start;
    for (std::size_t i = 0; i < queue_.size(); ++i) {
        const Cell cell = queue_[i];
        for (const Cell next : {cell - 1, cell + 1, cell - columns_, cell + columns_})
            if (blockers_[next] == 0 && towards_start_[next] == unreached) {
                towards_start_[next] = cell;
                queue_.push_back(next);
            }
    }
    return queue_.size();
}

void Floor::keep_largest_part() {
    std::ranges::fill(towards_start_, unreached);
    std::vector<Cell> largest;
    for (Cell cell = 0; cell < blockers_.size(); ++cell)
        if (blockers_[cell] == 0 && towards_start_[cell] == unreached) {
            if (flood(cell) > largest.size())
                largest.swap(queue_);
            for (const Cell shut : queue_)
                blockers_[shut] = cut_off;
        }
}

bool Floor::has_known_way(Cell from, Cell to) const {
    while (from != to && blockers_[from] == 0 && towards_start_[from] != unreached &&
           towards_start_[from] != from)
        from = towards_start_[from];
    return from == to;
}

bool Floor::joins(std::span<const Cell> cells) {
    if (std::ranges::any_of(cells, [&](Cell cell) { return blockers_[cell] != 0; }))
        return false;
    const auto is_joined = [&](Cell cell) { return has_known_way(cell, cells.front()); };
    if (std::ranges::all_of(cells, is_joined))
        return true;
    std::ranges::fill(towards_start_, unreached);
    flood(cells.front());
    return std::ranges::none_of(cells, [&](Cell cell) { return towards_start_[cell] == unreached; });
}

} // namespace kith::interior
