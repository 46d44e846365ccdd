#include "import/coast.hpp"

#include <glm/common.hpp>

namespace kith::importing {

namespace {

constexpr double cut_width_m = 0.02;
constexpr double probe_m = 0.1;
constexpr double longest_extension_m = 200; ///< Of a coast that an extract cut short of the ground's edge.

/// The shortest ways from the loose ends of the coast to the edge of the ground.
std::vector<Outline> extensions_of(const std::vector<Outline>& coastlines, const Box& ground) {
    std::map<std::pair<double, double>, int> ends;
    for (const Outline& line : coastlines)
        for (const Point2& end : {line.front(), line.back()})
            ++ends[{end.x, end.y}];
    std::vector<Outline> extensions;
    for (const auto& [position, count] : ends) {
        const Point2 end(position.first, position.second);
        const Point2 edge = nearest_of(
            {{ground.low.x, end.y}, {ground.high.x, end.y}, {end.x, ground.low.y}, {end.x, ground.high.y}},
            end);
        if (count == 1 && ground.meets({end, end}) && glm::distance(end, edge) < longest_extension_m)
            extensions.push_back({end, edge});
    }
    return extensions;
}

/// Whether `piece` has the coast's right-hand side along nearly all of its shore.
bool is_sea(const Region& piece, const std::vector<Outline>& coastlines) {
    const Box box = Box::around(piece).padded(probe_m);
    double seaward_m = 0;
    double landward_m = 0;
    for (const Outline& line : coastlines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Point2 along = line[i] - line[i - 1];
            const double length_m = glm::length(along);
            if (length_m == 0 || !box.meets(Box::around(std::span(&line[i - 1], 2))))
                continue;
            const Point2 middle = glm::clamp(line[i - 1], box.low, box.high) / 2.0 +
                                  glm::clamp(line[i], box.low, box.high) / 2.0;
            const Point2 on_coast = nearest_on_segment(middle, line[i - 1], line[i]);
            const Point2 right = Point2(-along.y, along.x) * (probe_m / length_m);
            seaward_m += covers(piece, on_coast + right) ? length_m : 0;
            landward_m += covers(piece, on_coast - right) ? length_m : 0;
        }
    }
    return seaward_m > 10 * landward_m;
}

} // namespace

Region sea_within(const Box& ground, const std::vector<Outline>& coastlines) {
    Region cuts;
    for (const std::vector<Outline>& lines : {coastlines, extensions_of(coastlines, ground)})
        for (const Outline& line : lines)
            append(cuts, stroked(line, cut_width_m));
    Region sea;
    for (const Region& piece : pieces_of(difference({rectangle(ground.low, ground.high)}, cuts)))
        if (is_sea(piece, coastlines))
            append(sea, piece);
    return sea;
}

} // namespace kith::importing
