#include "world/ways/doorways.hpp"

#include "space/nav/plane.hpp"

#include <algorithm>

namespace kith {
namespace {

constexpr double widest_doorway_m = 5;
constexpr std::size_t bearings_tried = 24;

Point2 bearing(std::size_t index) {
    const double angle = pi * static_cast<double>(index) / bearings_tried;
    return {cosine(angle), sine(angle)};
}

/// How far the mesh goes on in one direction, up to a limit.
double room_from(const NavMesh& mesh, const Point& point, Point2 direction, double most_m) {
    const auto is_ground = [&](double distance_m) {
        const Point at = point + at_height(direction * distance_m, 0);
        const std::optional<NavPoint> found = mesh.nearest(at, 0.4);
        return found && glm::distance(from_above(found->position), from_above(at)) < 1e-4;
    };
    double room_m = 0;
    double step_m = mesh.profile().radius_m;
    while (room_m < most_m && is_ground(room_m + step_m))
        room_m += step_m;
    for (int halving = 0; halving < 5 && room_m < most_m; ++halving)
        if (step_m /= 2; is_ground(room_m + step_m))
            room_m += step_m;
    return std::min(room_m, most_m);
}

double span_through(const NavMesh& mesh, const Point& point, Point2 direction, double most_m) {
    const double ahead_m = room_from(mesh, point, direction, most_m);
    return ahead_m + room_from(mesh, point, -direction, most_m - ahead_m);
}

/// The edge of the mesh is rough, so each bearing is judged together with those beside it.
Point2 narrowest_bearing(const NavMesh& mesh, const Point& point) {
    std::array<double, bearings_tried> spans_m{};
    for (std::size_t i = 0; i < bearings_tried; ++i)
        spans_m[i] = span_through(mesh, point, bearing(i), widest_doorway_m);
    const double least_m = *std::ranges::min_element(spans_m);
    std::array<double, bearings_tried> scores{};
    for (std::size_t i = 0; i < bearings_tried; ++i)
        for (std::size_t beside = 0; beside <= 8; ++beside)
            scores[i] += std::min(spans_m[(i + bearings_tried + beside - 4) % bearings_tried], 2 * least_m) +
                         (spans_m[i] > 1.25 * least_m ? widest_doorway_m : 0);
    return bearing(std::ranges::min_element(scores) - scores.begin());
}

double distance_to_edge(const Outline& outline, Point2 point) {
    double least_m = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++)
        least_m =
            std::min(least_m, glm::distance(point, nav::nearest_on_segment(outline[j], outline[i], point)));
    return least_m;
}

const Outline* outline_of_place(const World& world, PlaceId id) {
    const Place& place = world.places[id];
    const Outline* found = nullptr;
    double least_m = std::numeric_limits<double>::infinity();
    for (const LevelPlace& level : world.level.places) {
        const double below_m = std::abs(place.position.y - level.floor_m);
        if (level.parent.has_value() == static_cast<bool>(place.parent) && below_m < least_m &&
            contains(level.outline, from_above(place.position))) {
            found = &level.outline;
            least_m = below_m;
        }
    }
    return found;
}

/// To the ground just beyond any of the outline's sides.
Route shortest_way_out(const RouteMap& map, const Outline& outline, const Point& inside) {
    constexpr double beyond_m = 1.2;
    Route best;
    for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
        const Point2 side = outline[i] - outline[j];
        if (side == Point2(0))
            continue;
        const Point2 nearest = nav::nearest_on_segment(outline[j], outline[i], from_above(inside));
        for (const double sign : {beyond_m, -beyond_m}) {
            const Point2 goal = nearest + Point2(-side.y, side.x) * (sign / glm::length(side));
            if (contains(outline, goal))
                continue;
            Route route = map.find(inside, at_height(goal, inside.y));
            if (route.status == RouteStatus::complete && route.crossings.empty() &&
                !contains(outline, from_above(route.points.back().position)) &&
                (best.points.empty() || route.length_m < best.length_m))
                best = std::move(route);
        }
    }
    return best;
}

} // namespace

std::optional<Doorway> measure_doorway(const NavMesh& mesh, const Point& point, std::optional<Vec3> along) {
    const Point2 direction = along ? Point2(along->x, along->z) : narrowest_bearing(mesh, point);
    const double ahead_m = room_from(mesh, point, direction, widest_doorway_m);
    const double behind_m = room_from(mesh, point, -direction, widest_doorway_m);
    if (ahead_m + behind_m >= widest_doorway_m)
        return std::nullopt;
    return Doorway{
        point + at_height(direction * ((ahead_m - behind_m) / 2), 0),
        glm::clamp(Vec3(at_height(direction, 0)), -1.0F, 1.0F),
        static_cast<float>(std::min(ahead_m + behind_m + 3 * mesh.profile().radius_m, widest_door_m))};
}

std::optional<Doorway> find_way_out(const World& world, PlaceId place) {
    constexpr double stride_m = 0.1;
    constexpr double near_edge_m = 1.5;
    const Outline* outline = outline_of_place(world, place);
    if (outline == nullptr)
        return std::nullopt;
    const NavMesh& mesh = world.mesh();
    const Route route =
        shortest_way_out(*world.maps[world.rules.profile], *outline, world.places[place].position);

    std::vector<std::pair<Point, double>> spans;
    double least_m = widest_doorway_m;
    for (std::size_t i = 1; i < route.points.size(); ++i) {
        const Point& from = route.points[i - 1].position;
        const Point leg = route.points[i].position - from;
        for (int stride = 0; stride * stride_m < glm::length(leg); ++stride) {
            const Point at = from + leg * (stride * stride_m / glm::length(leg));
            if (distance_to_edge(*outline, from_above(at)) > near_edge_m)
                continue;
            // A route grazes corners, and a line that only touches one has no room either way.
            double span_m = widest_doorway_m;
            Point middle = at;
            for (std::size_t index = 0; index < bearings_tried; index += 2) {
                const double ahead_m = room_from(mesh, at, bearing(index), span_m);
                const double behind_m = room_from(mesh, at, -bearing(index), span_m - ahead_m);
                if (const double across_m = ahead_m + behind_m;
                    across_m < span_m - 1e-6 && across_m > stride_m / 2) {
                    span_m = across_m;
                    middle = at + at_height(bearing(index) * ((ahead_m - behind_m) / 2), 0);
                }
            }
            spans.emplace_back(middle, span_m);
            least_m = std::min(least_m, span_m);
        }
    }
    if (least_m >= widest_doorway_m)
        return std::nullopt;
    // A doorway is as deep as its wall, and the door stands halfway.
    const auto is_narrow = [&](const auto& span) { return span.second < least_m + stride_m / 2; };
    const auto first = std::ranges::find_if(spans, is_narrow);
    return measure_doorway(mesh, first[(std::find_if_not(first, spans.end(), is_narrow) - first) / 2].first,
                           {});
}

} // namespace kith
