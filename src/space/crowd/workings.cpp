#include "space/crowd/workings.hpp"

#include "space/crowd/crossing.hpp"
#include "space/crowd/driving.hpp"
#include "space/crowd/looks.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace kith {

using namespace crowd;

namespace {

constexpr std::size_t bodies_per_chunk = 8 * batch_size;

/// Zero for a number that is negative or not a number.
float limited(float value, float most) {
    return value > 0 ? std::min(value, most) : 0;
}

} // namespace

Crowd::Workings::Workings(std::span<const RouteMap* const> maps, const CrowdTuning& tuning,
                          const RouteTuning& routes, Simd simd)
    : tuning_(tuning), sight_(sight_kernel(simd)), avoid_(avoidance_kernel(simd)) {
    for (const RouteMap* map : maps) {
        breeds_.push_back(make_breed(map->mesh(), tuning));
        routers_.push_back(std::make_unique<Router>(*map, routes));
    }
}

BodyId Crowd::Workings::add(std::uint32_t owner, std::size_t profile, const NavPoint& at) {
    if (state_.vacant.empty()) {
        if (state_.bodies.size() == most_bodies)
            return {};
        state_.vacant.emplace_back(state_.bodies.size());
        state_.bodies.emplace_back();
        state_.walkers.emplace_back();
    }
    const BodyId id = state_.vacant.back();
    state_.vacant.pop_back();
    state_.bodies[id.index] = {.at = at, .profile = static_cast<std::uint8_t>(profile)};
    walker(id).owner = owner;
    set_stance(id.index, Stance::standing);
    return id;
}

void Crowd::Workings::remove(BodyId id) {
    stop(id.index, Stance::absent);
    state_.bodies[id.index] = {};
    walker(id) = {};
    state_.vacant.push_back(id);
}

void Crowd::Workings::walk(BodyId id, const Walk& walk) {
    // Someone who changes their mind on the way keeps their place in the right of way.
    if (!is_walking(id))
        walker(id).ticket = state_.next_ticket++;
    walker(id).walk = {walk.goal, limited(walk.speed_m_s, fastest_m_s), limited(walk.within_m, 1e6F),
                       walk.keys};
    if (put_off(id, Stance::walking))
        return;
    stop(id.index, Stance::standing);
    search(id.index);
}

void Crowd::Workings::set_speed(BodyId id, float speed_m_s) {
    walker(id).walk.speed_m_s = limited(speed_m_s, fastest_m_s);
}

void Crowd::Workings::drive(BodyId id, Driver driver) {
    Body& body = state_.bodies[id.index];
    Walker& own = walker(id);
    if (own.driver == driver)
        return;
    if (own.driver == Driver::crowd)
        own.reins = {body.stance == Stance::crossing ? position_of(mesh_of(id), body, own, 0)
                                                     : body.at.position,
                     body.velocity};
    if (driver == Driver::crowd)
        own.reins = {};
    own.driver = driver;
    own.glide = {};
    set_stance(id.index, body.stance);
}

void Crowd::Workings::place(BodyId id, const Point& position, Vec2 velocity) {
    Body& body = state_.bodies[id.index];
    Walker& own = walker(id);
    if (body.stance == Stance::crossing && is_driven(body) && is_near_link(own.passage, position)) {
        own.reins.placed = position;
        return;
    }
    const Footing footing = find_footing(mesh_of(id), body.at, position);
    if (body.stance == Stance::crossing)
        alight(id.index, footing.at);
    body.at = footing.at;
    body.velocity = is_driven(body) ? at_most(velocity, fastest_m_s) : Vec2(0);
    own.glide = {};
    if (is_driven(body))
        own.reins.placed = position;
    if (takes_room(body.stance))
        breeds_[body.profile].grid.move(id.index, body.at.position);
    if (!footing.has_leapt) {
        if (body.stance == Stance::walking)
            forgive_setback(body.at, own);
        return;
    }
    own.walls = {};
    if (is_walking(id))
        walk(id, Walk(own.walk));
}

void Crowd::Workings::stop(std::uint32_t id, Stance stance) {
    Walker& walker = state_.walkers[id];
    walker.facing = facing_of(state_.bodies[id], walker);
    if (std::exchange(walker.is_searching, false))
        routers_[state_.bodies[id].profile]->cancel(id);
    walker.route = {};
    walker.progress = {};
    walker.passage = {};
    set_stance(id, stance);
}

std::span<const WalkEnd> Crowd::Workings::step(Tick now, const Jobs& jobs) {
    ends_.clear();
    for (const auto& router : routers_)
        if (!router->is_idle())
            for (FinishedRoute& finished : router->step(jobs))
                take_route(finished.asker, finished.route);
    if (!crossers_.empty())
        move_crossers();
    if (const auto due = turns_.due(now); !due.empty())
        move_bodies(due, now, jobs);
    std::sort(ends_.begin(), ends_.end(), [](const WalkEnd& a, const WalkEnd& b) {
        return std::tie(a.owner, a.result) < std::tie(b.owner, b.result);
    });
    return ends_;
}

bool Crowd::Workings::is_idle() const {
    return turns_.empty() && crossers_.empty() &&
           std::all_of(routers_.begin(), routers_.end(),
                       [](const auto& router) { return router->is_idle(); });
}

void Crowd::Workings::add_movers_near(const Point& point, float reach_m, Recycled<BodyId>& found) const {
    const auto add_shelf = [&](const Shelf& shelf, std::uint32_t filled) {
        for (; filled != 0; filled &= filled - 1)
            if (const BodyId id(shelf.body[std::countr_zero(filled)]); body(id).stance == Stance::walking)
                found.push_back(id);
    };
    for (const Breed& breed : breeds_)
        if (!breed.grid.empty())
            breed.grid.for_shelves_near(to_grid(point), static_cast<std::uint32_t>(reach_m / grid_unit_m),
                                        add_shelf);
    for (const std::uint32_t id : crossers_)
        found.emplace_back(id);
}

std::vector<Value> Crowd::Workings::state() const {
    std::vector<Value> values{Value::of(state_)};
    for (const auto& router : routers_)
        values.push_back(router->state());
    return values;
}

void Crowd::Workings::set_stance(std::uint32_t id, Stance stance) {
    Body& body = state_.bodies[id];
    Walker& walker = state_.walkers[id];
    if (stance == Stance::standing && walker.driver == Driver::player)
        stance = Stance::asleep;
    const Stance before = std::exchange(body.stance, stance);
    if (takes_room(stance) && !takes_room(before))
        breeds_[body.profile].grid.add(id, body.at.position);
    if (takes_room(before) && !takes_room(stance))
        breeds_[body.profile].grid.remove(id);
    if (takes_turns(stance) && !takes_turns(before))
        walker.turn = turns_.join(id);
    if (takes_turns(before) && !takes_turns(stance))
        turns_.leave(id, std::exchange(walker.turn, 0));
    if (stance == Stance::crossing && before != stance)
        crossers_.insert(std::ranges::lower_bound(crossers_, id), id);
    if (before == Stance::crossing && before != stance)
        crossers_.erase(std::ranges::lower_bound(crossers_, id));
    const bool is_crowds = walker.driver == Driver::crowd;
    if (!takes_turns(stance)) {
        body = {.at = body.at,
                .velocity = is_crowds ? Vec2(0) : body.velocity,
                .stance = stance,
                .profile = body.profile};
        walker.reins.desired = {};
    }
    body.as_of = is_crowds ? walker.turn : Body::present;
    walker.still = 0;
    walker.restless = most_restless;
}

void Crowd::Workings::search(std::uint32_t id, std::uint32_t rejoins_at) {
    const Body& body = state_.bodies[id];
    Walker& walker = state_.walkers[id];
    if (std::exchange(walker.is_searching, true))
        return;
    walker.rejoins_at = rejoins_at;
    routers_[body.profile]->request(
        id, body.at, rejoins_at == 0 ? walker.walk.goal : walker.route.points[rejoins_at].position,
        walker.walk.keys);
}

void Crowd::Workings::take_route(std::uint32_t id, Route& route) {
    const Body& body = state_.bodies[id];
    Walker& walker = state_.walkers[id];
    const bool is_under_way = body.stance == Stance::walking;
    walker.is_searching = false;
    if (route.status != RouteStatus::complete && route.status != RouteStatus::partial) {
        // A second search that fails leaves the first route in force.
        if (!is_under_way)
            end_walk(id, route.status == RouteStatus::unreachable ? WalkResult::unreachable
                                                                  : WalkResult::out_of_budget);
        return;
    }
    if (walker.rejoins_at != 0) {
        if (route.status != RouteStatus::complete)
            return;
        if (!route.crossings.empty())
            return search(id);
        extend_detour(walker.route, walker.rejoins_at, route);
    } else {
        walker.passage = cut_at_first_link(route);
    }
    // A change of route is neither ground gained nor ground lost.
    const float lost_m = is_under_way ? crowd::remaining_m(body.at, walker.leg) - walker.progress.least_m : 0;
    walker.route = std::move(route);
    begin_route(*breeds_[body.profile].mesh, body.at, walker);
    walker.progress.least_m = crowd::remaining_m(body.at, walker.leg) - lost_m;
    set_stance(id, Stance::walking);
}

void Crowd::Workings::end_walk(std::uint32_t id, WalkResult result) {
    ends_.push_back({state_.walkers[id].owner, result});
    stop(id, Stance::standing);
}

void Crowd::Workings::move_bodies(std::span<const std::uint32_t> due, Tick now, const Jobs& jobs) {
    const std::size_t chunks = Jobs::chunk_count(due.size(), bodies_per_chunk);
    movers_.resize(std::max(movers_.size(), chunks));
    moved_.resize(std::max(moved_.size(), due.size()));
    const Surroundings around{state_.bodies, state_.walkers, breeds_, tuning_, sight_, avoid_, turn_at(now)};
    jobs.for_chunks(due.size(), bodies_per_chunk, [&](std::size_t chunk, std::size_t begin, std::size_t end) {
        movers_[chunk].move(around, due.subspan(begin, end - begin), std::span(moved_).subspan(begin));
    });

    for (std::size_t i = 0; i < due.size(); ++i) {
        state_.bodies[due[i]] = moved_[i];
        breeds_[moved_[i].profile].grid.move(due[i], moved_[i].at.position);
    }
    notices_.clear();
    for (const Mover& mover : std::span(movers_).first(chunks))
        notices_.insert(notices_.end(), mover.notices().begin(), mover.notices().end());
    std::sort(notices_.begin(), notices_.end());
    for (const Notice& notice : notices_)
        act_on(notice, now);
}

void Crowd::Workings::act_on(const Notice& notice, Tick now) {
    const std::uint32_t id = notice.body;
    switch (notice.kind) {
    case Notice::Kind::search_again: search(id); break;
    case Notice::Kind::rejoin: search(id, state_.walkers[id].leg.index); break;
    case Notice::Kind::arrived:
        if (state_.walkers[id].passage.ticks > 0)
            return board(id, now);
        come_to_rest(state_.bodies[id], state_.walkers[id], now);
        end_walk(id, state_.walkers[id].route.status == RouteStatus::partial ? WalkResult::partial
                                                                             : WalkResult::arrived);
        break;
    case Notice::Kind::stuck: end_walk(id, WalkResult::stuck); break;
    case Notice::Kind::sleep: set_stance(id, Stance::asleep); break;
    case Notice::Kind::wake:
        if (state_.bodies[id].stance == Stance::asleep) {
            set_stance(id, Stance::standing);
            state_.walkers[id].restless -= notice.calm;
        }
        break;
    }
}

} // namespace kith
