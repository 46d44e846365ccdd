/// A body's way over a link: in a straight line, at an even pace, and in nobody's way.
#pragma once

#include "space/crowd/body.hpp"

#include <algorithm>

namespace kith::crowd {

/// Leaves the part of a route that comes before its first link, and returns that link.
Passage cut_at_first_link(Route& route);

inline float share_of(const Passage& passage) {
    return std::min(static_cast<float>(passage.elapsed) / static_cast<float>(passage.ticks), 1.0F);
}

float seconds_left(const Passage& passage);
Vec2 velocity_on_link(const Body& body, const Walker& walker);

/// Whether a body that the game moves may be there on its way over, by whatever arc.
bool is_near_link(const Passage& passage, const Point& position);

} // namespace kith::crowd
