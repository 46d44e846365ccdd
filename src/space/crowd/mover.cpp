#include "space/crowd/mover.hpp"

#include "core/random.hpp"
#include "space/crowd/slipping.hpp"

#include <hwy/cache_control.h>

#include <algorithm>

namespace kith::crowd {
namespace {

/// A walker sees a circle whose centre is ahead of it by this share of its sight.
constexpr float focus_share = 0.36F;
constexpr std::size_t prefetch_ahead = 6;
constexpr float waking_gap_m = 0.9F;
constexpr float least_speed_m_s = 0.02F;
constexpr std::uint8_t still_turns_to_sleep = 5;

float view_radius_m(float touching_m, const CrowdTuning& tuning) {
    return touching_m + (1 - focus_share) * tuning.sight_m;
}

/// Two bodies on one spot are given a direction to part in, which is opposite for each.
Vec2 offset_on_one_spot(std::uint32_t from, std::uint32_t to) {
    Random random(0, std::min(from, to), "parting", std::max(from, to));
    const Vec2 offset{random.between(-1, 1), random.between(0.01F, 1)};
    return direction_of(offset) * (from < to ? 1e-3F : -1e-3F);
}

/// How far ahead of the present a body's position is.
float lead_s(const Body& other, std::uint8_t turn) {
    return is_driven(other) ? 0 : static_cast<float>(ticks_between(turn, other.as_of)) / ticks_per_second;
}

/// A body that the game moves is steered on from what was last desired. Steering on from its real velocity
/// would add the crowd's inertia to the game's, and never get a sluggish one up to speed.
Vec2 steered_velocity(const Body& body, const Walker& walker) {
    return is_driven(body) ? walker.reins.desired : body.velocity;
}

bool is_too_slow_to_bother(const Body& body, Vec2 velocity) {
    return body.stance != Stance::walking && glm::length(velocity) < least_speed_m_s;
}

/// A body's rows were last touched six ticks ago, and have usually left the cache.
void prefetch_rows(const Surroundings& around, std::uint32_t id) {
    const Walker& walker = around.walkers[id];
    hwy::Prefetch(&around.bodies[id]);
    hwy::Prefetch(&walker.leg);
    hwy::Prefetch(&walker.walk);
    hwy::Prefetch(&walker.walls);
    hwy::Prefetch(&walker.route.points);
    hwy::Prefetch(&walker.route.coarse_points);
    hwy::Prefetch(&walker.passage.ticks);
}

Vec2 focus_m(const Body& body, const CrowdTuning& tuning) {
    return body.heading * (focus_share * tuning.sight_m);
}

void prefetch_shelves(const Breed& breed, const Body& body, const CrowdTuning& tuning) {
    const GridPoint focus = to_grid(body.at.position + at_height(focus_m(body, tuning), 0));
    const auto reach = static_cast<std::uint32_t>(view_radius_m(2 * breed.radius_m, tuning) / grid_unit_m);
    breed.grid.prefetch_near(focus, reach);
}

void advance(const NavMesh& mesh, Vec2 velocity, Body& body) {
    body.velocity = {};
    if (is_too_slow_to_bother(body, velocity))
        return;
    const NavPoint to = mesh.slide(body.at, velocity * turn_s);
    body.velocity = offset_between(body.at.position, to.position) * (1 / turn_s);
    body.at = to;
}

} // namespace

Breed make_breed(const NavMesh& mesh, const CrowdTuning& tuning) {
    const AgentProfile& profile = mesh.profile();
    return {&mesh, profile.radius_m, profile.height_m,
            Grid(1.5F * view_radius_m(2 * profile.radius_m, tuning))};
}

void Mover::move(const Surroundings& around, std::span<const std::uint32_t> ids, std::span<Body> moved) {
    notices_.clear();
    for (std::size_t first = 0; first < ids.size(); first += batch_size) {
        const std::size_t count = std::min(batch_size, ids.size() - first);
        for (std::size_t lane = 0; lane < count; ++lane) {
            if (first + lane + prefetch_ahead < ids.size())
                prefetch_rows(around, ids[first + lane + prefetch_ahead]);
            lanes_[lane].id = ids[first + lane];
            follow_route(around, lanes_[lane]);
        }
        for (std::size_t lane = 0; lane < count; ++lane)
            look_around(around, lane);
        around.sight.keep_nearest(sightings_, count);
        for (std::size_t lane = 0; lane < count; ++lane)
            for (std::size_t i = 0; i < sightings_.count[lane]; ++i)
                hwy::Prefetch(&around.bodies[body_of(sightings_.rows[i][lane])]);
        for (std::size_t lane = 0; lane < count; ++lane)
            plan(around, lane);
        around.avoid(avoidance_, count, around.tuning);
        for (std::size_t lane = 0; lane < count; ++lane) {
            Body& body = moved[first + lane] = lanes_[lane].intent.body;
            const Vec2 chosen = avoidance_.chosen.at(lane);
            if (is_driven(body))
                around.walkers[lanes_[lane].id].reins.desired =
                    is_too_slow_to_bother(body, chosen) ? Vec2(0) : chosen;
            else
                advance(*around.breeds[body.profile].mesh, chosen, body);
            review(around, lanes_[lane], body);
        }
    }
}

void Mover::follow_route(const Surroundings& around, Lane& lane) {
    const Body& body = around.bodies[lane.id];
    const NavMesh& mesh = *around.breeds[body.profile].mesh;
    Walker& walker = around.walkers[lane.id];
    prefetch_shelves(around.breeds[body.profile], body, around.tuning);
    find_walls(mesh, body.at, walker.walls, lane.walls);
    lane.route_velocity = {};
    if (body.stance != Stance::walking)
        return;
    if (!update_leg(mesh, body.at, lane.walls, walker))
        notices_.push_back({Notice::Kind::rejoin, lane.id});
    lane.route_velocity = route_velocity(body.at, walker, around.tuning);
}

void Mover::look_around(const Surroundings& around, std::size_t lane) {
    const Body& body = around.bodies[lanes_[lane].id];
    const Breed& breed = around.breeds[body.profile];
    sightings_.count[lane] = 0;
    for (const Breed& others : around.breeds) {
        if (others.grid.empty())
            continue;
        const float touching_m = breed.radius_m + others.radius_m;
        const Look look{.body = lanes_[lane].id,
                        .from = to_grid(body.at.position),
                        .focus_m = focus_m(body, around.tuning),
                        .radius_m = view_radius_m(touching_m, around.tuning),
                        .touching_m = touching_m,
                        .above_m = breed.height_m,
                        .below_m = others.height_m};
        around.sight.look(others.grid, look, sightings_, lane);
    }
}

std::span<const Neighbour> Mover::gather_neighbours(const Surroundings& around, std::size_t lane) {
    const Body& body = around.bodies[lanes_[lane].id];
    const float radius_m = around.breeds[body.profile].radius_m;
    const std::span neighbours(neighbours_.data(), sightings_.count[lane]);
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const std::uint32_t id = body_of(sightings_.rows[i][lane]);
        const Body& other = around.bodies[id];
        Vec2 offset = offset_between(body.at.position, other.at.position);
        if (glm::dot(offset, offset) < 1e-6F)
            offset = offset_on_one_spot(lanes_[lane].id, id);
        neighbours[i] = {
            &other, &around.walkers[id].walk.goal, id,
            offset, glm::length(offset),           radius_m + around.breeds[other.profile].radius_m};
    }
    return neighbours;
}

void Mover::plan(const Surroundings& around, std::size_t lane) {
    Lane& own = lanes_[lane];
    const Body& body = around.bodies[own.id];
    const Walker& walker = around.walkers[own.id];
    const std::span<const Neighbour> neighbours = gather_neighbours(around, lane);
    const float radius_m = around.breeds[body.profile].radius_m;
    decide({body, walker, radius_m, own.route_velocity, neighbours, own.walls, around.tuning}, own.intent);
    wake_sleepers(own.intent.body, walker, neighbours);
    load_lane(around, neighbours, lane);
    avoidance_.most_change_m_s[lane] = acceleration_m_s2(walker.walk, around.tuning) * turn_s;
}

void Mover::load_lane(const Surroundings& around, std::span<const Neighbour> neighbours, std::size_t lane) {
    const CrowdTuning& tuning = around.tuning;
    const auto& [id, route_velocity, walls, intent] = lanes_[lane];
    const Body& body = intent.body;
    const bool is_on_its_way = body.mood == Mood::easy || body.mood == Mood::pressing;
    avoidance_.velocity.set(lane, steered_velocity(body, around.walkers[id]));
    avoidance_.wanted.set(lane, intent.velocity);
    avoidance_.top_speed_m_s[lane] = std::max(glm::length(route_velocity), tuning.step_aside_m_s);
    avoidance_.foresight_s[lane] = intent.foresight_s;
    avoidance_.seeks_gap[lane] = is_on_its_way && body.heading != Vec2(0) ? 1 : 0;
    avoidance_.neighbour_count[lane] = static_cast<std::uint32_t>(neighbours.size());
    avoidance_.wall_count[lane] = static_cast<std::uint32_t>(walls.count);
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const Body& other = *neighbours[i].body;
        const float keep_m = apart_m(body, neighbours[i], tuning);
        NeighbourRows& rows = avoidance_.neighbours[i];
        rows.offset.set(lane, neighbours[i].offset);
        rows.velocity.set(lane, other.velocity);
        rows.lead_s[lane] = lead_s(other, around.turn);
        rows.apart_m[lane] = keep_m;
        rows.touch_m[lane] = std::min(keep_m, intent.crushed_to_m);
        rows.share[lane] = keep_m > 0 ? share_of_steering(body, other) : 0;
    }
    for (std::size_t i = 0; i < walls.count; ++i) {
        avoidance_.walls[i].toward.set(lane, walls.walls[i].toward);
        avoidance_.walls[i].distance_m[lane] = walls.walls[i].distance_m;
    }
}

/// One that only stands passes on less restlessness than it has, so a crush always settles in the end.
void Mover::wake_sleepers(const Body& body, const Walker& walker, std::span<const Neighbour> neighbours) {
    const bool presses = asks_for_room(body.mood);
    const int calm = presses || body.stance == Stance::walking ? 0 : most_restless - walker.restless + 1;
    if (calm >= most_restless)
        return;
    for (const Neighbour& other : neighbours)
        if (other.body->stance == Stance::asleep &&
            other.gap_m() < (presses ? waking_gap_m : -tolerated_overlap * other.touching_m))
            notices_.push_back({Notice::Kind::wake, other.id, static_cast<std::uint8_t>(calm)});
}

void Mover::review(const Surroundings& around, const Lane& lane, const Body& moved) {
    Walker& walker = around.walkers[lane.id];
    if (moved.stance == Stance::walking) {
        note_hindrance(moved, lane.route_velocity, walker.progress);
        note_delay(moved, lane.route_velocity, lane.intent.is_cramped, around.tuning, walker.progress);
        switch (judge_progress(moved, around.tuning, walker)) {
        case Verdict::carry_on: break;
        case Verdict::search_again: notices_.push_back({Notice::Kind::search_again, lane.id}); break;
        case Verdict::arrived: notices_.push_back({Notice::Kind::arrived, lane.id}); break;
        case Verdict::stuck: notices_.push_back({Notice::Kind::stuck, lane.id}); break;
        }
        return;
    }
    const bool is_disturbed = moved.mood == Mood::giving_way;
    walker.restless = is_disturbed ? most_restless : walker.restless - 1;
    const bool moves = steered_velocity(moved, walker) != Vec2(0);
    walker.still = is_disturbed || moves || moved.squeeze < 100 ? 0 : walker.still + 1;
    if (walker.still >= still_turns_to_sleep || walker.restless == 0)
        notices_.push_back({Notice::Kind::sleep, lane.id});
}

} // namespace kith::crowd
