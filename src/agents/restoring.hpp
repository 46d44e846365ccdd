/// Fitting a save's agents to the classes that the pack now has.
#pragma once

#include "agents/agency.hpp"
#include "world/view/restoring.hpp"

namespace kith::agents {

/// A troop for each class and a band for each group, with nobody in them.
Cast empty_cast(const Agency& agency);

/// `last` is what a reload follows on from, whose behaviours can be left by their own scripts; otherwise
/// null.
void restore_agents(Agency& agency, const Agency* last, const Restoring& restoring);

} // namespace kith::agents
