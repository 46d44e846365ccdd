/// The words on a map: the names of places, and the key beside it.
#pragma once

#include "map/canvas.hpp"

namespace kith::map {

constexpr double key_width_px = 220;

struct KeyEntry {
    std::string name;
    std::size_t count = 0;
    std::string fill;
};

/// Writes each name that fits its place and clears the others, the largest places first.
void draw_names(Canvas& canvas, const Scene& scene);

/// A scale bar, then as many entries as `height_px` holds. `zoom` enlarges it to suit a large picture.
void draw_key(Canvas& canvas, Point2 corner_px, double height_px, double zoom,
              std::span<const KeyEntry> places, std::span<const KeyEntry> people);

} // namespace kith::map
