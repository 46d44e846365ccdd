/// Putting points back on a mesh that has been carved.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

namespace kith {

class Refooting {
public:
    /// `tiles` are those that differ between the two, in order.
    Refooting(const NavMesh& before, const NavMesh& after, std::span<const std::uint32_t> tiles)
        : before_(before), after_(after), tiles_(tiles) {}

    bool touches(const NavPoint& point) const;
    /// Whether a straight walk may come near those tiles.
    bool is_near(const Point& from, const Point& to) const;
    /// The ground at a point, allowing for edges that were traced a little differently.
    std::optional<NavPoint> ground_at(const Point& point) const;
    /// From the old mesh to the new. What has lost its ground goes to the nearest that it could have walked
    /// to.
    void refoot(NavPoint& point) const;
    void refoot_within(Value value) const;

private:
    std::optional<NavPoint> way_out(const NavPoint& point) const;

    const NavMesh& before_;
    const NavMesh& after_;
    std::span<const std::uint32_t> tiles_;
};

/// Every NavPoint in the tables but the travel graph's own, with a refooting for each profile. Sites and
/// spots that were pushed aside earlier go home if they can.
void refoot_world(World& world, std::span<const StateTable> tables, std::span<const Refooting> refootings);

} // namespace kith
