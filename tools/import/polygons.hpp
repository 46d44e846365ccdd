/// Areas seen from above: joining, cutting and growing them, exact to a millimetre.
#pragma once

#include "space/level/level.hpp"

#include <map>
#include <span>

namespace kith::importing {

/// Rings that do not cross. Outer ones wind with a positive `signed_area`, and holes the other way. Joining
/// the lists of two regions gives a valid argument for any function here, and stands for their union.
using Region = std::vector<Outline>;

double signed_area(const Outline& ring);
double area_of_region(const Region& region);
bool covers(const Region& region, Point2 point);
Point2 nearest_on_segment(Point2 point, Point2 from, Point2 to);
Point2 nearest_of(const std::vector<Point2>& points, Point2 to); ///< There must be one.
void append(Region& region, const Region& more);

/// Whatever an odd number of `rings` enclose, however they wind or cross.
Region enclosed_by(const std::vector<Outline>& rings);
Region merged(const Region& region);
/// The connected parts, each as its outer ring and then its holes.
std::vector<Region> pieces_of(const Region& region);
Region difference(const Region& region, const Region& removed);
Region intersection(const Region& a, const Region& b);
Region grown(const Region& region, double distance_m); ///< With sharp corners. May be negative.
Region stroked(const Outline& line, double width_m);   ///< Overshoots each end by half its width.

/// One outline around all of a region, with its holes filled. Separate parts are joined by lines of no width.
Outline outline_around(const Region& region);
void add_blocks(Level& level, const Region& region, double height_m);

struct Box {
    Point2 low{std::numeric_limits<double>::max()};
    Point2 high{std::numeric_limits<double>::lowest()};

    static Box around(std::span<const Point2> points);
    static Box around(const Region& region);
    void include(Point2 point);
    Box padded(double distance_m) const { return {low - distance_m, high + distance_m}; }
    bool is_empty() const { return low.x > high.x; }
    bool meets(const Box& other) const;
};

/// An even lattice over a box, starting at its middle and working outwards.
std::vector<Point2> points_from_middle(const Box& box);

/// Finds which of many boxes meet another.
class BoxIndex {
public:
    /// `cell_m` should be about the size of a usual box.
    explicit BoxIndex(double cell_m) : cell_m_(cell_m) {}

    void add(const Box& box);                                 ///< Boxes are numbered from 0.
    std::vector<std::uint32_t> meeting(const Box& box) const; ///< In order.
    std::vector<std::uint32_t> holding(Point2 point) const { return meeting({point, point}); }

private:
    using Key = std::pair<std::int64_t, std::int64_t>;
    std::vector<Key> cells_under(const Box& box) const; ///< None for a box that covers too many.

    double cell_m_;
    std::vector<Box> boxes_;
    std::map<Key, std::vector<std::uint32_t>> cells_;
    std::vector<std::uint32_t> large_;
};

} // namespace kith::importing
