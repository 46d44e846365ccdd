/// How people become agents, wake, are halted, and cease to be agents.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

/// Gives someone who follows their own mind a class for good. They wake when they are next steered.
void cast_for_good(Agency& agency, PersonId who, std::size_t kind, const std::string& team,
                   const std::optional<Point>& first_look);
/// Gives them their own mind back.
void uncast(Agency& agency, PersonId who);

/// For someone who has just thought: begins the behaviour that they are at or have, if they are steered.
void wake_if_due(Agency& agency, PersonId who);

/// Every running node is left, innermost first, and the person's orders are for the caller to end. Only
/// someone who has a class for good stays an agent.
void halt_agent(Agency& agency, PersonId who);
/// Only the first half of that. `world` is the one that the member's class was compiled for.
void leave_every_node(const World& world, const Member& member);

} // namespace kith::agents
