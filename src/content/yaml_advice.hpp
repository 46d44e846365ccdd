/// Finds the line and the remedy that a designer needs for a fault in YAML. A parser notices most faults
/// some way past their cause, and names them in its own terms.
#pragma once

#include "content/tree_builder.hpp"

namespace kith {

/// Finds what must not reach yaml-cpp: tabs and no-break spaces that it may misread in silence, and brackets
/// past our limits, all of which it would hold in memory before reporting the first. Tabs that mean nothing,
/// as before a comment, become spaces, since it refuses some of them.
std::optional<Unreadable> check_layout(std::string& text);

/// The parser gave up with `message` at `line`.
Unreadable explain_yaml_fault(std::string_view text, std::string_view message, int line);

} // namespace kith
