#include "space/nav/spread.hpp"

namespace kith::nav {

Spread::Spread(const Surface& surface, Row layer)
    : surface_(surface), first_(surface.layers[layer].first_polygon),
      reached_(surface.layers[layer].polygon_count), steps_(reached_.size()) {
    for (Row i = 0; i < reached_.size(); ++i)
        reached_[i].middle = surface.middle_of(first_ + i);
}

void Spread::run(const Spot& source) {
    for (Reached& polygon : reached_)
        polygon = {{}, polygon.middle, std::numeric_limits<double>::infinity(), false};
    strings_.reset(source);
    open_.push(0, source.polygon - first_);
    while (!open_.empty())
        if (const Row polygon = open_.pop().second; !std::exchange(reached_[polygon].is_closed, true))
            spread_from(polygon);
}

/// A polygon takes the best way to its middle, but its turn comes when its edge is reached. Otherwise a
/// large one would be so late that its neighbours settled for a way around it.
void Spread::spread_from(Row polygon) {
    for (const Edge& edge : surface_.edges_of(first_ + polygon)) {
        const Row next = edge.neighbour - first_;
        if (next >= reached_.size() || reached_[next].is_closed)
            continue;
        const Point2 middle = reached_[next].middle;
        const Funnel funnel = strings_.through(reached_[polygon].funnel, edge);
        const double middle_m = strings_.length_to(funnel, middle);
        if (middle_m >= reached_[next].middle_m)
            continue;
        reached_[next] = {funnel, middle, middle_m, false};
        steps_[next] = static_cast<std::uint16_t>(polygon);
        const Point2 bend = strings_[strings_.last_bend(funnel, middle)].at;
        open_.push(
            to_centimetres(strings_.length_to(funnel, nearest_on_segment(edge.from, end_of(edge), bend))),
            next);
    }
}

} // namespace kith::nav
