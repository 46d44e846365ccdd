#include "city/interior/wings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith::interior {
namespace {

constexpr std::size_t most_corners = 2000;
constexpr double widest_m = 1000;
constexpr double same_point_m = 1e-3;
/// The sine of the slightest bend that begins a new wing.
constexpr double least_bend = 0.3;

/// Without repeated corners, or those that stand in line with their neighbours.
Shape tidied(Shape shape, double in_line_m) {
    for (std::size_t i = 0, sound = 0; shape.size() > 2 && sound < shape.size(); i %= shape.size()) {
        const Corner& last = shape[(i + shape.size() - 1) % shape.size()];
        const Point2 in = shape[i].at - last.at;
        const Point2 out = shape[(i + 1) % shape.size()].at - shape[i].at;
        const bool is_idle =
            glm::length(out) < same_point_m ||
            (last.line == shape[i].line && std::abs(turn(in, out)) <= in_line_m * glm::length(in + out));
        sound = is_idle ? 0 : sound + 1;
        if (is_idle)
            shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(i));
        else
            ++i;
    }
    return shape;
}

Shape shape_of(const Outline& ring, Line line) {
    constexpr double in_line_m = 0.005;
    Shape shape;
    for (const Point2& at : ring)
        shape.push_back({at, line});
    if ((signed_area(shape) > 0) != (line == street_wall))
        std::ranges::reverse(shape);
    return tidied(std::move(shape), in_line_m);
}

/// A curve that bulges outwards becomes straight walls within it, each long enough for a door.
Shape faceted(const Shape& shape) {
    constexpr double facet_m = 1.6;
    constexpr double gently = 0.75;
    Shape kept{shape.front()};
    for (std::size_t i = 1; i < shape.size(); ++i) {
        const Edge in = edge_of({kept.back(), shape[i]}, 0);
        const Edge out = edge_of(shape, i);
        if (std::max(in.length_m, out.length_m) > facet_m || turn(in.along, out.along) < 0 ||
            glm::dot(in.along, out.along) < gently)
            kept.push_back(shape[i]);
    }
    return kept;
}

std::vector<Shape> shapes_of(std::span<const Outline> rings) {
    std::vector<Shape> shapes;
    for (const Outline& ring : rings)
        if (Shape shape = shape_of(ring, shapes.empty() ? street_wall : yard_wall);
            shapes.empty() || shape.size() > 2)
            shapes.push_back(std::move(shape));
    return shapes;
}

bool cross_or_touch(const Edge& one, const Edge& other) {
    const auto straddles = [](const Edge& line, const Edge& edge) {
        return turn(line.along, edge.from - line.from) *
                   turn(line.along, edge.at(edge.length_m) - line.from) <
               0;
    };
    const auto ends_on = [](const Edge& line, const Edge& edge) {
        return glm::distance(edge.from, line.at(std::clamp(line.distance_along(edge.from), 0.0,
                                                           line.length_m))) < same_point_m / 2;
    };
    return (straddles(one, other) && straddles(other, one)) || ends_on(one, other) || ends_on(other, one);
}

bool are_tangled(std::span<const Shape> shapes) {
    for (std::size_t a = 0; a < shapes.size(); ++a)
        for (std::size_t i = 0; i < shapes[a].size(); ++i) {
            const Edge edge = edge_of(shapes[a], i);
            for (std::size_t b = a; b < shapes.size(); ++b)
                for (std::size_t j = a == b ? i + 2 : 0; j + (a == b && i == 0) < shapes[b].size(); ++j)
                    if (cross_or_touch(edge, edge_of(shapes[b], j)))
                        return true;
        }
    return false;
}

/// Douglas and Peucker's, between two corners that are kept. `last` may run past the end.
void keep_landmarks(const Shape& shape, std::size_t first, std::size_t last, double ignored_m,
                    std::vector<std::size_t>& kept) {
    constexpr double bay_m = 1.3;
    const Edge chord = edge_of({shape[first % shape.size()], shape[last % shape.size()]}, 0);
    std::size_t farthest = first;
    for (std::size_t i = first + 1; i < last; ++i) {
        const Point2 at = shape[i % shape.size()].at;
        if (const double off_m =
                glm::distance(at, chord.at(std::clamp(chord.distance_along(at), 0.0, chord.length_m)));
            off_m > ignored_m) {
            ignored_m = off_m;
            farthest = i;
        }
    }
    if (farthest == first)
        return kept.push_back(first % shape.size());
    keep_landmarks(shape, first, farthest, bay_m, kept);
    keep_landmarks(shape, farthest, last, bay_m, kept);
}

/// The corners that are left when bays and buttresses are passed over. There are at least three.
std::vector<std::size_t> landmarks_of(const Shape& shape) {
    const auto farthest_from = [&](Point2 point) {
        return static_cast<std::size_t>(
            std::ranges::max_element(shape, {},
                                     [&](const Corner& corner) { return glm::distance(corner.at, point); }) -
            shape.begin());
    };
    const std::size_t first = farthest_from(shape.front().at);
    const std::size_t opposite =
        first + (farthest_from(shape[first].at) + shape.size() - first) % shape.size();
    std::vector<std::size_t> kept;
    keep_landmarks(shape, first, opposite, 0, kept);
    keep_landmarks(shape, opposite, first + shape.size(), 0, kept);
    return kept;
}

/// The way that the longest wall between two landmarks runs, unless that is not their general way.
Point2 course_between(const Shape& shape, std::size_t from, std::size_t to) {
    constexpr double alike = 0.95;
    Edge longest;
    const Point2 general = glm::normalize(shape[to].at - shape[from].at);
    for (std::size_t i = from; i != to; i = (i + 1) % shape.size())
        if (const Edge edge = edge_of(shape, i);
            edge.length_m > longest.length_m && glm::dot(edge.along, general) > alike)
            longest = edge;
    return longest.length_m > 0 ? longest.along : general;
}

/// All the rings as linked corners. Carrying a wall on from an inner corner to the wall opposite either parts
/// a ring in two or joins two rings, and the links do not need to know which.
class Boundary {
public:
    void add(const Shape& shape) {
        const std::size_t first = nodes_.size();
        for (std::size_t i = 0; i < shape.size(); ++i)
            nodes_.push_back(
                {shape[i], first + (i + shape.size() - 1) % shape.size(), first + (i + 1) % shape.size()});
        const std::vector<std::size_t> marks = landmarks_of(shape);
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Point2 in = course_between(shape, marks[(i + marks.size() - 1) % marks.size()], marks[i]);
            const Point2 out = course_between(shape, marks[i], marks[(i + 1) % marks.size()]);
            if (turn(in, out) < -least_bend || (turn(in, out) < 0 && glm::dot(in, out) < 0) ||
                (i == 0 && shape.front().line == yard_wall))
                bends_.push_back({first + marks[i], {in, -out, left_of(in), left_of(out)}});
        }
    }

    /// The shortest cut is made first. False when there is none left to make.
    bool cut_once(Line line) {
        Cut best;
        for (const Bend& bend : bends_)
            for (const Point2 way : bend.ways)
                if (const Cut found = cast(bend.node, way); found.length_m < best.length_m)
                    best = found;
        if (best.length_m == Cut().length_m)
            return false;
        const std::size_t landing = land(best);
        std::erase_if(bends_,
                      [&](const Bend& bend) { return bend.node == best.from || bend.node == landing; });
        const std::size_t copies = nodes_.size();
        nodes_.insert(nodes_.end(), {Node(nodes_[best.from]), Node(nodes_[landing])});
        for (const auto& [from, copy, other_copy] :
             {std::array{best.from, copies, copies + 1}, {landing, copies + 1, copies}}) {
            nodes_[nodes_[copy].next].last = copy;
            nodes_[from].corner.line = line;
            nodes_[from].next = other_copy;
            nodes_[other_copy].last = from;
        }
        return true;
    }

    std::vector<Shape> rings() const {
        std::vector<Shape> rings;
        std::vector<bool> are_taken(nodes_.size());
        for (std::size_t first = 0; first < nodes_.size(); ++first) {
            Shape ring;
            for (std::size_t i = first; !are_taken[i]; i = nodes_[i].next) {
                are_taken[i] = true;
                ring.push_back(nodes_[i].corner);
            }
            if (ring = tidied(std::move(ring), 0); signed_area(ring) > 0)
                rings.push_back(std::move(ring));
        }
        return rings;
    }

private:
    struct Node {
        Corner corner;
        std::size_t last = 0;
        std::size_t next = 0;
    };
    struct Bend {
        std::size_t node = 0;
        std::array<Point2, 4> ways{}; ///< On along either wall, or square to it.
    };
    struct Cut {
        double length_m = std::numeric_limits<double>::max();
        std::size_t from = 0;
        std::size_t wall = 0; ///< The corner before the one that it meets.
        Point2 to{};
    };

    Point2 at(std::size_t node) const { return nodes_[node].corner.at; }

    Cut cast(std::size_t from, Point2 way) const {
        const Point2 in = glm::normalize(at(from) - at(nodes_[from].last));
        const Point2 out = glm::normalize(at(nodes_[from].next) - at(from));
        const bool is_left_of_in = turn(in, way) > least_bend;
        const bool is_left_of_out = turn(out, way) > least_bend;
        if (turn(in, out) < 0 ? !is_left_of_in && !is_left_of_out : !is_left_of_in || !is_left_of_out)
            return {};
        Cut nearest;
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            const Point2 wall = at(nodes_[i].next) - at(i);
            const double facing = turn(way, wall);
            if (facing <= 0 || i == from || nodes_[i].next == from)
                continue;
            const double length_m = turn(at(i) - at(from), wall) / facing;
            const double share = turn(at(i) - at(from), way) / facing;
            if (length_m > 0 && length_m < nearest.length_m && std::abs(share - 0.5) <= 0.5 + 1e-9)
                nearest = {length_m, from, i, at(from) + way * length_m};
        }
        return nearest;
    }

    /// The corner at which a cut ends, which is made if there is none.
    std::size_t land(const Cut& made) {
        const std::size_t next = nodes_[made.wall].next;
        for (const std::size_t end : {made.wall, next})
            if (glm::distance(at(end), made.to) < same_point_m)
                return end;
        nodes_.push_back({{made.to, nodes_[made.wall].corner.line}, made.wall, next});
        return nodes_[made.wall].next = nodes_[next].last = nodes_.size() - 1;
    }

    std::vector<Node> nodes_;
    std::vector<Bend> bends_;
};

} // namespace

std::string fault_of(std::span<const Outline> rings) {
    std::size_t corners = 0;
    for (const Outline& ring : rings) {
        corners += ring.size();
        if (std::ranges::any_of(ring, [&](Point2 at) { return glm::distance(at, ring.front()) > widest_m; }))
            return fmt::format("it is over {} m across; divide it into several buildings", widest_m);
    }
    if (corners > most_corners)
        return fmt::format("it has {} corners; keep it to {}", corners, most_corners);
    const std::vector<Shape> shapes = shapes_of(rings);
    if (shapes.empty() || shapes.front().size() < 3)
        return "it has no area; give it three corners that are not in line";
    if (are_tangled(shapes))
        return "its walls cross or touch; give its corners in order, and keep courtyards clear of the "
               "outline";
    for (std::size_t yard = 1; yard < shapes.size(); ++yard)
        for (std::size_t other = 0; other < shapes.size(); ++other)
            if (other != yard && contains(shapes[other], shapes[yard].front().at) != (other == 0))
                return "a courtyard is outside it, or within another; remove that one";
    return {};
}

std::vector<Shape> wings_of(std::span<const Outline> rings, Line& next_line) {
    Boundary boundary;
    const std::vector<Shape> shapes = shapes_of(rings);
    std::vector<Shape> plainer(shapes.size());
    std::ranges::transform(shapes, plainer.begin(), faceted);
    for (const Shape& shape : are_tangled(plainer) ? shapes : plainer)
        boundary.add(shape);
    while (boundary.cut_once(next_line))
        ++next_line;
    std::vector<Shape> wings = boundary.rings();
    std::ranges::stable_sort(wings, std::greater(), signed_area);
    return wings;
}

} // namespace kith::interior
