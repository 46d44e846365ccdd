/// Cover and firing positions, found by trying the level itself.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// Whether a spot hides someone who crouches there from a head, and how they could look out.
std::optional<Cover> cover_at(const Battle& battle, const Point& spot, const Point& threat);

struct CoverWanted {
    Point about{};
    float within_m = 0;
    Point threat{};
    bool must_see = false; ///< They mean to shoot from it.
    std::span<const Point> taken;
};

/// The best that no friend has, by the walk to it and by what the side has learnt.
std::optional<Cover> find_cover(const Battle& battle, const Fighter& fighter, const CoverWanted& wanted);

/// Whether there is a line to a point, or to the solid about it. Smoke does not count.
bool has_line_to(const Battle& battle, const Point& eye, const Point& mark, float radius_m);

struct VantageWanted {
    Point about{};
    Point mark{};
    float radius_m = 0;
    float within_m = 0;
    float worth_of_height = 0; ///< In metres of walking, for each metre.
    std::span<const Point> taken;
};

/// Where someone could see a mark from: near, behind something low, and in nobody's way. Failing that, the
/// first such spot on the way to it.
std::optional<Point> find_vantage(const Battle& battle, const Fighter& fighter, const VantageWanted& wanted);

} // namespace kith::squad
