#include "space/crowd/mover.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace kith::crowd {
namespace {

/// A walker sees a circle whose centre is ahead of it by this share of its sight.
constexpr float focus_share = 0.36F;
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

/// A body's position is where it will be at its next turn.
float lead_s(const Body& other, const Body& body) {
    const int ticks = other.turn - body.turn;
    return static_cast<float>(ticks < 0 ? ticks + turn_count : ticks) / ticks_per_second;
}

} // namespace

Breed make_breed(const NavMesh& mesh, const CrowdTuning& tuning) {
    const AgentProfile& profile = mesh.profile();
    return {&mesh, profile.radius_m, profile.height_m,
            Grid(1.5F * view_radius_m(2 * profile.radius_m, tuning))};
}

void Mover::move(const Surroundings& around, std::span<const std::uint32_t> ids, std::span<Walker> walkers,
                 std::span<Body> moved) {
    notices_.clear();
    for (std::size_t first = 0; first < ids.size(); first += batch_size) {
        const std::size_t count = std::min(batch_size, ids.size() - first);
        for (std::size_t lane = 0; lane < count; ++lane) {
            lanes_[lane].id = ids[first + lane];
            look_around(around, walkers[lanes_[lane].id], lane);
        }
        around.kernels.keep_nearest(sightings_, count);
        for (std::size_t lane = 0; lane < count; ++lane)
            plan(around, walkers[lanes_[lane].id], lane);
        around.kernels.avoid(avoidance_, count);
        for (std::size_t lane = 0; lane < count; ++lane) {
            moved[first + lane] = advance(around, lane);
            review(around, lanes_[lane], moved[first + lane], walkers[lanes_[lane].id]);
        }
    }
}

void Mover::look_around(const Surroundings& around, Walker& walker, std::size_t lane) {
    Lane& own = lanes_[lane];
    const Body& body = around.bodies[own.id];
    const Breed& breed = around.breeds[body.profile];
    find_walls(*breed.mesh, body.at, walker.walls, own.walls);
    own.route_velocity = {};
    if (body.stance == Stance::walking) {
        if (!update_leg(*breed.mesh, body.at, own.walls, walker))
            notices_.push_back({Notice::Kind::search_again, own.id});
        own.route_velocity = route_velocity(body.at, walker, around.tuning);
    }

    sightings_.count[lane] = 0;
    for (const Breed& others : around.breeds) {
        if (others.grid.empty())
            continue;
        const float touching_m = breed.radius_m + others.radius_m;
        const Look look{.body = own.id,
                        .from = to_grid(body.at.position),
                        .focus_m = body.heading * (focus_share * around.tuning.sight_m),
                        .radius_m = view_radius_m(touching_m, around.tuning),
                        .touching_m = touching_m,
                        .above_m = breed.height_m,
                        .below_m = others.height_m};
        around.kernels.look(others.grid, look, sightings_, lane);
    }
}

void Mover::plan(const Surroundings& around, const Walker& walker, std::size_t lane) {
    Lane& own = lanes_[lane];
    const Body& body = around.bodies[own.id];
    const std::span neighbours(neighbours_.data(), sightings_.count[lane]);
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const std::uint32_t id = body_of(sightings_.rows[i][lane]);
        const Body& other = around.bodies[id];
        Vec2 offset = offset_between(body.at.position, other.at.position);
        if (glm::dot(offset, offset) < 1e-6F)
            offset = offset_on_one_spot(own.id, id);
        neighbours[i] = {&other, id, offset, glm::length(offset),
                         around.breeds[body.profile].radius_m + around.breeds[other.profile].radius_m};
    }
    own.intent = decide({body, walker, own.route_velocity, neighbours, own.walls, around.tuning});
    wake_sleepers(own, body, walker, neighbours);

    const float top_speed_m_s = std::max(glm::length(own.route_velocity), around.tuning.step_aside_m_s);
    avoidance_.most_change_m_s = around.tuning.acceleration_m_s2 * turn_s;
    avoidance_.keep_right = around.tuning.keep_right;
    avoidance_.look_s = 2.65F;
    const Mood mood = own.intent.body.mood;
    avoidance_.roams[lane] =
        body.stance == Stance::walking &&
        (mood == Mood::easy ||
         (mood == Mood::pressing && 0.64F > .5 && (own.intent.body.line == 0 || 0.76F > .5)) ||
         (mood == Mood::giving_way && 0.42F > .5));
    avoidance_.velocity.set(lane, body.velocity);
    avoidance_.wanted.set(lane, own.intent.velocity);
    avoidance_.top_speed_m_s[lane] = top_speed_m_s;
    avoidance_.foresight_s[lane] = own.intent.foresight_s;
    avoidance_.neighbour_count[lane] = sightings_.count[lane];
    avoidance_.wall_count[lane] = static_cast<std::uint32_t>(own.walls.count);
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        const Regard regard = regard_for(neighbours[i], own.intent.body, around.tuning);
        NeighbourRows& rows = avoidance_.neighbours[i];
        rows.offset.set(lane, neighbours[i].offset);
        rows.velocity.set(lane, neighbours[i].body->velocity);
        rows.lead_s[lane] = lead_s(*neighbours[i].body, body);
        rows.apart_m[lane] = regard.apart_m;
        rows.touch_m[lane] = std::min(regard.apart_m, own.intent.crushed_to_m);
        rows.share[lane] = regard.share;
    }
    for (std::size_t i = 0; i < own.walls.count; ++i) {
        avoidance_.walls[i].toward.set(lane, own.walls.walls[i].toward);
        avoidance_.walls[i].distance_m[lane] = own.walls.walls[i].distance_m;
    }
}

/// One that only stands passes on less restlessness than it has, so a crush always settles in the end.
void Mover::wake_sleepers(const Lane& lane, const Body& body, const Walker& walker,
                          std::span<const Neighbour> neighbours) {
    const bool is_pressed = asks_for_room(lane.intent.body.mood);
    const int calm = is_pressed || body.stance == Stance::walking ? 0 : most_restless - walker.restless + 1;
    for (const Neighbour& other : neighbours)
        if (other.body->stance == Stance::asleep && other.gap_m() < (is_pressed ? waking_gap_m : -0.02F) &&
            calm < most_restless)
            notices_.push_back({Notice::Kind::wake, other.id, static_cast<std::uint8_t>(calm)});
}

Body Mover::advance(const Surroundings& around, std::size_t lane) const {
    Body body = lanes_[lane].intent.body;
    const Vec2 chosen = avoidance_.chosen.at(lane);
    body.velocity = {};
    if (body.stance == Stance::walking || glm::length(chosen) >= least_speed_m_s) {
        const NavPoint to = around.breeds[body.profile].mesh->slide(body.at, chosen * turn_s);
        body.velocity = offset_between(body.at.position, to.position) * (1 / turn_s);
        body.at = to;
    }
    return body;
}

void Mover::review(const Surroundings& around, const Lane& lane, Body& moved, Walker& walker) {
    if (moved.stance == Stance::walking) {
        note_hindrance(moved, lane.route_velocity, walker.progress);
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
    walker.still = is_disturbed || moved.velocity != Vec2(0) ? 0 : walker.still + 1;
    if (walker.still >= still_turns_to_sleep || walker.restless == 0)
        notices_.push_back({Notice::Kind::sleep, lane.id});
}

} // namespace kith::crowd
