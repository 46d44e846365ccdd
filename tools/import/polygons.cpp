#include "import/polygons.hpp"

#include <glm/common.hpp>
#include <polyclipping/clipper.hpp>

#include <algorithm>
#include <cmath>

namespace kith::importing {

namespace {

namespace clipper = ClipperLib;

constexpr double units_per_m = 1000;

clipper::Paths to_paths(const Region& region) {
    clipper::Paths paths;
    for (const Outline& ring : region) {
        clipper::Path& path = paths.emplace_back();
        for (const Point2& corner : ring)
            path.emplace_back(std::llround(corner.x * units_per_m), std::llround(corner.y * units_per_m));
    }
    return paths;
}

Outline to_outline(const clipper::Path& path) {
    Outline outline;
    for (const clipper::IntPoint& corner : path)
        outline.push_back(Point2(corner.X, corner.Y) / units_per_m);
    return outline;
}

Region to_region(const clipper::Paths& paths) {
    Region region(paths.size());
    std::transform(paths.begin(), paths.end(), region.begin(), to_outline);
    return region;
}

Region combine(clipper::ClipType operation, const Region& a, const Region& b,
               clipper::PolyFillType fill = clipper::pftNonZero) {
    clipper::Clipper engine;
    engine.AddPaths(to_paths(a), clipper::ptSubject, true);
    engine.AddPaths(to_paths(b), clipper::ptClip, true);
    clipper::Paths result;
    engine.Execute(operation, result, fill, fill);
    return to_region(result);
}

Region offset(const Region& region, clipper::EndType ends, double distance_m) {
    clipper::ClipperOffset engine;
    engine.AddPaths(to_paths(region), clipper::jtMiter, ends);
    clipper::Paths result;
    engine.Execute(result, distance_m * units_per_m);
    return to_region(result);
}

} // namespace

double signed_area(const Outline& ring) {
    double twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point2 from = ring[i] - ring.front();
        const Point2 to = ring[(i + 1) % ring.size()] - ring.front();
        twice += (from.x + to.x) * (to.y - from.y);
    }
    return twice / 2;
}

double area_of_region(const Region& region) {
    double area = 0;
    for (const Outline& ring : region)
        area += signed_area(ring);
    return area;
}

bool covers(const Region& region, Point2 point) {
    return std::count_if(region.begin(), region.end(),
                         [&](const Outline& ring) { return contains(ring, point); }) %
               2 ==
           1;
}

Point2 nearest_on_segment(Point2 point, Point2 from, Point2 to) {
    const Point2 along = to - from;
    const double squared = glm::dot(along, along);
    return squared == 0 ? from : from + along * std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0);
}

Point2 nearest_of(const std::vector<Point2>& points, Point2 to) {
    return *std::min_element(points.begin(), points.end(),
                             [&](Point2 a, Point2 b) { return glm::distance(a, to) < glm::distance(b, to); });
}

void append(Region& region, const Region& more) {
    region.insert(region.end(), more.begin(), more.end());
}

Region enclosed_by(const std::vector<Outline>& rings) {
    return combine(clipper::ctUnion, rings, {}, clipper::pftEvenOdd);
}

Region merged(const Region& region) {
    return combine(clipper::ctUnion, region, {});
}

Region difference(const Region& region, const Region& removed) {
    return combine(clipper::ctDifference, region, removed);
}

Region intersection(const Region& a, const Region& b) {
    return combine(clipper::ctIntersection, a, b);
}

Region grown(const Region& region, double distance_m) {
    return offset(region, clipper::etClosedPolygon, distance_m);
}

Region stroked(const Outline& line, double width_m) {
    return offset({line}, clipper::etOpenSquare, width_m / 2);
}

Outline outline_around(const Region& region) {
    Region outers;
    std::copy_if(region.begin(), region.end(), std::back_inserter(outers),
                 [](const Outline& ring) { return signed_area(ring) > 0; });
    Outline outline;
    for (const Outline& ring : merged(outers)) {
        if (signed_area(ring) < 0)
            continue;
        if (!outline.empty())
            outline.push_back(outline.front());
        const bool is_first = outline.empty();
        outline.insert(outline.end(), ring.begin(), ring.end());
        if (!is_first)
            outline.push_back(ring.front());
    }
    return outline;
}

std::vector<Region> pieces_of(const Region& region) {
    clipper::Clipper engine;
    engine.AddPaths(to_paths(region), clipper::ptSubject, true);
    clipper::PolyTree tree;
    engine.Execute(clipper::ctUnion, tree, clipper::pftNonZero);
    std::vector<Region> pieces;
    for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole())
            continue;
        Region& piece = pieces.emplace_back(1, to_outline(node->Contour));
        for (const clipper::PolyNode* hole : node->Childs)
            piece.push_back(to_outline(hole->Contour));
    }
    return pieces;
}

void add_blocks(Level& level, const Region& region, double height_m) {
    for (const Region& piece : pieces_of(region))
        level.blocks.push_back({piece.front(), {piece.begin() + 1, piece.end()}, 0, height_m});
}

Box Box::around(std::span<const Point2> points) {
    Box box;
    for (const Point2& point : points)
        box.include(point);
    return box;
}

Box Box::around(const Region& region) {
    Box box;
    for (const Outline& ring : region)
        for (const Point2& corner : ring)
            box.include(corner);
    return box;
}

void Box::include(Point2 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
}

bool Box::meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
}

std::vector<Point2> points_from_middle(const Box& box) {
    constexpr int each_side = 10;
    std::vector<Point2> points;
    if (box.is_empty())
        return points;
    const Point2 middle = (box.low + box.high) / 2.0;
    const Point2 step = (box.high - box.low) / (2.0 * each_side + 1);
    for (int row = -each_side; row <= each_side; ++row)
        for (int column = -each_side; column <= each_side; ++column)
            points.push_back(middle + step * Point2(column, row));
    std::stable_sort(points.begin(), points.end(),
                     [&](Point2 a, Point2 b) { return glm::distance(a, middle) < glm::distance(b, middle); });
    return points;
}

std::vector<BoxIndex::Key> BoxIndex::cells_under(const Box& box) const {
    constexpr double most_cells = 256;
    const Point2 low = glm::floor(box.low / cell_m_);
    const Point2 high = glm::floor(box.high / cell_m_);
    std::vector<Key> keys;
    if (box.is_empty() || (high.x - low.x + 1) * (high.y - low.y + 1) > most_cells)
        return keys;
    for (std::int64_t x = std::llround(low.x); x <= std::llround(high.x); ++x)
        for (std::int64_t y = std::llround(low.y); y <= std::llround(high.y); ++y)
            keys.emplace_back(x, y);
    return keys;
}

void BoxIndex::add(const Box& box) {
    const auto number = static_cast<std::uint32_t>(boxes_.size());
    boxes_.push_back(box);
    const std::vector<Key> keys = cells_under(box);
    if (keys.empty())
        large_.push_back(number);
    for (const Key& key : keys)
        cells_[key].push_back(number);
}

std::vector<std::uint32_t> BoxIndex::meeting(const Box& box) const {
    const std::vector<Key> keys = cells_under(box);
    std::vector<std::uint32_t> found = large_;
    for (std::uint32_t i = 0; keys.empty() && i < boxes_.size(); ++i)
        found.push_back(i);
    for (const Key& key : keys)
        if (const auto cell = cells_.find(key); cell != cells_.end())
            found.insert(found.end(), cell->second.begin(), cell->second.end());
    std::erase_if(found, [&](std::uint32_t number) { return !boxes_[number].meets(box); });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace kith::importing
