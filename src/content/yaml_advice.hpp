/// Turns yaml-cpp's account of a syntax error into the line and the remedy that a designer needs.
#pragma once

#include "content/tree_builder.hpp"

namespace kith {

/// The parser gave up with `message` at `fault_line`, having last understood something on `last_good_line`.
Unreadable explain_yaml_fault(std::string_view text, std::string_view message, int fault_line,
                              int last_good_line);

} // namespace kith
