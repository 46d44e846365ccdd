/// The shortest ways from one spot to all of its layer, without leaving the layer.
#pragma once

#include "space/nav/frontier.hpp"
#include "space/nav/strings.hpp"

namespace kith::nav {

class Spread {
public:
    Spread(const Surface& surface, Row layer);

    void run(const Spot& source);

    double length_to(const Spot& spot) const {
        return strings_.length_to(reached_[spot.polygon - first_].funnel, spot.at);
    }
    void trace(const Spot& spot, Recycled<Spot>& corners) const {
        strings_.trace(reached_[spot.polygon - first_].funnel, spot, corners);
    }
    /// By polygon: the next one on the way to the source. Both are counted within the layer.
    std::span<const std::uint16_t> steps() const { return steps_; }

private:
    struct Reached {
        Funnel funnel;
        Point2 middle;
        double middle_m;
        bool is_closed;
    };

    void spread_from(Row polygon);

    const Surface& surface_;
    Row first_;
    std::vector<Reached> reached_;
    std::vector<std::uint16_t> steps_;
    Strings strings_;
    Queue open_;
};

} // namespace kith::nav
