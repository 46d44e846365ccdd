/// How a party would do an errand from where it stands, or why it cannot. Nothing here changes anything.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

struct Refusal {
    Line line = Line::no_path;
    std::string detail;
};

struct Planned {
    Plan plan;
    std::optional<Refusal> refusal;
    bool is_second_choice = false; ///< Of door.
};

/// What would stop an errand whenever it began.
std::optional<Refusal> lack_for(const Battle& battle, std::span<const FighterId> members,
                                const Errand& errand);
/// The party has someone who is able.
Planned plan_errand(const Battle& battle, const Party& party, const Errand& errand);
/// Where they believe a target to be now.
Point whereabouts(const Battle& battle, SideId side, const Target& target);

} // namespace kith::squad
