/// Cuts a region into convex polygons by joining each of its reflex corners to a corner near by. Once no
/// corner is reflex every piece is convex and has no holes, and the cuts fall across doors and streets.
#include "space/nav/outlines.hpp"

#include <algorithm>

namespace kith::nav {

namespace {

using Index = std::uint32_t;
constexpr Index none = TileMesh::no_neighbour;
constexpr std::uint64_t highest_cost = 1 << 22; ///< Above that of any cut within a tile.

class Cutter {
public:
    explicit Cutter(std::span<const Loop> loops) {
        for (const Loop& loop : loops) {
            const auto first = static_cast<Index>(corners_.size());
            const auto count = static_cast<Index>(loop.size());
            for (Index i = 0; i < count; ++i)
                corners_.push_back({loop[i], first + (i + count - 1) % count, first + (i + 1) % count, none});
        }
        first_cut_ = static_cast<Index>(corners_.size());
    }

    bool cut() {
        for (Index corner = 0; corner < corners_.size(); ++corner) {
            while (is_reflex(corner)) {
                // Looking near by first finds the same partner sooner.
                Index partner = none;
                for (std::uint64_t bound = 1024; partner == none && bound <= highest_cost; bound *= 8)
                    partner = partner_for(corner, bound);
                if (partner == none)
                    return false;
                join(corner, partner);
            }
        }
        for (Index cut = first_cut_; cut < corners_.size(); cut += 2)
            heal_if_needless(cut, cut + 1);
        return true;
    }

    std::optional<TileMesh> mesh(float height_m) const {
        TileMesh made;
        std::vector<Index> polygons(corners_.size(), none);
        for (Index first = 0; first < corners_.size(); ++first) {
            if (polygons[first] != none || corners_[first].next == none)
                continue;
            const auto polygon = static_cast<Index>(made.polygons.size());
            made.polygons.push_back({0, 0, height_m});
            for (Index corner = first; polygons[corner] == none; corner = corners_[corner].next) {
                if (turn_of(at(corner), after(corner), at(first)) < 0)
                    return std::nullopt;
                polygons[corner] = polygon;
                ++made.polygons.back().corner_count;
                made.corners.push_back({static_cast<std::int16_t>(at(corner).x),
                                        static_cast<std::int16_t>(at(corner).y), corners_[corner].twin});
            }
        }
        for (TileMesh::Corner& corner : made.corners)
            if (corner.neighbour != none)
                corner.neighbour = polygons[corner.neighbour];
        return made;
    }

private:
    /// A corner of one piece, and the side that starts at it. A cut is two sides, one each way.
    struct Corner {
        Cell at;
        Index previous;
        Index next;
        Index twin;
    };

    Cell at(Index corner) const { return corners_[corner].at; }
    Cell before(Index corner) const { return at(corners_[corner].previous); }
    Cell after(Index corner) const { return at(corners_[corner].next); }
    bool is_reflex(Index corner) const { return turn_of(before(corner), at(corner), after(corner)) < 0; }

    /// How a cut to `point` would suit a corner: 0 if it would leave the piece, else 1 if it leaves the
    /// corner reflex, 2 if the corner never was, and 3 if it cures it.
    int fit_of(Index corner, Cell point) const {
        const int in = turn_of(before(corner), at(corner), point);
        const int out = turn_of(at(corner), after(corner), point);
        if (!is_reflex(corner))
            return in > 0 && out > 0 ? 2 : 0;
        if (in >= 0 && out >= 0)
            return 3;
        return in > 0 || out > 0 ? 1 : 0;
    }

    Index partner_for(Index corner, std::uint64_t most_cost) {
        // Squared lengths are weighed by fit, as a cut that cures both of its ends saves a polygon.
        constexpr std::array<std::uint64_t, 4> near_weights{0, 6, 0, 1};
        constexpr std::array<std::uint64_t, 4> far_weights{0, 2, 2, 1};
        options_.clear();
        for (Index other = 0; other < corners_.size(); ++other) {
            const Cell offset = at(other) - at(corner);
            const std::uint64_t length_squared = offset.x * offset.x + offset.y * offset.y;
            if (length_squared > most_cost)
                continue;
            const std::uint64_t weight =
                near_weights[fit_of(corner, at(other))] * far_weights[fit_of(other, at(corner))];
            if (const std::uint64_t cost = weight * length_squared; cost > 0 && cost <= most_cost)
                options_.push_back(cost << 32 | other);
        }
        std::make_heap(options_.begin(), options_.end(), std::greater());
        for (; !options_.empty(); options_.pop_back()) {
            std::pop_heap(options_.begin(), options_.end(), std::greater());
            const auto other = static_cast<Index>(options_.back());
            if (std::none_of(corners_.begin(), corners_.end(), [&](const Corner& side) {
                    return clash(at(corner), at(other), side.at, at(side.next));
                }))
                return other;
        }
        return none;
    }

    void link(Index from, Index to) {
        corners_[from].next = to;
        corners_[to].previous = from;
    }

    void join(Index a, Index b) {
        const auto there = static_cast<Index>(corners_.size());
        const Index back = there + 1;
        corners_.push_back({at(a), none, none, back});
        corners_.push_back({at(b), none, none, there});
        link(corners_[a].previous, there);
        link(corners_[b].previous, back);
        link(there, b);
        link(back, a);
    }

    void heal_if_needless(Index there, Index back) {
        const Index a = corners_[back].next;
        const Index b = corners_[there].next;
        if (turn_of(before(there), at(a), after(a)) < 0 || turn_of(before(back), at(b), after(b)) < 0)
            return;
        link(corners_[there].previous, a);
        link(corners_[back].previous, b);
        corners_[there].next = corners_[back].next = none;
    }

    std::vector<Corner> corners_;
    Index first_cut_;
    std::vector<std::uint64_t> options_;
};

} // namespace

std::optional<TileMesh> cut_into_polygons(std::span<const Loop> loops, float height_m) {
    Cutter cutter(loops);
    return cutter.cut() ? cutter.mesh(height_m) : std::nullopt;
}

} // namespace kith::nav
