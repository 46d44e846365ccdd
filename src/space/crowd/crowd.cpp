#include "space/crowd/crowd.hpp"

#include "space/crowd/mover.hpp"
#include "space/crowd/turns.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace kith {

using namespace crowd;

namespace {

constexpr std::size_t bodies_per_chunk = 8 * batch_size;
constexpr float fastest_m_s = 20;

/// Zero for a number that is negative or not a number.
float limited(float value, float most) {
    return value > 0 ? std::min(value, most) : 0;
}

} // namespace

class Crowd::Workings {
public:
    Workings(std::span<const RouteMap* const> maps, const CrowdTuning& tuning, const RouteTuning& routes,
             Simd simd)
        : tuning_(tuning), sight_(sight_kernel(simd)), avoid_(avoidance_kernel(simd)) {
        for (const RouteMap* map : maps) {
            breeds_.push_back(make_breed(map->mesh(), tuning));
            routers_.push_back(std::make_unique<Router>(*map, routes));
        }
    }

    const Body& body(BodyId id) const { return state_.bodies[id.index]; }
    Walker& walker(BodyId id) { return state_.walkers[id.index]; }

    BodyId add(std::uint32_t owner, std::size_t profile, const NavPoint& at) {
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

    bool holds(BodyId id) const {
        return id.index < state_.bodies.size() && body(id).stance != Stance::absent;
    }

    void remove(BodyId id) {
        stop(id.index, Stance::absent);
        state_.bodies[id.index] = {};
        walker(id) = {};
        state_.vacant.push_back(id);
    }

    void walk(BodyId id, const Walk& walk) {
        // Someone who changes their mind on the way keeps their place in the right of way.
        if (body(id).stance != Stance::walking && !walker(id).is_searching)
            walker(id).ticket = state_.next_ticket++;
        stop(id.index, Stance::standing);
        walker(id).walk = {walk.goal, limited(walk.speed_m_s, fastest_m_s), limited(walk.within_m, 1e6F)};
        search(id.index);
    }

    /// Drops any walk, without a word to the owner.
    void stop(std::uint32_t id, Stance stance) {
        Walker& walker = state_.walkers[id];
        if (std::exchange(walker.is_searching, false))
            routers_[state_.bodies[id].profile]->cancel(id);
        walker.route = {};
        walker.progress = {};
        set_stance(id, stance);
    }

    std::span<const WalkEnd> step(Tick now, const Jobs& jobs) {
        ends_.clear();
        for (const auto& router : routers_)
            if (!router->is_idle())
                for (FinishedRoute& finished : router->step(jobs))
                    take_route(finished.asker, finished.route);
        if (const auto due = turns_.due(now); !due.empty())
            move_bodies(due, jobs);
        std::sort(ends_.begin(), ends_.end(), [](const WalkEnd& a, const WalkEnd& b) {
            return std::tie(a.owner, a.result) < std::tie(b.owner, b.result);
        });
        return ends_;
    }

    bool is_idle() const {
        return turns_.empty() && std::all_of(routers_.begin(), routers_.end(),
                                             [](const auto& router) { return router->is_idle(); });
    }

    std::vector<Value> state() const {
        std::vector<Value> values{Value::of(state_)};
        for (const auto& router : routers_)
            values.push_back(router->state());
        return values;
    }

private:
    /// The one place where the grids and the turns are kept in step with the bodies.
    void set_stance(std::uint32_t id, Stance stance) {
        Body& body = state_.bodies[id];
        const Stance before = std::exchange(body.stance, stance);
        if (takes_room(stance) && !takes_room(before))
            breeds_[body.profile].grid.add(id, body.at.position);
        if (takes_room(before) && !takes_room(stance))
            breeds_[body.profile].grid.remove(id);
        if (takes_turns(stance) && !takes_turns(before))
            body.turn = turns_.join(id);
        if (takes_turns(before) && !takes_turns(stance))
            turns_.leave(id, body.turn);
        if (!takes_turns(stance))
            body = {.at = body.at, .stance = stance, .profile = body.profile};
        state_.walkers[id].still = 0;
        state_.walkers[id].restless = most_restless;
    }

    /// For a way to the goal, or to a point of the present route. A walker carries on meanwhile.
    void search(std::uint32_t id, std::uint32_t rejoins_at = 0) {
        const Body& body = state_.bodies[id];
        Walker& walker = state_.walkers[id];
        if (std::exchange(walker.is_searching, true))
            return;
        walker.rejoins_at = rejoins_at;
        routers_[body.profile]->request(
            id, body.at, rejoins_at == 0 ? walker.walk.goal : walker.route.points[rejoins_at].position);
    }

    void take_route(std::uint32_t id, Route& route) {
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
            extend_detour(walker.route, walker.rejoins_at, route);
        }
        // A change of route is neither ground gained nor ground lost.
        const float lost_m =
            is_under_way ? crowd::remaining_m(body.at, walker.leg) - walker.progress.least_m : 0;
        walker.route = std::move(route);
        begin_route(*breeds_[body.profile].mesh, body.at, walker);
        walker.progress.least_m = crowd::remaining_m(body.at, walker.leg) - lost_m;
        set_stance(id, Stance::walking);
    }

    void end_walk(std::uint32_t id, WalkResult result) {
        ends_.push_back({state_.walkers[id].owner, result});
        stop(id, Stance::standing);
    }

    void move_bodies(std::span<const std::uint32_t> due, const Jobs& jobs) {
        const std::size_t chunks = Jobs::chunk_count(due.size(), bodies_per_chunk);
        movers_.resize(std::max(movers_.size(), chunks));
        moved_.resize(std::max(moved_.size(), due.size()));
        const Surroundings around{state_.bodies, state_.walkers, breeds_, tuning_, sight_, avoid_};
        jobs.for_chunks(due.size(), bodies_per_chunk,
                        [&](std::size_t chunk, std::size_t begin, std::size_t end) {
                            movers_[chunk].move(around, due.subspan(begin, end - begin),
                                                std::span(moved_).subspan(begin));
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
            act_on(notice);
    }

    void act_on(const Notice& notice) {
        const std::uint32_t id = notice.body;
        switch (notice.kind) {
        case Notice::Kind::search_again: search(id); break;
        case Notice::Kind::rejoin: search(id, state_.walkers[id].leg.index); break;
        case Notice::Kind::arrived:
            state_.bodies[id].velocity = {};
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

    CrowdTuning tuning_;
    SightKernel sight_;
    AvoidanceKernel avoid_;
    CrowdState state_;
    std::vector<std::unique_ptr<Router>> routers_;

    // Derived.
    std::vector<Breed> breeds_;
    Turns turns_;

    // Scratch.
    std::vector<Mover> movers_;
    std::vector<Body> moved_;
    std::vector<Notice> notices_;
    std::vector<WalkEnd> ends_;
};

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
        workings_->walker(body).walk.speed_m_s = limited(speed_m_s, fastest_m_s);
}

void Crowd::stand(BodyId body) {
    if (!workings_->holds(body))
        return;
    const bool is_asleep = workings_->body(body).stance == Stance::asleep;
    workings_->stop(body.index, is_asleep ? Stance::asleep : Stance::standing);
}

void Crowd::rest(BodyId body) {
    if (workings_->holds(body))
        workings_->stop(body.index, Stance::resting);
}

std::span<const WalkEnd> Crowd::step(Tick now, const Jobs& jobs) {
    return workings_->step(now, jobs);
}

bool Crowd::is_idle() const {
    return workings_->is_idle();
}

NavPoint Crowd::location(BodyId body) const {
    return workings_->body(body).at;
}

Vec2 Crowd::velocity(BodyId body) const {
    return workings_->body(body).velocity;
}

std::optional<float> Crowd::remaining_m(BodyId body) const {
    if (workings_->body(body).stance != Stance::walking)
        return std::nullopt;
    return crowd::remaining_m(location(body), workings_->walker(body).leg);
}

std::vector<Value> Crowd::state() const {
    return workings_->state();
}

} // namespace kith
