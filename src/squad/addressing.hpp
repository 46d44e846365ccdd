/// Whom a step of an order is for.
#pragma once

#include "squad/references.hpp"

namespace kith::squad {

struct Group {
    std::string name;
    std::vector<FighterId> members; ///< Someone among them is able.
};

/// Each team of a side that has someone able, in the order of enlisting.
std::vector<Group> teams_of(const Battle& battle, SideId side);

struct Addressing {
    const orders::Step& step;
    DrillId drill;
    const Viewpoint& view;
    std::optional<Point> about;       ///< Where its target is.
    std::span<const FighterId> named; ///< By the earlier steps.
};

/// None if there is nobody like that.
std::vector<Group> addressees(const Battle& battle, const Addressing& to);

} // namespace kith::squad
