/// What a pack or the game puts into people's heads.
#pragma once

#include "cognition/folk.hpp"

namespace kith::cognition {

std::vector<Section> sections_of(Authored& authored);
/// For a new world.
void author(Folk& folk, Diagnostics& diagnostics);
std::vector<CommandType> authoring_commands(Folk& folk);

/// For what a pack asks of a new world by way of a command: a refusal is a fault at `where`.
void report(const Reply& reply, const Where& where, Diagnostics& diagnostics);

} // namespace kith::cognition
