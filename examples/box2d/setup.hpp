/// Making Kith's world: the game's axes, pack, level, threads and log.
#pragma once

#include "level.hpp"
#include "thread_pool.hpp"

#include <kith/kith.hpp>

/// Box2D's plane is the ground, and z is up.
inline kith_vec3 to_kith(b2Vec2 point) {
    return {point.x, point.y, 0};
}

inline b2Vec2 from_kith(kith_vec3 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// A new world, or with `save` the one that was saved. It throws on failure.
kith::World open_world(const Level& level, ThreadPool& threads, const std::string* save);
