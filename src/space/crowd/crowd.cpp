#include "space/crowd/crowd.hpp"

#include "space/crowd/crossing.hpp"
#include "space/crowd/driving.hpp"
#include "space/crowd/looks.hpp"
#include "space/crowd/vicinity.hpp"
#include "space/crowd/workings.hpp"

namespace kith {

using namespace crowd;

std::string_view simd_name(Simd simd) {
    return sight_kernel(simd).instructions;
}

Crowd::Crowd(std::span<const RouteMap* const> maps, const CrowdTuning& tuning, const RouteTuning& routes,
             Simd simd)
    : workings_(std::make_unique<Workings>(maps, tuning, routes, simd)) {}

Crowd::~Crowd() = default;

BodyId Crowd::add(std::uint32_t owner, std::size_t profile, const NavPoint& at) {
    return workings_->add(owner, profile, at);
}

void Crowd::remove(BodyId body) {
    if (workings_->holds(body))
        workings_->remove(body);
}

void Crowd::walk(BodyId body, const Walk& walk) {
    if (workings_->holds(body))
        workings_->walk(body, walk);
}

void Crowd::set_speed(BodyId body, float speed_m_s) {
    if (workings_->holds(body))
        workings_->set_speed(body, speed_m_s);
}

void Crowd::stand(BodyId body) {
    if (!workings_->holds(body) || workings_->put_off(body, Stance::standing))
        return;
    const bool is_asleep = workings_->body(body).stance == Stance::asleep;
    workings_->stop(body.index, is_asleep ? Stance::asleep : Stance::standing);
}

void Crowd::rest(BodyId body) {
    if (workings_->holds(body) && !workings_->put_off(body, Stance::resting))
        workings_->stop(body.index, Stance::resting);
}

void Crowd::set_profile(BodyId body, std::size_t profile, const NavPoint& at) {
    if (workings_->holds(body) && !transit(body))
        workings_->set_profile(body, profile, at);
}

void Crowd::drive(BodyId body, Driver driver) {
    if (workings_->holds(body))
        workings_->drive(body, driver);
}

void Crowd::place(BodyId body, const Point& position, Vec2 velocity) {
    if (workings_->holds(body))
        workings_->place(body, position, velocity);
}

void Crowd::face(BodyId body, Vec2 direction) {
    if (const Vec2 facing = direction_of(direction); facing != Vec2(0) && workings_->holds(body))
        workings_->walker(body).facing = facing;
}

void Crowd::refoot(const std::function<void(std::size_t profile, NavPoint& point)>& put_back) {
    workings_->refoot(put_back);
}

void Crowd::mend(BodyId body, KeyRing keys, bool looks_again, bool passes_change) {
    if (workings_->holds(body))
        workings_->mend(body, keys, looks_again, passes_change);
}

std::span<const WalkEnd> Crowd::step(Tick now, const Jobs& jobs) {
    return workings_->step(now, jobs);
}

bool Crowd::is_idle() const {
    return workings_->is_idle();
}

bool Crowd::holds(BodyId body) const {
    return workings_->holds(body);
}

Recycled<OwnedBody> Crowd::owners() const {
    Recycled<OwnedBody> owned;
    owned.reserve(workings_->rows());
    for (std::size_t row = 0; row < workings_->rows(); ++row)
        if (const BodyId body(row); holds(body))
            owned.push_back({body, workings_->walker(body).owner});
    return owned;
}

Recycled<OwnedBody> Crowd::owners_near(std::span<const Point> centres, double reach_m) const {
    const crowd::Vicinity vicinity(centres, reach_m);
    Recycled<OwnedBody> owned;
    for (std::size_t row = 0; row < workings_->rows(); ++row)
        if (const BodyId body(row); vicinity.holds(workings_->body(body).at.position) && holds(body))
            owned.push_back({body, workings_->walker(body).owner});
    return owned;
}

void Crowd::add_movers_near(const Point& point, float reach_m, Recycled<BodyId>& found) const {
    workings_->add_movers_near(point, reach_m, found);
}

std::size_t Crowd::profile(BodyId body) const {
    return workings_->body(body).profile;
}

Driver Crowd::driver(BodyId body) const {
    return workings_->walker(body).driver;
}

bool Crowd::is_walking(BodyId body) const {
    return workings_->is_walking(body);
}

bool Crowd::is_resting(BodyId body) const {
    return workings_->body(body).stance == Stance::resting;
}

std::optional<Transit> Crowd::transit(BodyId body) const {
    if (workings_->body(body).stance != Stance::crossing)
        return std::nullopt;
    const Passage& passage = workings_->walker(body).passage;
    return Transit{passage.kind, passage.to.position, seconds_left(passage)};
}

NavPoint Crowd::location(BodyId body) const {
    return workings_->body(body).at;
}

Vec2 Crowd::velocity(BodyId body) const {
    return workings_->body(body).velocity;
}

Point Crowd::position_at(BodyId body, Tick now) const {
    return position_of(workings_->mesh_of(body), workings_->body(body), workings_->walker(body), now);
}

Vec2 Crowd::desired_velocity(BodyId body) const {
    const Body& own = workings_->body(body);
    if (own.stance == Stance::crossing)
        return velocity_on_link(own, workings_->walker(body));
    return is_driven(own) ? velocity_to_follow(own, workings_->walker(body)) : own.velocity;
}

Vec2 Crowd::facing(BodyId body) const {
    return facing_of(workings_->body(body), workings_->walker(body));
}

std::span<const NavPoint> Crowd::route_ahead(BodyId body) const {
    if (workings_->body(body).stance != Stance::walking)
        return {};
    const Walker& walker = workings_->walker(body);
    return std::span(walker.route.points).subspan(walker.leg.index);
}

std::optional<float> Crowd::remaining_m(BodyId body) const {
    const Stance stance = workings_->body(body).stance;
    const Walker& walker = workings_->walker(body);
    const Passage& passage = walker.passage;
    if (stance == Stance::crossing && passage.is_route_known)
        return passage.cost_m * (1 - share_of(passage)) + passage.after_m;
    if (stance != Stance::walking)
        return std::nullopt;
    return crowd::remaining_m(location(body), walker.leg) + passage.cost_m + passage.after_m;
}

std::vector<Value> Crowd::state() const {
    return workings_->state();
}

std::optional<std::string> Crowd::restore() {
    return workings_->restore();
}

} // namespace kith
