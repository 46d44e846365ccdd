/// The ground within reach of any of a few points, for testing every body against.
#pragma once

#include "core/math.hpp"
#include "core/recycling.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace kith::crowd {

class Vicinity {
public:
    Vicinity(std::span<const Point> centres, double reach_m)
        : centres_(centres.begin(), centres.end()), reach_m_(reach_m),
          cells_per_m_(1 / std::max(1.01 * reach_m, 1.0)) {
        std::ranges::sort(centres_, {}, &Point::x);
        for (const Point& centre : centres)
            for (const unsigned row : {side - 1, 0U, 1U})
                for (const unsigned column : {side - 1, 0U, 1U})
                    rows_[(cell_of(centre.z) + row) % side] |= std::uint64_t{1}
                                                               << (cell_of(centre.x) + column) % side;
    }

    bool holds(const Point& point) const {
        if ((rows_[cell_of(point.z)] >> cell_of(point.x) & 1) == 0)
            return false;
        for (auto centre = std::ranges::lower_bound(centres_, point.x - reach_m_, {}, &Point::x);
             centre != centres_.end() && centre->x <= point.x + reach_m_; ++centre)
            if (glm::dot(point - *centre, point - *centre) <= reach_m_ * reach_m_)
                return true;
        return false;
    }

private:
    static constexpr unsigned side = 64;

    unsigned cell_of(double metres) const {
        constexpr double far_out = 1e12; // So that every coordinate rounds the same way.
        return static_cast<unsigned>(
            static_cast<std::int64_t>(std::clamp(metres * cells_per_m_, -far_out, far_out) + far_out) % side);
    }

    Recycled<Point> centres_; ///< Along x.
    double reach_m_;
    double cells_per_m_;
    /// A bit for each cell that has a centre in it or beside it, on a grid that repeats. It spares most
    /// points the search.
    std::array<std::uint64_t, side> rows_{};
};

} // namespace kith::crowd
