/// What stands behind a `Crowd`: its state, what is derived from that, and the changes that touch both.
#pragma once

#include "space/crowd/mover.hpp"
#include "space/crowd/turns.hpp"

namespace kith {

class Crowd::Workings {
public:
    Workings(std::span<const RouteMap* const> maps, const CrowdTuning& tuning, const RouteTuning& routes,
             Simd simd);

    std::size_t rows() const { return state_.bodies.size(); }
    const crowd::Body& body(BodyId id) const { return state_.bodies[id.index]; }
    crowd::Walker& walker(BodyId id) { return state_.walkers[id.index]; }
    const NavMesh& mesh_of(BodyId id) const { return *breeds_[body(id).profile].mesh; }
    bool holds(BodyId id) const { return id.index < rows() && body(id).stance != crowd::Stance::absent; }
    bool is_walking(BodyId id) const {
        const crowd::Walker& own = state_.walkers[id.index];
        const crowd::Stance stance = body(id).stance;
        return (stance == crowd::Stance::crossing ? own.passage.then : stance) == crowd::Stance::walking ||
               own.is_searching;
    }

    BodyId add(std::uint32_t owner, std::size_t profile, const NavPoint& at);
    void remove(BodyId id);
    void walk(BodyId id, const Walk& walk);
    void set_speed(BodyId id, float speed_m_s);
    void drive(BodyId id, Driver driver);
    void place(BodyId id, const Point& position, Vec2 velocity);
    /// Drops any walk, without a word to the owner.
    void stop(std::uint32_t id, crowd::Stance stance);
    /// Whether the body is on a link, and so will take the stance at the far end.
    bool put_off(BodyId id, crowd::Stance stance);
    void set_profile(BodyId id, std::size_t profile, const NavPoint& at);
    void refoot(const std::function<void(std::size_t profile, NavPoint& point)>& put_back);
    void mend(BodyId id, KeyRing keys, bool looks_again, bool passes_change);

    std::span<const WalkEnd> step(Tick now, const Jobs& jobs);
    bool is_idle() const;
    void add_movers_near(const Point& point, float reach_m, Recycled<BodyId>& found) const;

    std::vector<Value> state() const;
    std::optional<std::string> restore();

private:
    /// The one place where the grids and the turns are kept in step with the bodies.
    void set_stance(std::uint32_t id, crowd::Stance stance);
    /// For a way to the goal, or to a point of the present route. A walker carries on meanwhile.
    void search(std::uint32_t id, std::uint32_t rejoins_at = 0);
    void take_route(std::uint32_t id, Route& route);
    void end_walk(std::uint32_t id, WalkResult result);
    void move_bodies(std::span<const std::uint32_t> due, Tick now, const Jobs& jobs);
    void board(std::uint32_t id, Tick now);
    void move_crossers();
    void alight(std::uint32_t id, const NavPoint& at);
    void act_on(const crowd::Notice& notice, Tick now);

    CrowdTuning tuning_;
    crowd::SightKernel sight_;
    crowd::AvoidanceKernel avoid_;
    crowd::CrowdState state_;
    std::vector<std::unique_ptr<Router>> routers_;

    // Derived.
    std::vector<crowd::Breed> breeds_;
    crowd::Turns turns_;
    std::vector<std::uint32_t> crossers_; ///< In order.

    // Scratch.
    std::vector<crowd::Mover> movers_;
    std::vector<crowd::Body> moved_;
    std::vector<crowd::Notice> notices_;
    std::vector<WalkEnd> ends_;
};

} // namespace kith
