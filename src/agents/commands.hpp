/// What the game can tell agents.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

std::vector<CommandType> agent_commands(Agency& agency);

/// Adds the pack's `agents` to a new world.
void found_agents(Agency& agency, Diagnostics& diagnostics);

} // namespace kith::agents
