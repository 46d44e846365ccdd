/// Taking up a crowd's state from a load. Nothing in it is trusted that the step would use as an index.
#include "space/crowd/workings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {

using namespace crowd;

namespace {

/// Far more than any distance in metres, and far less than overflows a float when it is squared.
constexpr double largest_number = 1e12;

bool has_sane_numbers(Value value) {
    const Type& type = *value.type;
    if (type.kind == Kind::real)
        return std::abs(type.size == sizeof(float) ? value.as<float>() : value.as<double>()) < largest_number;
    if (type.kind == Kind::list)
        for (std::size_t i = 0; i < value.count(); ++i)
            if (!has_sane_numbers(value.at(i)))
                return false;
    return std::all_of(type.fields.begin(), type.fields.end(),
                       [&](const Field& field) { return has_sane_numbers(value.field(field)); });
}

bool is_on_its_route(const NavMesh& mesh, const Walker& walker) {
    const std::span<const NavPoint> points = walker.route.points;
    const Leg& leg = walker.leg;
    return leg.index > 0 && leg.index < points.size() &&
           (leg.index + 1 < points.size() || leg.outward == Vec2(0)) && mesh.holds(leg.aim.polygon) &&
           std::all_of(points.begin(), points.end(),
                       [&](const NavPoint& point) { return mesh.holds(point.polygon); });
}

/// Null for a sound body.
const char* fault_in(const Body& body, const Walker& walker, std::span<const Breed> breeds) {
    if (body.stance == Stance::absent)
        return walker.is_searching || walker.driver != Driver::crowd ? "is both absent and in use" : nullptr;
    if (body.profile >= breeds.size())
        return "has an agent profile that the pack lacks";
    const NavMesh& mesh = *breeds[body.profile].mesh;
    if (!has_sane_numbers(Value::of(body)) || !has_sane_numbers(Value::of(walker)))
        return "has a number that is out of all range";
    if (!mesh.holds(body.at.polygon))
        return "is not on the navmesh";
    if (walker.turn >= turn_count ||
        body.as_of != (walker.driver == Driver::crowd ? walker.turn : Body::present))
        return "has no proper turn";
    if (walker.walls.count > most_walls_known)
        return "knows too many walls";
    if (body.stance == Stance::walking && !is_on_its_route(mesh, walker))
        return "is not on its route";
    if (walker.passage.ticks > 0 ? !mesh.holds(walker.passage.to.polygon) : body.stance == Stance::crossing)
        return "takes a link that leads nowhere";
    if (body.stance == Stance::crossing && walker.is_searching)
        return "searches for a route while it is on a link";
    if (walker.is_searching && walker.rejoins_at >= std::max<std::size_t>(walker.route.points.size(), 1))
        return "searches for a point that its route lacks";
    return nullptr;
}

template <class Test>
std::vector<std::uint32_t> rows_where(const CrowdState& state, const Test& test) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < state.bodies.size(); ++row)
        if (test(state.bodies[row], state.walkers[row]))
            rows.push_back(row);
    return rows;
}

std::optional<std::string> fault_in(const CrowdState& state, std::span<const Breed> breeds) {
    if (state.bodies.size() != state.walkers.size() || state.bodies.size() > Crowd::most_bodies)
        return "the crowd's tables are of the wrong lengths";
    for (std::size_t row = 0; row < state.bodies.size(); ++row)
        if (const char* fault = fault_in(state.bodies[row], state.walkers[row], breeds))
            return fmt::format("body {} {}", row, fault);
    std::vector<std::uint32_t> vacant;
    vacant.reserve(state.vacant.size());
    for (const BodyId body : state.vacant)
        vacant.push_back(body.index);
    std::sort(vacant.begin(), vacant.end());
    if (vacant !=
        rows_where(state, [](const Body& body, const Walker&) { return body.stance == Stance::absent; }))
        return "the crowd's list of free rows is wrong";
    return std::nullopt;
}

} // namespace

std::optional<std::string> Crowd::Workings::restore() {
    if (std::optional<std::string> fault = fault_in(state_, breeds_))
        return fault;
    for (std::size_t profile = 0; profile < routers_.size(); ++profile) {
        if (std::optional<std::string> fault = routers_[profile]->restore())
            return fault;
        const auto asks = [&](const Body& body, const Walker& walker) {
            return walker.is_searching && body.profile == profile;
        };
        if (routers_[profile]->askers() != rows_where(state_, asks))
            return "the bodies that wait for routes are not those whose routes are being searched";
    }

    turns_ = {};
    crossers_ =
        rows_where(state_, [](const Body& body, const Walker&) { return body.stance == Stance::crossing; });
    for (Breed& breed : breeds_)
        breed = make_breed(*breed.mesh, tuning_);
    for (std::uint32_t row = 0; row < rows(); ++row) {
        const Body& body = state_.bodies[row];
        if (takes_room(body.stance))
            breeds_[body.profile].grid.add(row, body.at.position);
        if (takes_turns(body.stance))
            turns_.join(row, state_.walkers[row].turn);
    }
    return std::nullopt;
}

} // namespace kith
