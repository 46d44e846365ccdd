/// Finds the line and the remedy that a designer needs for a fault in YAML. A parser notices most faults
/// some way past their cause, and names them in its own terms.
#pragma once

#include "content/tree_builder.hpp"

namespace kith {

/// What is wrong whatever the parser makes of it: tabs and no-break spaces, which yaml-cpp may misread in
/// silence, and brackets so deep that it would spend gigabytes before reporting the first. Tabs that mean
/// nothing, as before a comment, become spaces, since yaml-cpp refuses some of them.
std::optional<Unreadable> check_layout(std::string& text);

/// The parser gave up with `message` at `line`.
Unreadable explain_yaml_fault(std::string_view text, std::string_view message, int line);

} // namespace kith
