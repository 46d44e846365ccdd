/// Debug drawing of agents' senses and spatial queries.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

void draw_agents(const Agency& agency, const drawing::Sketch& sketch);

} // namespace kith::agents
