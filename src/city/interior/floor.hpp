/// Where in one room someone can stand, and whether they can get from one such spot to the others.
#pragma once

#include "city/interior/plan.hpp"

namespace kith::interior {

class Floor {
public:
    using Cell = std::uint32_t;

    /// With its walls and whatever stands in it.
    Floor(const Style& style, const Room& room);

    /// Shuts all but the largest stretch of open floor.
    void keep_largest_part();
    void block(const Slab& slab) { stamp(slab, 1); }
    void unblock(const Slab& slab) { stamp(slab, -1); }

    /// The nearest at which someone can stand, unless that has been shut.
    std::optional<Cell> open_near(Point2 point, double within_m) const;
    Point2 centre_of(Cell cell) const;
    /// It searches only when a way that it found before has been blocked.
    bool joins(std::span<const Cell> cells);

private:
    static constexpr Cell unreached = ~Cell{0};
    /// Among a cell's blockers, if it is apart from the largest part.
    static constexpr std::uint16_t cut_off = 0x8000;

    Point2 in_cells(Point2 point) const;
    void open_inside(const Shape& shape);
    void stamp(const Slab& slab, int change);
    template <class Visit>
    void visit_near(const Slab& slab, double within_m, const Visit& visit) const;
    /// Returns how many it reached.
    std::size_t flood(Cell start);
    bool has_known_way(Cell from, Cell to) const;

    double radius_m_;
    double cell_m_;
    Point2 axis_;
    Point2 origin_{};
    std::uint32_t columns_ = 0;
    std::uint32_t rows_ = 0;
    std::vector<std::uint16_t> blockers_; ///< By cell. Those on the rim always have one.
    std::vector<Cell> towards_start_;
    std::vector<Cell> queue_;
};

/// How far from a threshold's middle, or from a piece's spot, someone may stand and be there.
constexpr double near_enough_m = 0.2;

} // namespace kith::interior
