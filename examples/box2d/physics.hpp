/// The game's Box2D world, seen from above. Nothing here knows of Kith.
#pragma once

#include "level.hpp"

#include <box2d/box2d.h>

constexpr float frame_s = 1.0F / 60;

class Physics {
public:
    /// Two thirds of the pack's, which is personal space: people turn their shoulders in doorways.
    static constexpr float person_radius_m = 0.2F;
    static constexpr float barrel_radius_m = 0.4F;

    explicit Physics(const Level& level);

    b2Body* add_person(b2Vec2 position);
    void remove(b2Body* body) { world_.DestroyBody(body); }
    void step() { world_.Step(frame_s, 8, 3); }

    /// Walls and barrels block sight. People do not.
    bool is_clear(b2Vec2 from, b2Vec2 to) const;

    const std::vector<b2Body*>& barrels() const { return barrels_; }

private:
    b2Body* add_disc(b2Vec2 position, float radius_m, float mass_kg, uint16 category);

    b2World world_{{0, 0}};
    std::vector<b2Body*> barrels_;
};

/// Pushes a body towards a velocity, no harder than legs can.
void stride(b2Body& body, b2Vec2 velocity);
