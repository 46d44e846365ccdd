#include "world/drawing/drawing.hpp"

#include "world/drawing/sketch.hpp"

namespace kith {

using namespace drawing;

namespace {

constexpr std::array<Color, tier_count> tier_colors{red, pink, teal, blue, grey};
constexpr std::array<Color, 4> island_colors{0x7fc4e8, 0xe8c47f, 0xa5d68a, 0xe0a3c8};

constexpr double door_radius_m = 0.4;
constexpr double slot_radius_m = 0.12;
constexpr double object_half_m = 0.2;
constexpr double observer_radius_m = 0.6;

Point above(const Point& point, double height_m) {
    return point + Point(0, height_m, 0);
}

void draw_box(const Block& block, Color color, const Sketch& sketch) {
    for (const double height_m : {block.base_m, block.base_m + block.height_m}) {
        sketch.outline(block.outline, height_m, color);
        for (const Outline& hole : block.holes)
            sketch.outline(hole, height_m, color);
    }
    for (const Point2& corner : block.outline)
        sketch.line(at_height(corner, block.base_m), at_height(corner, block.base_m + block.height_m), color);
}

void draw_level(const Level& level, const Sketch& sketch) {
    for (const auto& corners : level.triangles)
        for (std::size_t i = 0; i < 3; ++i)
            sketch.line(level.vertices[corners[i]], level.vertices[corners[(i + 1) % 3]], grey);
    for (const Block& block : level.blocks)
        draw_box(block, grey, sketch);
}

void draw_navmesh(const NavMesh& mesh, const Sketch& sketch) {
    for (const PolygonId polygon : mesh.polygons_near(sketch.view()))
        sketch.polygon(mesh.outline_of(polygon),
                       island_colors[mesh.island_of(polygon).index % island_colors.size()]);
}

void draw_places(const World& world, const Sketch& sketch) {
    for (const LevelPlace& place : world.level.places)
        sketch.outline(place.outline, place.floor_m, violet);
    for (const Place& place : world.places.places) {
        sketch.circle(place.position, door_radius_m, violet);
        sketch.label(above(place.position, 2.5), place.name, violet);
    }
}

void draw_object(const World& world, ObjectId id, const Sketch& sketch) {
    const Places& places = world.places;
    const Object& object = places[id];
    const Point& site = places.site_of(id).position;
    const Point along(object_half_m, 0, 0);
    const Point across(0, 0, object_half_m);
    sketch.polygon(std::array{site + along, site - across, site - along, site + across}, brown);
    sketch.label(site, world.pack.objects[object.kind.index].name.text, brown);
    for (std::uint32_t i = 0; i < object.slot_count; ++i) {
        const SlotId slot(object.first_slot.index + i);
        const NavPoint* spot = places.spot_of(id, slot);
        // Slots with no spot of their own are ranged round the object, to be counted.
        const double angle = 2 * pi * i / object.slot_count;
        const Point at =
            spot != nullptr ? spot->position : site + 2.0 * (along * cosine(angle) + across * sine(angle));
        sketch.line(site, at, brown);
        sketch.circle(at, slot_radius_m, places.slots[slot.index].is_free_for({}, world.now) ? green : red);
    }
}

void draw_objects(const World& world, const Sketch& sketch) {
    for (ObjectId id(0); id.index < world.places.objects.size(); ++id.index)
        if (const Object& object = world.places[id]; object.kind && !object.is_hidden)
            draw_object(world, id, sketch);
}

void draw_ways(const World& world, const Sketch& sketch) {
    for (const WayLink& link : world.ways.links) {
        sketch.line(link.from, link.to, teal);
        sketch.circle(link.from, door_radius_m, teal);
        if (!link.is_one_way)
            sketch.circle(link.to, door_radius_m, teal);
        sketch.label((link.from + link.to) / 2.0, link.name + ": " + link.kind, teal);
    }
    for (const WayDoor& door : world.ways.doors) {
        if (door.name.empty())
            continue;
        const Color color = !door.is_shut(world.now) ? green : door.state == DoorState::locked ? red : orange;
        const Point half = Point(door.along) * (door.width_m / 2.0);
        const Point top = above(door.position, door.height_m);
        const std::array corners{door.position - half, door.position + half, top + half, top - half};
        for (std::size_t i = 0; i < corners.size(); ++i)
            sketch.line(corners[i], corners[(i + 1) % corners.size()], color);
        sketch.label(top, door.name, color);
    }
    for (const Obstacle& obstacle : world.ways.obstacles) {
        draw_box(obstacle.block(), red, sketch);
        sketch.label(above(obstacle.position, obstacle.height_m), obstacle.name, red);
    }
}

void draw_observers(const Tiers& tiers, const Sketch& sketch) {
    for (const Observer& observer : tiers.observers) {
        sketch.circle(observer.position, observer_radius_m, orange);
        for (Tier tier = 0; tier < itinerary_tier; ++tier)
            sketch.circle(observer.position, tiers.reach_m[tier], tier_colors[tier]);
        if (!observer.player)
            sketch.label(observer.position, observer.name, orange);
    }
}

void draw_route(const World& world, BodyId body, const Sketch& sketch) {
    Point from = world.crowd->position_at(body, world.now);
    for (const NavPoint& corner : world.crowd->route_ahead(body)) {
        sketch.line(from, corner.position, grey);
        from = corner.position;
    }
}

std::string caption_of(const World& world, std::uint32_t person) {
    const Task& task = world.people.lives[person].task;
    std::string caption = world.people.names[person];
    if (task.action)
        caption +=
            (task.is_travelling ? ": off to " : ": ") + world.pack.actions[task.action.index].name.text;
    return caption;
}

void draw_body(const World& world, const OwnedBody& owned, const Sketch& sketch) {
    const AgentProfile& profile = world.maps[world.crowd->profile(owned.body)]->mesh().profile();
    const Life& life = world.people.lives[owned.owner];
    const Color color = life.control == Control::player ? orange : tier_colors[life.tier];
    const Point feet = world.crowd->position_at(owned.body, world.now);
    sketch.circle(feet, profile.radius_m, color);
    sketch.line(feet, feet + at_height(world.crowd->facing(owned.body) * profile.radius_m, 0), color);
    if (const Point head = above(feet, profile.height_m); sketch.labels(head))
        sketch.label(head, caption_of(world, owned.owner), color);
}

void draw_velocity(const World& world, BodyId body, const Sketch& sketch) {
    const Crowd& crowd = *world.crowd;
    const Point feet = crowd.position_at(body, world.now);
    sketch.line(feet, feet + at_height(crowd.desired_velocity(body), 0), blue);
    if (crowd.driver(body) != Driver::crowd)
        sketch.line(feet, feet + at_height(crowd.velocity(body), 0), orange);
}

/// A ray is out for a tick or two, so the lasting result of each clear one is drawn too.
void draw_rays(const World& world, std::span<const OwnedBody> bodies, const Sketch& sketch) {
    const auto eyes_of = [&](BodyId body) {
        return above(world.crowd->position_at(body, world.now), world.pack.sight.eye_height_m);
    };
    for (const auto& [body, owner] : bodies)
        if (const PersonId seen = world.people.lives[owner].sees; seen && world.people.lives[seen.index].body)
            sketch.line(eyes_of(body), eyes_of(world.people.lives[seen.index].body), green);
    for (const Ray& ray : world.rays.batch)
        sketch.line(ray.from, ray.to, !ray.is_clear ? grey : *ray.is_clear ? green : red);
}

void draw_people(const World& world, const Sketch& sketch) {
    const Recycled<OwnedBody> bodies = world.crowd->owners();
    if (sketch.has(Layer::routes))
        for (const OwnedBody& owned : bodies)
            draw_route(world, owned.body, sketch);
    if (sketch.has(Layer::bodies))
        for (const OwnedBody& owned : bodies)
            draw_body(world, owned, sketch);
    if (sketch.has(Layer::velocities))
        for (const OwnedBody& owned : bodies)
            draw_velocity(world, owned.body, sketch);
    if (sketch.has(Layer::rays))
        draw_rays(world, bodies, sketch);
}

} // namespace

void draw_world(const World& world, std::uint32_t layers, const Bounds& view, Pen& pen) {
    const Sketch sketch(layers, view, pen);
    if (sketch.has(Layer::level))
        draw_level(world.level, sketch);
    if (sketch.has(Layer::navmesh))
        draw_navmesh(world.mesh(), sketch);
    if (sketch.has(Layer::places))
        draw_places(world, sketch);
    if (sketch.has(Layer::objects))
        draw_objects(world, sketch);
    if (sketch.has(Layer::observers))
        draw_observers(world.tiers, sketch);
    if (world.crowd)
        draw_people(world, sketch);
    if (sketch.has(Layer::ways))
        draw_ways(world, sketch);
}

} // namespace kith
