#include "physics.hpp"

namespace {

constexpr uint16 scenery = 1;
constexpr uint16 people = 2;
constexpr float legs_m_s2 = 12;

struct SightTest : b2RayCastCallback {
    bool is_clear = true;

    float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float) override {
        is_clear = fixture->GetFilterData().categoryBits == people;
        return is_clear ? -1 : 0; // Look further, or stop.
    }
};

} // namespace

Physics::Physics(const Level& level) {
    const b2BodyDef fixed;
    b2Body* walls = world_.CreateBody(&fixed);
    for (const auto& [low, high] : level.walls) {
        b2PolygonShape shape;
        shape.SetAsBox((high.x - low.x) / 2, (high.y - low.y) / 2, 0.5F * (low + high), 0);
        walls->CreateFixture(&shape, 0);
    }
    for (const b2Vec2& position : level.barrels) {
        barrels_.push_back(add_disc(position, barrel_radius_m, 25, scenery));
        barrels_.back()->SetLinearDamping(6);
    }
}

b2Body* Physics::add_person(b2Vec2 position) {
    return add_disc(position, person_radius_m, 70, people);
}

b2Body* Physics::add_disc(b2Vec2 position, float radius_m, float mass_kg, uint16 category) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = position;
    def.fixedRotation = true;
    b2CircleShape shape;
    shape.m_radius = radius_m;
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = mass_kg / (b2_pi * radius_m * radius_m);
    fixture.friction = 0; // So that people slide past each other, and past door posts.
    fixture.filter.categoryBits = category;
    b2Body* body = world_.CreateBody(&def);
    body->CreateFixture(&fixture);
    return body;
}

bool Physics::is_clear(b2Vec2 from, b2Vec2 to) const {
    SightTest test;
    if (b2Distance(from, to) > b2_linearSlop) // Box2D refuses a ray of no length.
        world_.RayCast(&test, from, to);
    return test.is_clear;
}

void stride(b2Body& body, b2Vec2 velocity) {
    b2Vec2 change = velocity - body.GetLinearVelocity();
    if (const float most = legs_m_s2 * frame_s; change.Length() > most)
        change *= most / change.Length();
    body.ApplyLinearImpulseToCenter(body.GetMass() * change, true);
}
