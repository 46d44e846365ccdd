#include "world/directing/sight.hpp"

#include "world/life/acting.hpp"
#include "world/life/living.hpp"

#include <algorithm>

namespace kith {
namespace {

/// The nearest one within reach.
PersonId player_near(const World& world, PersonId who) {
    const Life& life = world.people.lives[who.index];
    const Task& task = life.task;
    if (!life.body || life.control == Control::player ||
        (task.action && !task.is_travelling && world.rules[task.action].spec->is_asleep))
        return {};
    const Point eye = eye_of(world, who);
    PersonId nearest;
    double least_m = world.pack.sight.reach_m;
    for (const PersonId player : world.people.players)
        if (world.people.lives[player.index].body)
            if (const double apart_m = glm::distance(eye, eye_of(world, player));
                apart_m < least_m &&
                apart_m < world.pack.sight.reach_m * world.locality.sight_at(eye_of(world, player))) {
                nearest = player;
                least_m = apart_m;
            }
    return nearest;
}

void see(World& world, PersonId who, PersonId seen, Outbox& outbox) {
    Life& life = world.people.lives[who.index];
    life.looks_next = world.now + world.pack.sight.look_ticks;
    const PersonId before = std::exchange(life.sees, life.body ? seen : PersonId());
    if (!life.sees || life.sees == before)
        return;
    Situation self = settle(world, who, outbox);
    emit(self, world.rules.noticed, {}, seen);
    commit_and_rouse(world, self);
}

void take_answers(World& world, Outbox& outbox) {
    for (const Ray& ray : take_answered_rays(world, false))
        see(world, ray.looker, *ray.is_clear ? ray.target : PersonId(), outbox);
}

void queue_lookers(World& world, std::span<const std::uint32_t> thinkers) {
    for (const std::uint32_t row : thinkers) {
        Life& life = world.people.lives[row];
        if (world.now < life.looks_next)
            continue;
        if (player_near(world, PersonId(row))) {
            life.looks_next = never;
            world.rays.waiting.push_back(PersonId(row));
        } else {
            life.sees = {};
        }
    }
}

void send_batch(World& world, Outbox& outbox) {
    Rays& rays = world.rays;
    auto next = rays.waiting.begin();
    for (; next != rays.waiting.end() && rays.batch.size() < world.pack.sight.batch; ++next) {
        if (const PersonId target = player_near(world, *next))
            rays.batch.push_back(
                {rays.sent++, *next, target, eye_of(world, *next), eye_of(world, target), world.now});
        else
            see(world, *next, {}, outbox);
    }
    rays.waiting.erase(rays.waiting.begin(), next);
    if (rays.waiting.size() > std::size_t{world.pack.sight.batch} * world.pack.sight.look_ticks)
        world.news.warn(
            "people wait long for their turn to look; raise 'sight.batch', or lower 'sight.reach'");
}

void look(World& world, Thoughts& thoughts) {
    if (world.people.players.empty() && world.rays.waiting.empty())
        return;
    take_answers(world, thoughts.outbox);
    queue_lookers(world, thoughts.due);
    send_batch(world, thoughts.outbox);
}

} // namespace

Point eye_of(const World& world, PersonId who) {
    return world.crowd->position_at(world.people.lives[who.index].body, world.now) +
           Point(0, world.pack.sight.eye_height_m, 0);
}

Recycled<Ray> take_answered_rays(World& world, bool of_agents) {
    const Tick patience = world.direction.owns_rays ? world.pack.sight.patience_ticks : 1;
    Recycled<Ray> answered;
    std::erase_if(world.rays.batch, [&](const Ray& ray) {
        if (ray.is_of_agent != of_agents || (!ray.is_clear && world.now - ray.sent < patience))
            return false;
        if (!ray.is_clear && world.direction.owns_rays)
            world.news.warn("the game left a ray unanswered, so it was tested against the level; call "
                            "kith_answer_rays each frame, or raise 'sight.patience'");
        answered.emplace_back(ray).is_clear =
            ray.is_clear ? *ray.is_clear : world.is_in_sight(ray.from, ray.to);
        return true;
    });
    return answered;
}

Module sight_module(World& world, Thoughts& thoughts) {
    return {
        .key = "sight",
        .is_optional = true,
        .next_due = [&] { return world.rays.batch.empty() && world.rays.waiting.empty() ? never : 0; },
        .phases = {{Phase::look, [&](const Jobs&) { look(world, thoughts); }}},
    };
}

void lose_sight_of(World& world, PersonId who) {
    std::vector<Life>& lives = world.people.lives;
    std::erase(world.rays.waiting, who);
    std::erase_if(world.rays.batch, [&](const Ray& ray) {
        if (ray.looker != who && ray.target != who)
            return false;
        if (!ray.is_of_agent)
            lives[ray.looker.index].looks_next = world.now;
        return true;
    });
    const std::vector<PersonId>& players = world.people.players;
    if (std::find(players.begin(), players.end(), who) != players.end())
        for (const OwnedBody& steered : world.crowd->owners())
            if (lives[steered.owner].sees == who)
                lives[steered.owner].sees = {};
}

} // namespace kith
