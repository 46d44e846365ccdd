#include "space/crowd/following.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace kith::crowd {
namespace {

constexpr float on_the_spot_m = 0.06F;
constexpr float most_overshoot_m = 0.3F;
constexpr float beside_a_link_m = 0.6F;
constexpr float brisk_m_s = 1.6F;
constexpr float ground_gained_m = 0.25F;
constexpr std::uint8_t turns_between_looks = 3;
constexpr std::uint32_t most_legs_back = 3;
constexpr double furthest_back_m = 2;

bool is_last(const Walker& walker) {
    return walker.leg.outward == Vec2(0) && walker.leg.index + 1 == walker.route.points.size();
}

float length_of_leg(const Route& route, std::size_t index) {
    return glm::length(offset_between(route.points[index - 1].position, route.points[index].position));
}

/// A route's corners lie on the edge of the mesh, where a body would scrape the wall.
Leg make_leg(const NavMesh& mesh, const Route& route, std::uint32_t index, float after_m) {
    const NavPoint& corner = route.points[index];
    Leg leg{.aim = corner, .corner = from_above(corner.position), .index = index};
    if (index + 1 == route.points.size())
        return leg;
    const Vec2 in = direction_of(offset_between(route.points[index - 1].position, corner.position));
    const Vec2 out = direction_of(offset_between(corner.position, route.points[index + 1].position));
    const float side = glm::dot(right_of(in), out) > 0 ? -1.0F : 1.0F;
    const Vec2 mitre = side * right_of(in + out) / std::max(1 + glm::dot(in, out), 0.01F);
    leg.after_m = std::max(after_m, 0.0F);
    leg.outward = side * right_of(out);
    leg.aim = mesh.slide(corner, at_most(mitre, 1.5F) * (0.4F * mesh.profile().radius_m));
    return leg;
}

/// Takes the leg if its aim, or else its corner, can be seen.
bool try_leg(const NavMesh& mesh, const NavPoint& at, Leg leg, Walker& walker) {
    if (!mesh.is_clear(at, leg.aim)) {
        leg.aim = walker.route.points[leg.index];
        if (leg.outward == Vec2(0) || !mesh.is_clear(at, leg.aim))
            return false;
    }
    walker.leg = leg;
    return true;
}

void take_leg(const NavMesh& mesh, const NavPoint& at, const Leg& leg, Walker& walker) {
    if (try_leg(mesh, at, leg, walker))
        return;
    walker.leg = leg;
    walker.leg.aim = walker.route.points[leg.index];
}

Leg next_leg(const NavMesh& mesh, const Walker& walker) {
    const std::uint32_t index = walker.leg.index + 1;
    return make_leg(mesh, walker.route, index, walker.leg.after_m - length_of_leg(walker.route, index));
}

bool find_way_back(const NavMesh& mesh, const NavPoint& at, Walker& walker) {
    float after_m = walker.leg.after_m;
    const std::uint32_t lost = walker.leg.index;
    for (std::uint32_t index = lost; index > 0 && index + most_legs_back >= lost; --index) {
        if (index < lost && glm::distance(at.position, walker.route.points[index].position) > furthest_back_m)
            return false;
        if (try_leg(mesh, at, make_leg(mesh, walker.route, index, after_m), walker))
            return true;
        after_m += length_of_leg(walker.route, index);
    }
    return false;
}

/// A body that the game moves may be unable to stop on the spot, and should not turn back or circle for it.
bool has_overshot(const Body& body, const Walker& walker, float left_m) {
    return is_driven(body) && left_m < std::min(walker.walk.within_m, most_overshoot_m) &&
           glm::dot(body.velocity, offset_between(body.at.position, walker.route.points.back().position)) < 0;
}

} // namespace

void begin_route(const NavMesh& mesh, const NavPoint& at, Walker& walker) {
    Route& route = walker.route;
    if (route.points.size() == 1)
        route.points.push_back(route.points.front());
    double after_m = 0;
    for (std::size_t i = 2; i < route.points.size(); ++i)
        after_m += length_of_leg(route, i);
    take_leg(mesh, at, make_leg(mesh, route, 1, static_cast<float>(after_m)), walker);
}

void extend_detour(const Route& route, std::uint32_t rejoins_at, Route& detour) {
    detour.status = route.status;
    for (std::size_t i = rejoins_at + 1; i < route.points.size(); ++i) {
        detour.points.push_back(route.points[i]);
        detour.length_m += length_of_leg(route, i);
        if (detour.coarse_points > 0 || i + route.coarse_points >= route.points.size())
            ++detour.coarse_points;
    }
}

float remaining_m(const NavPoint& at, const Leg& leg) {
    return glm::length(Vec2(leg.corner - from_above(at.position))) + leg.after_m;
}

bool update_leg(const NavMesh& mesh, const NavPoint& at, const NearWalls& walls, Walker& walker) {
    const auto to_aim = [&] { return offset_between(at.position, walker.leg.aim.position); };
    while (glm::length(to_aim()) < on_the_spot_m && !is_last(walker))
        take_leg(mesh, at, next_leg(mesh, walker), walker);
    if (walker.look_in > 0) {
        --walker.look_in;
        return true;
    }
    // The next corner cannot be seen from the wall's side of the line that leads to it.
    const float margin_m = 0.15F * mesh.profile().radius_m;
    while (glm::dot(Vec2(from_above(at.position) - walker.leg.corner), walker.leg.outward) > margin_m) {
        if (!try_leg(mesh, at, next_leg(mesh, walker), walker)) {
            walker.look_in = turns_between_looks;
            break;
        }
    }
    if (walls.count == 0 ||
        walls.room_toward(direction_of(to_aim())) >= std::min(glm::length(to_aim()), 0.25F))
        return true;
    walker.look_in = turns_between_looks;
    return mesh.is_clear(at, walker.leg.aim) || find_way_back(mesh, at, walker);
}

float acceleration_m_s2(const Walk& walk, const CrowdTuning& tuning) {
    const float paces = std::max(walk.speed_m_s / brisk_m_s, 1.0F);
    return tuning.acceleration_m_s2 * paces * paces;
}

Vec2 route_velocity(const NavPoint& at, const Walker& walker, const CrowdTuning& tuning) {
    const Vec2 to_aim = offset_between(at.position, walker.leg.aim.position);
    const float braking_m_s =
        std::sqrt(acceleration_m_s2(walker.walk, tuning) * (glm::length(to_aim) + walker.leg.after_m));
    return at_most(to_aim / turn_s, std::min(walker.walk.speed_m_s, braking_m_s));
}

Verdict judge_progress(const Body& moved, const CrowdTuning& tuning, Walker& walker) {
    Progress& progress = walker.progress;
    const float left_m = remaining_m(moved.at, walker.leg);
    const float within_m = walker.passage.ticks > 0 ? beside_a_link_m : walker.walk.within_m;
    if (left_m < on_the_spot_m || has_overshot(moved, walker, left_m) ||
        (left_m <= within_m && moved.mood != Mood::easy))
        return Verdict::arrived;

    // The ground ahead was not loaded when the route was found.
    if (walker.leg.index + walker.route.coarse_points >= walker.route.points.size() && !walker.is_searching)
        return Verdict::search_again;

    // Less ground is asked of someone who can only crawl, and none of someone who is told to wait.
    const float gain_m = std::min(ground_gained_m, walker.walk.speed_m_s);
    if (left_m < progress.least_m - gain_m || walker.walk.speed_m_s == 0) {
        progress.least_m = left_m;
        progress.stalled = 0;
        return Verdict::carry_on;
    }
    progress.stalled = moved.claim.stalled + 1;
    if (static_cast<float>(progress.stalled) * turn_s >= tuning.give_up_s)
        return Verdict::stuck;
    if (moved.mood == Mood::queueing || moved.mood == Mood::giving_way)
        return Verdict::carry_on;
    // After the set time, then twice that, four times that, and so on.
    const auto first = static_cast<std::uint32_t>(std::max(tuning.search_again_s / turn_s, 1.0F));
    const bool is_due = progress.stalled % first == 0 && std::has_single_bit(progress.stalled / first);
    return is_due ? Verdict::search_again : Verdict::carry_on;
}

} // namespace kith::crowd
