/// Going on after the ground has changed under a crowd.
#include "space/crowd/workings.hpp"

namespace kith {

using namespace crowd;

namespace {

bool is_way_clear(const NavMesh& mesh, const NavPoint& at, const Walker& walker) {
    // A streamed level is never carved, and looking along it might read files.
    if (mesh.visitor() != nullptr)
        return true;
    const std::span<const NavPoint> points = walker.route.points;
    for (std::size_t i = walker.leg.index + 1; i < points.size(); ++i)
        if (!mesh.is_clear(points[i - 1], points[i]))
            return false;
    return mesh.is_clear(at, walker.leg.aim);
}

} // namespace

void Crowd::Workings::set_profile(BodyId id, std::size_t profile, const NavPoint& at) {
    Body& own_body = state_.bodies[id.index];
    Walker& own = walker(id);
    const bool was_walking = is_walking(id);
    const Stance stance = own_body.stance;
    stop(id.index, Stance::resting); // Out of the old profile's grid and queue.
    own_body.at = at;
    own_body.profile = static_cast<std::uint8_t>(profile);
    own.leg = {};
    own.walls = {};
    own.glide = {};
    set_stance(id.index, stance == Stance::resting ? stance : Stance::standing);
    if (was_walking)
        search(id.index);
}

void Crowd::Workings::refoot(const std::function<void(std::size_t profile, NavPoint& point)>& put_back) {
    for (BodyId id(0); id.index < rows(); ++id.index) {
        Body& own_body = state_.bodies[id.index];
        Walker& own = walker(id);
        for (NavPoint* point : {&own_body.at, &own.leg.aim, &own.passage.to})
            put_back(own_body.profile, *point);
        for (NavPoint& point : own.route.points)
            put_back(own_body.profile, point);
    }
}

void Crowd::Workings::mend(BodyId id, KeyRing keys, bool looks_again, bool passes_change) {
    const Body& own_body = body(id);
    Walker& own = walker(id);
    own.walk.keys = keys;
    own.walls = {};
    if (takes_room(own_body.stance))
        breeds_[own_body.profile].grid.move(id.index, own_body.at.position);
    if (!is_walking(id) || own_body.stance == Stance::crossing)
        return;
    // Its link may have gone, or been locked.
    if (own.is_searching || own.passage.ticks > 0 ||
        (passes_change && !is_way_clear(mesh_of(id), own_body.at, own)))
        walk(id, Walk(own.walk));
    else if (looks_again)
        search(id.index);
}

} // namespace kith
