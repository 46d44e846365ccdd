/// Bodies that walk their routes without walking into walls or each other.
#pragma once

#include "space/nav/router.hpp"

#include <functional>

namespace kith {

using BodyId = Id<struct BodyTag>;

/// Both give the same bits.
enum class Simd : std::uint8_t { best, scalar };

/// The instructions that it stands for on this processor, such as "AVX2".
std::string_view simd_name(Simd simd);

struct CrowdTuning {
    float sight_m = 2.2F;
    float foresight_s = 0.85F;
    float acceleration_m_s2 = 6;
    float keep_right = 0.3F;
    float queue_gap_m = 0.45F;
    float step_aside_m_s = 0.9F;
    float shoulder_squeeze = 0.65F;
    float narrow_squeeze = 0.45F;
    float tightest_squeeze = 0;
    float slip_after_s = 2.5F;
    float search_again_s = 5;
    float squeeze_after_s = 15;
    float give_up_s = 90;
};

void describe(Fields<CrowdTuning>& fields);

enum class WalkResult : std::uint8_t {
    arrived,
    partial,       ///< It walked as near as it could to a goal that is cut off.
    unreachable,   ///< It has not moved.
    out_of_budget, ///< The search was given up, and it has not moved.
    stuck,         ///< There is a way, but the watchdog gave up on getting through.
};

constexpr std::array<std::string_view, 5> choices_of(WalkResult) {
    return {"arrived", "partial", "unreachable", "out_of_budget", "stuck"};
}

/// Each walk ends with exactly one of these, unless it is replaced or stopped first.
struct WalkEnd {
    std::uint32_t owner = 0;
    WalkResult result = WalkResult::arrived;
};

struct Walk {
    Point goal{};
    float speed_m_s = 1.35F;
    /// Arrival slots: where others fill the goal or head for it too, any free spot this near will do.
    float within_m = 0.5F;
    KeyRing keys = 0;
};

void describe(Fields<Walk>& fields);

/// Who moves a body.
enum class Driver : std::uint8_t {
    crowd,
    /// The crowd routes it, steers it and judges its walks, but only desires a velocity. The game places it.
    game,
    /// As `game`, but while it has no walk it desires nothing, and it never gives way.
    player,
};

constexpr std::array<std::string_view, 3> choices_of(Driver) {
    return {"crowd", "game", "player"};
}

/// A body on its way over a link.
struct Transit {
    std::uint32_t kind = 0;
    Point to{};
    float left_s = 0; ///< Above 0, even when a game that moves it is late.
};

struct OwnedBody {
    BodyId body;
    std::uint32_t owner = 0;
};

class Crowd {
public:
    static constexpr std::size_t most_bodies = (1 << 20) - 1;

    /// One map for each agent profile, of at most 256. They must outlive the crowd.
    Crowd(std::span<const RouteMap* const> maps, const CrowdTuning& tuning, const RouteTuning& routes,
          Simd simd);
    ~Crowd();

    /// The body stands until it is told to walk. Bodies that are added on one spot part by themselves.
    /// Orders to a removed body are ignored until its id is used again. Past `most_bodies` it returns no id.
    BodyId add(std::uint32_t owner, std::size_t profile, const NavPoint& at);
    void remove(BodyId body);

    void walk(BodyId body, const Walk& walk);
    void set_speed(BodyId body, float speed_m_s);
    /// Stops, and steps aside for those who need to pass.
    void stand(BodyId body);
    /// Sits or lies at an object: in nobody's way, never pushed, and costing nothing until it next walks.
    void rest(BodyId body);

    /// Moves it to a point on another profile's mesh, from which a walk is searched again. Not on a link.
    void set_profile(BodyId body, std::size_t profile, const NavPoint& at);
    /// At any moment; a walk goes on.
    void drive(BodyId body, Driver driver);
    /// Says where a body really is, which may be anywhere, in finite numbers. A walk goes on from there.
    /// The velocity is of use only for a body that the game moves.
    void place(BodyId body, const Point& position, Vec2 velocity);
    /// Where it looks while it is not walking. A zero direction changes nothing.
    void face(BodyId body, Vec2 direction);

    /// Hands out every point that bodies hold, with the profile of its mesh, to be put back on that.
    void refoot(const std::function<void(std::size_t profile, NavPoint& point)>& put_back);
    /// To be called once a body's map has been reshaped, and the points in `state` put back on the mesh. A
    /// walk whose route is cut halts until it has another; unless it `passes_change`, its route is not looked
    /// along. With `looks_again`, any other goes on while a better one is searched for.
    void mend(BodyId body, KeyRing keys, bool looks_again, bool passes_change = true);

    /// Searches routes, and moves the sixth of the bodies whose turn it is. The result is in order of
    /// owner, and valid until the next call.
    std::span<const WalkEnd> step(Tick now, const Jobs& jobs);

    /// While this holds a step changes nothing, so ticks may be skipped.
    bool is_idle() const;

    bool holds(BodyId body) const;
    Recycled<OwnedBody> owners() const; ///< In order of body.
    /// Those of them that are within reach of any of the centres.
    Recycled<OwnedBody> owners_near(std::span<const Point> centres, double reach_m) const;
    /// Adds those that walk or take a link within reach of a point, and some beyond, in no order.
    void add_movers_near(const Point& point, float reach_m, Recycled<BodyId>& found) const;

    // These need a body that it holds.
    std::size_t profile(BodyId body) const;
    Driver driver(BodyId body) const;
    bool is_walking(BodyId body) const; ///< Also while its route is being searched.
    bool is_resting(BodyId body) const;
    /// Nothing stops it on a link but `place`. Other orders take effect at the far end.
    std::optional<Transit> transit(BodyId body) const;
    /// On its profile's mesh. It changes on the body's turns, when it is placed, and at the end of a link.
    NavPoint location(BodyId body) const;
    /// Smooth from tick to tick, for showing; `now` is the last tick that ran. If the game moves the body, it
    /// is where that was last placed.
    Point position_at(BodyId body, Tick now) const;
    Vec2 velocity(BodyId body) const;
    /// For the game to follow over the next tick. If the crowd moves the body, it is its velocity.
    Vec2 desired_velocity(BodyId body) const;
    Vec2 facing(BodyId body) const; ///< Of length 1.
    /// The corners that it has yet to turn, and its goal or its next link. Valid until the crowd next
    /// changes.
    std::span<const NavPoint> route_ahead(BodyId body) const;
    /// What is left of its walk; nothing while its route is being searched, or when it is not walking.
    std::optional<float> remaining_m(BodyId body) const;

    /// Everything that is hashed, its routers' queues included.
    std::vector<Value> state() const;
    /// To be called once a load has overwritten those values. Everyone goes on as if they had never stopped.
    /// After a fault, which is returned, the crowd is fit only to be destroyed.
    std::optional<std::string> restore();

private:
    class Workings;
    std::unique_ptr<Workings> workings_;
};

} // namespace kith
