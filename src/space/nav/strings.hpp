/// Taut strings from one start through chains of polygons. They share their bends as a tree, so a search
/// can hold one for every way that it tries and know the true length of each.
#pragma once

#include "core/recycling.hpp"
#include "space/nav/probe.hpp"

namespace kith::nav {

/// The strings to the two ends of the edge through which a polygon was entered, as bends.
struct Funnel {
    Row left = 0;
    Row right = 0;
};

class Strings {
public:
    struct Bend {
        Point2 at;
        double length_m; ///< From the start.
        Row polygon;
        Row parent; ///< An earlier row, or no_row at the start.
    };

    /// A default Funnel then stands for the start's own polygon.
    void reset(const Spot& start) {
        bends_.reserve(64);
        bends_.assign(1, {start.at, 0, start.polygon, no_row});
    }

    const Bend& operator[](Row bend) const { return bends_[bend]; }

    /// Where the string to a point beyond the funnel's mouth bends last.
    Row last_bend(Funnel funnel, Point2 point) const {
        while (funnel.left != funnel.right) {
            const bool on_left = funnel.left > funnel.right;
            Row& row = on_left ? funnel.left : funnel.right;
            const Bend& bend = bends_[row];
            const double side = side_of(bends_[bend.parent].at, bend.at, point);
            if (on_left ? side > 0 : side < 0)
                return row;
            row = bend.parent;
        }
        return funnel.left;
    }

    double length_to(Funnel funnel, Point2 point) const { return length_by(last_bend(funnel, point), point); }

    /// Leaves the funnel's polygon by one of its edges.
    Funnel through(Funnel funnel, const Edge& edge) {
        return {tie(funnel, funnel.left, {end_of(edge), edge.neighbour}),
                tie(funnel, funnel.right, {edge.from, edge.neighbour})};
    }

    /// The start, the bends and the end of the string to a spot in the funnel's polygon.
    void trace(Funnel funnel, const Spot& end, Recycled<Spot>& corners) const {
        corners.assign(1, end);
        for (Row bend = last_bend(funnel, end.at); bend != no_row; bend = bends_[bend].parent)
            corners.push_back({bends_[bend].at, bends_[bend].polygon});
        std::reverse(corners.begin(), corners.end());
    }

private:
    double length_by(Row bend, Point2 point) const {
        return bends_[bend].length_m + glm::distance(bends_[bend].at, point);
    }

    Row tie(Funnel funnel, Row before, const Spot& corner) {
        if (bends_[before].at == corner.at)
            return before;
        const Row parent = last_bend(funnel, corner.at);
        bends_.push_back({corner.at, length_by(parent, corner.at), corner.polygon, parent});
        return static_cast<Row>(bends_.size() - 1);
    }

    Recycled<Bend> bends_;
};

} // namespace kith::nav
