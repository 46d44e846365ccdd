/// The faults that compiling and checking both find, worded once.
#pragma once

#include "decide/behaviour/compiler.hpp"

namespace kith::behaviour {

/// A behaviour may be called by its name alone, as if it were a leaf.
bool names_a_behaviour(const NodeSpec& spec, const Library& library);
/// Reports ports that are unknown or missing, and the wrong number of children.
bool fits_model(const NodeSpec& spec, const NodeModel& model, Diagnostics& diagnostics);
/// The same for a call of a behaviour, whose ports may have any names.
bool fits_subtree(const NodeSpec& spec, Diagnostics& diagnostics);
/// Reports a parallel node that waits for more children than it has.
void check_thresholds(const NodeSpec& spec, const NodeModel& model, std::span<const Argument> arguments,
                      Diagnostics& diagnostics);

void report_unknown_node(const Text& id, const Library& library, Diagnostics& diagnostics);
void report_unknown_behaviour(const Text& name, const Library& library, Diagnostics& diagnostics);
void report_cycle(const Text& name, std::span<const std::string_view> chain, Diagnostics& diagnostics);

} // namespace kith::behaviour
