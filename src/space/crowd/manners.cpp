#include "space/crowd/manners.hpp"

#include "space/crowd/following.hpp"
#include "space/crowd/slipping.hpp"

#include <algorithm>
#include <cmath>

namespace kith::crowd {
namespace {

// In turns of hindrance.
constexpr std::uint8_t hindered_to_press = 4;
constexpr std::uint8_t hindered_to_insist = 16;
constexpr std::uint8_t most_hindered = 20;

constexpr std::uint8_t most_lenders = 6;
constexpr float pressing_reach_m = 0.55F;
constexpr float nudging_reach_m = 0.2F; // Of one who only passes a claim on.
constexpr float close_foresight_s = 0.35F;

constexpr std::uint8_t longest_line = 36;
constexpr float queue_headway_s = 0.4F;

// The widths of mesh, in radii, below which people form a line, and turn their shoulders to pass.
constexpr float bottleneck_radii = 5.3F;
constexpr float narrow_radii = 3.6F;

/// Whether the strip that a body sweeps along `heading` takes in the point at `offset`.
bool is_in_lane(Vec2 offset, Vec2 heading, float half_width_m) {
    return std::min(glm::dot(offset, heading), half_width_m - std::abs(glm::dot(offset, right_of(heading)))) >
           0;
}

float stalled_s(const Body& body) {
    return static_cast<float>(body.claim.stalled) * turn_s;
}

Vec2 push_of(const Body& body) {
    return Vec2(body.push[0], body.push[1]) * 0.01F;
}

void set_push(Body& body, Vec2 direction) {
    body.push = {static_cast<std::int8_t>(direction.x * 100), static_cast<std::int8_t>(direction.y * 100)};
}

/// The nearest in the body's own lane of those who pass a test.
template <class Test>
const Neighbour* find_in_lane(const Situation& situation, Vec2 heading, const Test& test) {
    for (const Neighbour& other : situation.neighbours)
        if (is_in_lane(other.offset, heading, other.touching_m) && test(*other.body))
            return &other;
    return nullptr;
}

/// While the one waited for gains ground, so does the one who waits. Each link adds to the count, so a
/// ring of people who wait for each other still stalls.
void wait_for(const Body& other, Body& body) {
    body.claim.stalled =
        static_cast<std::uint16_t>(std::min<int>(body.claim.stalled, other.claim.stalled + 1));
}

void stake_claim(const Situation& situation, Body& body) {
    const Walker& walker = situation.walker;
    const std::uint8_t hindered = walker.progress.hindered;
    body.claim.ticket = walker.ticket;
    body.claim.lenders = 0;
    if (hindered < hindered_to_press)
        return;
    body.mood = Mood::pressing;
    set_push(body, body.heading);
    if (const Neighbour* ahead = find_in_lane(situation, body.heading, [](const Body&) { return true; });
        ahead != nullptr && goes_along(*ahead->body, body.heading))
        wait_for(*ahead->body, body);
    // Those who already fill the goal are left in peace while there may be a free spot near enough.
    const bool is_nearly_there = remaining_m(body.at, walker.leg) < walker.walk.within_m + pressing_reach_m;
    body.claim.urgency = is_nearly_there && hindered < hindered_to_insist ? 0 : hindered;
}

/// Hangs back from those ahead who are in a line. The gaps let people through who come the other way.
void keep_place_in_line(const Situation& situation, Intent& intent) {
    Body& body = intent.body;
    const float free_m_s = glm::length(intent.velocity);
    float speed_m_s = free_m_s;
    const Body* leader = nullptr;
    for (const Neighbour& neighbour : situation.neighbours) {
        const Body& other = *neighbour.body;
        if (other.line <= 1 || !goes_along(other, body.heading))
            continue;
        const float spacing_m = neighbour.touching_m + situation.tuning.queue_gap_m;
        // Of two who converge, exactly one is ahead along their mean heading.
        if (!is_in_lane(neighbour.offset, body.heading, spacing_m) ||
            glm::dot(neighbour.offset, body.heading + other.heading) <= 0)
            continue;
        const float room = (neighbour.distance_m - spacing_m) * neighbour.distance_m / queue_headway_s;
        const float allowed_m_s = std::max(room + glm::dot(other.velocity, neighbour.offset), 0.0F) /
                                  glm::dot(neighbour.offset, body.heading);
        if (allowed_m_s < 2 * free_m_s)
            body.line = std::max<std::uint8_t>(body.line, other.line - 1);
        if (allowed_m_s < speed_m_s) {
            speed_m_s = allowed_m_s;
            leader = &other;
        }
    }
    if (leader == nullptr)
        return;
    wait_for(*leader, body);
    intent.velocity = body.heading * speed_m_s;
    if (speed_m_s < 0.7F * free_m_s)
        body.mood = Mood::queueing;
}

/// Where two lines meet, each bears to its own side, and they pass as two streams.
void keep_to_one_side(const Situation& situation, Intent& intent) {
    const Vec2 heading = intent.body.heading;
    const auto is_in_other_line = [&](const Neighbour& other) {
        return other.body->line > 0 && glm::dot(other.body->heading, heading) < 0.3F;
    };
    if (intent.body.line == 0 ||
        std::none_of(situation.neighbours.begin(), situation.neighbours.end(), is_in_other_line))
        return;
    const float bearing = std::clamp(2.6F * situation.tuning.keep_right, -1.0F, 1.0F);
    intent.velocity = direction_of(heading + right_of(heading) * bearing) * glm::length(intent.velocity);
}

/// Of those who ask for the room that this body is in, the one with the best claim, if that beats its own.
/// Someone in a queue loses nothing by stepping aside, and so does it for anyone.
const Neighbour* find_presser(const Situation& situation, const Body& body) {
    const Neighbour* presser = nullptr;
    Claim best = body.mood == Mood::queueing ? Claim{} : body.claim;
    for (const Neighbour& neighbour : situation.neighbours) {
        const Body& other = *neighbour.body;
        if (!asks_for_room(other.mood) || other.claim.urgency == 0 || other.claim.lenders >= most_lenders ||
            neighbour.gap_m() > (other.mood == Mood::pressing ? pressing_reach_m : nudging_reach_m))
            continue;
        Claim borrowed = other.claim;
        ++borrowed.lenders;
        const float half_width_m = apart_m(body, neighbour, situation.tuning) + 0.06F;
        if (borrowed.beats(best) && is_in_lane(-neighbour.offset, push_of(other), half_width_m)) {
            presser = &neighbour;
            best = borrowed;
        }
    }
    return presser;
}

/// Steps to the nearer side of the presser's lane, and backs away too if that has not been enough.
void give_way(const Situation& situation, const Neighbour& presser, Intent& intent) {
    Body& body = intent.body;
    const Body& other = *presser.body;
    const bool is_leaving_anyway = glm::dot(body.heading, presser.offset) < -0.2F * presser.distance_m;
    if (!is_leaving_anyway || other.claim.beats(body.claim)) {
        body.claim.ticket = other.claim.ticket;
        body.claim.lenders = other.claim.lenders + 1;
    }
    if (is_leaving_anyway)
        return;
    wait_for(other, body);
    body.claim.urgency = other.claim.urgency;
    body.mood = Mood::giving_way;

    const Vec2 lane = push_of(other);
    const float habit_m = 0.2F * situation.tuning.keep_right;
    const Vec2 aside = glm::dot(-presser.offset, right_of(lane)) > habit_m ? right_of(lane) : -right_of(lane);
    const Vec2 away = direction_of(other.claim.urgency >= hindered_to_insist ? aside + 0.8F * lane : aside);
    set_push(body, away);
    intent.velocity = away * situation.tuning.step_aside_m_s;
}

/// A line starts in a busy doorway or corridor, and where people with one goal meet others who leave it.
bool starts_line(const Situation& situation, const Body& body, const Neighbour* oncomer) {
    if (is_between_walls(situation, bottleneck_radii))
        return body.mood != Mood::easy || situation.neighbours.size() > 2;
    const Point& goal = situation.walker.walk.goal;
    if (!asks_for_room(body.mood) || oncomer == nullptr || oncomer->body->stance != Stance::walking ||
        *oncomer->goal == goal)
        return false;
    const auto shares_goal = [&](const Neighbour& other) {
        return goes_along(*other.body, body.heading) && *other.goal == goal;
    };
    return std::any_of(situation.neighbours.begin(), situation.neighbours.end(), shares_goal);
}

/// True for most turns in the open, and far cheaper than finding out that no rule applies.
bool is_uneventful(const Situation& situation, const Body& body) {
    unsigned signs = static_cast<unsigned>(body.mood);
    for (const Neighbour& other : situation.neighbours)
        signs |= static_cast<unsigned>(other.body->mood) | other.body->line;
    return signs == 0 && !is_between_walls(situation, bottleneck_radii);
}

/// Returns the nearest in its lane who stands or comes the other way, if anyone does.
const Neighbour* negotiate(const Situation& situation, Intent& intent) {
    Body& body = intent.body;
    keep_place_in_line(situation, intent);
    keep_to_one_side(situation, intent);
    if (const Neighbour* presser = find_presser(situation, body))
        give_way(situation, *presser, intent);
    const Neighbour* oncomer = find_in_lane(situation, body.heading, [&](const Body& other) {
        return other.heading == Vec2(0) || goes_along(other, -body.heading);
    });
    if (body.stance == Stance::walking && starts_line(situation, body, oncomer))
        body.line = longest_line;
    return oncomer;
}

/// No tighter than the place demands.
float wanted_squeeze(const Situation& situation, const Body& body, const Neighbour* oncomer) {
    const CrowdTuning& tuning = situation.tuning;
    const bool presses = body.mood == Mood::pressing;
    float squeeze = 1;
    if ((oncomer != nullptr && oncomer->body->line > 0) ||
        (presses && stalled_s(body) > tuning.search_again_s))
        squeeze = tuning.shoulder_squeeze;
    if ((oncomer != nullptr || presses) && is_between_walls(situation, narrow_radii)) {
        const float fits = 0.9F * situation.walls.passage_m / (2 * situation.radius_m);
        squeeze = std::min(tuning.shoulder_squeeze, std::max(fits, tuning.narrow_squeeze));
    }
    return squeeze;
}

/// Out of any overlap, at a stroll.
void part(const Situation& situation, Intent& intent) {
    Vec2 velocity{};
    for (const Neighbour& other : situation.neighbours) {
        if (other.gap_m() >= 0)
            break;
        const float overlap_m = apart_m(intent.body, other, situation.tuning) - other.distance_m;
        if (overlap_m < tolerated_overlap * other.touching_m)
            continue;
        velocity -= other.offset * ((0.15F + 4 * overlap_m) / other.distance_m);
        if (other.distance_m < 0.15F * other.touching_m)
            intent.crushed_to_m = 0;
        else if (intent.body.stance != Stance::walking || overlap_m > 0.1F * other.touching_m)
            intent.crushed_to_m = std::min(intent.crushed_to_m, other.distance_m);
    }
    intent.velocity += at_most(velocity, situation.tuning.step_aside_m_s);
}

} // namespace

void decide(const Situation& situation, Intent& intent) {
    intent = {.body = situation.body, .velocity = situation.route_velocity};
    Body& body = intent.body;
    const bool walks = body.stance == Stance::walking;
    body.heading = direction_of(situation.route_velocity);
    body.claim = {.stalled = walks ? situation.walker.progress.stalled : Claim::ever};
    body.mood = Mood::easy;
    body.line -= body.line > 0 ? 1 : 0;

    if (body.heading != Vec2(0))
        stake_claim(situation, body);
    const bool slips = must_slip(situation);
    const Neighbour* oncomer = nullptr;
    // One who cannot shrink to nothing may still be blocked, and then someone has to give way after all.
    if (slips && (situation.tuning.tightest_squeeze == 0 || body.mood == Mood::easy))
        slip(situation, intent);
    else if (!is_uneventful(situation, body))
        oncomer = negotiate(situation, intent);
    intent.is_cramped = is_cramped(situation, body);
    const float squeeze =
        std::min(wanted_squeeze(situation, body, oncomer), slips ? situation.tuning.tightest_squeeze : 1);
    // Shoulders turn quickly, and stay turned for long enough to get past.
    body.squeeze = static_cast<std::uint8_t>(
        std::clamp<int>(to_percent(squeeze), body.squeeze - (slips ? 25 : 10), body.squeeze + 3));
    part(situation, intent);

    const bool is_at_ease = body.mood == Mood::easy && body.squeeze == 100;
    intent.foresight_s = std::min(situation.tuning.foresight_s, is_at_ease ? 1e9F : close_foresight_s);
}

void note_hindrance(const Body& moved, Vec2 route_velocity, Progress& progress) {
    const bool is_slow = moved.mood != Mood::queueing && glm::dot(moved.velocity, route_velocity) <
                                                             0.4F * glm::dot(route_velocity, route_velocity);
    progress.hindered =
        static_cast<std::uint8_t>(std::clamp(progress.hindered + (is_slow ? 1 : -2), 0, int{most_hindered}));
}

} // namespace kith::crowd
