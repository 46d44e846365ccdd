/// One errand as one party sees it, while it is planned.
#pragma once

#include "squad/planning.hpp"

namespace kith::squad {

constexpr float far_ahead_m = 25;

inline Planned refused(Line line) {
    return {.refusal = Refusal{line}};
}

class Planner {
public:
    Planner(const Battle& battle, const Party& party, const Errand& errand);

    Planned plan() const;

private:
    // In planner.cpp.
    const WayDoor* door_of(const Target& target) const;
    const LevelPlace* place_of(const Target& target) const;
    const Contact* nearest_known_foe() const;
    /// The head of the foe whom they know best, or else a point before them.
    Point front() const;
    Planned stay() const;

    // In planner_moves.cpp.
    /// Beside any other party that is bound for the same spot.
    Point unclaimed(const Point& goal) const;
    Planned march_to(const Point& goal, const std::optional<Point>& watch = {}) const;
    Planned go_to(const Target& target, float stand_off_m) const;
    /// A door is held from whatever cover has a view of it.
    Planned hold(const Target& target) const;
    /// As far as they can that way, and neither into a building nor out of one.
    Planned go_towards(Vec2 offset, const std::optional<Point>& watch = {}) const;
    /// Beyond the outer door that is named, or that by which they would leave. Nothing for any other target.
    std::optional<Planned> get_out(float by_m) const;
    Planned retreat() const;
    Planned flank() const;
    Planned circle() const;
    Planned follow() const;

    // In planner_doors.cpp.
    /// The nearest of those that are left, and that no other party is at.
    std::optional<WayInto> next_room() const;
    std::optional<WayInto> way_in() const;
    Planned stack() const;

    // In planner_fire.cpp.
    /// What is to be looked or shot at. Of a place that they are not in, that is its nearest opening.
    Target mark() const;
    Planned take_aim() const;
    Planned come_within_throw() const;
    Planned hide() const;

    const Battle& battle_;
    const Party& party_;
    const Errand& errand_;
    const DrillSpec& drill_;
    Recycled<FighterId> able_;
    Point here_;
    std::optional<Target> target_;
};

} // namespace kith::squad
