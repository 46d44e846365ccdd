#include "space/nav/probe.hpp"

#include <glm/common.hpp>

namespace kith::nav {

namespace {

class Nearest {
public:
    Nearest(const Surface& surface, const NearestQuery& query, int& work)
        : surface_(surface), query_(query), local_(query.point - surface.grid.origin), work_(work) {}

    /// Tries rings of tiles, from the point outwards, until none can hold anything better than `score`.
    std::optional<NavPoint> within(double score) {
        best_score_ = score;
        const TileGrid& grid = surface_.grid;
        low_ = {0, 0};
        high_ = {grid.columns - 1, grid.rows - 1};
        const Point2 reach(std::min(query_.reach_m, std::sqrt(score)));
        clip(from_above(local_) - reach, from_above(local_) + reach);
        if (query_.island && query_.islands.empty()) {
            const Box& box = surface_.island_boxes[query_.island.index];
            clip(from_above(box.low), from_above(box.high));
        }
        const glm::ivec2 centre = tile_at(from_above(local_));
        const glm::ivec2 farthest = glm::max(centre - low_, high_ - centre);
        const double outside_squared = gap_squared(centre);
        for (int ring = 0; ring <= std::max(farthest.x, farthest.y); ++ring) {
            const double gap_m = std::max(ring - 1, 0) * grid.tile_m();
            if (outside_squared + gap_m * gap_m > best_score_)
                break;
            try_ring(centre, ring);
            work_ += ring;
        }
        return best_;
    }

private:
    glm::ivec2 tile_at(Point2 local) const {
        const Point2 tiles = local / surface_.grid.tile_m();
        return {floor_within(tiles.x, low_.x, high_.x), floor_within(tiles.y, low_.y, high_.y)};
    }

    void clip(Point2 low, Point2 high) {
        low_ = tile_at(low);
        high_ = tile_at(high);
    }

    void try_ring(glm::ivec2 centre, int ring) {
        for (int row = std::max(centre.y - ring, low_.y); row <= std::min(centre.y + ring, high_.y); ++row) {
            const int stride = std::abs(row - centre.y) == ring ? 1 : 2 * ring;
            for (int column = centre.x - ring; column <= centre.x + ring; column += stride)
                if (column >= low_.x && column <= high_.x)
                    try_tile(column, row);
        }
    }

    double gap_squared(glm::ivec2 tile) const {
        const Point2 low = Point2(tile) * surface_.grid.tile_m();
        const Point2 point = from_above(local_);
        return squared(glm::clamp(point, low, low + surface_.grid.tile_m()) - point);
    }

    bool is_within_reach(const Box& box) const {
        const Point gap = glm::min(glm::max(local_, Point(box.low)), Point(box.high)) - local_;
        return glm::dot(gap, gap) <= best_score_;
    }

    void try_tile(int column, int row) {
        if (gap_squared({column, row}) > best_score_)
            return;
        const int tile = row * surface_.grid.columns + column;
        for (Row i = surface_.first_layers[tile]; i < surface_.first_layers[tile + 1]; ++i) {
            const Layer& layer = surface_.layers[i];
            const IslandId island =
                query_.islands.empty() ? layer.island : query_.islands[layer.island.index];
            if (!layer.is_loaded() || (query_.island && island != query_.island))
                continue;
            work_ += static_cast<int>(1 + layer.polygon_count / 8);
            if (!is_within_reach(surface_.island_boxes[layer.island.index]))
                continue; // Such as another storey.
            for (Row polygon = layer.first_polygon; polygon < layer.first_polygon + layer.polygon_count;
                 ++polygon)
                if (is_within_reach(surface_.boxes[polygon]))
                    try_polygon(polygon);
        }
    }

    void try_polygon(Row polygon) {
        ++work_;
        const NavPoint near =
            surface_.point_in(polygon, surface_.nearest_in(polygon, from_above(query_.point)));
        const Point gap = near.position - query_.point;
        const double distance_squared = glm::dot(gap, gap);
        const double score = distance_squared + (gap.y > query_.overhead_m ? 8 * gap.y * gap.y : 0);
        if (distance_squared <= query_.reach_m * query_.reach_m &&
            (best_ ? score < best_score_ : score <= best_score_)) {
            best_ = near;
            best_score_ = score;
        }
    }

    const Surface& surface_;
    const NearestQuery& query_;
    Point local_;
    int& work_;
    glm::ivec2 low_{};
    glm::ivec2 high_{};
    std::optional<NavPoint> best_;
    double best_score_ = 0;
};

/// A line that passes through a corner may carry on in any polygon around it, so those wait their turn.
class Forks {
public:
    void add(Row polygon) {
        const auto known = static_cast<std::ptrdiff_t>(std::min(added_, polygons_.size()));
        if (added_ - taken_ < polygons_.size() &&
            std::find(polygons_.begin(), polygons_.begin() + known, polygon) == polygons_.begin() + known)
            polygons_[added_++ % polygons_.size()] = polygon;
    }
    Row take() { return taken_ == added_ ? no_row : polygons_[taken_++ % polygons_.size()]; }
    /// Once the line is clear of the corner, the other ways around it no longer matter.
    void clear() { added_ = taken_ = 0; }

private:
    std::array<Row, 64> polygons_;
    std::size_t added_ = 0;
    std::size_t taken_ = 0;
};

constexpr double touch_m = 1e-6;

} // namespace

std::optional<NavPoint> find_nearest(const Surface& surface, const NearestQuery& query, int& work) {
    if (!is_finite(query.point) || !(query.reach_m >= 0) ||
        (query.island && query.island.index >= surface.island_boxes.size()))
        return std::nullopt;
    // Most points are on the mesh or beside it, and a tight bound spares looking at all other polygons.
    constexpr double beside_m = 0.5;
    Nearest nearest(surface, query, work);
    if (const std::optional<NavPoint> found = nearest.within(beside_m * beside_m);
        found || query.reach_m <= beside_m / 3)
        return found;
    return nearest.within(query.reach_m * query.reach_m * (std::isfinite(query.overhead_m) ? 9 : 1));
}

Row walk_straight(const Surface& surface, const Spot& from, const Spot& to, int& work) {
    if (from.polygon == to.polygon)
        return to.polygon;
    const double length = glm::distance(from.at, to.at);
    const Point2 heading = length > 0 ? (to.at - from.at) / length : Point2(1, 0);
    double reached = 0;
    Forks forks;
    Row polygon = from.polygon;
    for (std::size_t steps = 0; polygon != no_row && steps <= 2 * surface.polygon_total; ++steps) {
        ++work;
        if (to.polygon == no_row ? surface.contains(polygon, to.at) : polygon == to.polygon)
            return polygon;
        Row next = no_row;
        for (const Edge& edge : surface.edges_of(polygon)) {
            if (edge.neighbour == no_row)
                continue;
            const Point2 right = edge.from - from.at;
            const Point2 left = end_of(edge) - from.at;
            const double right_side = cross(heading, right);
            const double left_side = cross(heading, left);
            if (std::min(right_side, left_side) > touch_m || std::max(right_side, left_side) < -touch_m)
                continue;
            const bool touches_right = std::abs(right_side) <= touch_m;
            const bool touches_left = std::abs(left_side) <= touch_m;
            if (touches_right || touches_left) {
                const double a = glm::dot(heading, touches_right ? right : left);
                const double b = glm::dot(heading, touches_left ? left : right);
                if (std::max(a, b) >= reached - touch_m && std::min(a, b) <= length + touch_m)
                    forks.add(edge.neighbour);
                continue;
            }
            const double crossing = cross(right, left) / (left_side - right_side);
            if (crossing > length + touch_m)
                continue;
            if (left_side > 0) {
                next = edge.neighbour;
                reached = std::max(reached, crossing);
                break;
            }
            if (length <= touch_m && crossing >= -touch_m && edge.neighbour == to.polygon)
                return to.polygon;
        }
        if (next != no_row)
            forks.clear();
        polygon = next != no_row ? next : forks.take();
    }
    return no_row;
}

} // namespace kith::nav
