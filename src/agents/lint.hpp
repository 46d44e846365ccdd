/// Warnings about classes that would run, but that a reviewer would send back.
#pragma once

#include "agents/classes.hpp"

namespace kith::agents {

void lint_class(const ClassRule& rule, const World& world, Diagnostics& diagnostics);

/// For once the ground is laid.
void check_navigation(const ClassRule& rule, const World& world, Diagnostics& diagnostics);

} // namespace kith::agents
