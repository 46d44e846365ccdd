/// How documents combine: side by side as the files of one pack, and over those that a pack inherits.
#pragma once

#include "content/node.hpp"

namespace kith {

/// Writes shorthands and empty values of records and tables as the maps that they stand for, so that
/// they merge as maps.
void spell_out(Node& node, const Type& type);

/// Adds `item`, from another file of the same pack, to `map`. An entry that both define is reported.
void join_entry(Node& map, Text key, Node item, const Type& type, Diagnostics& diagnostics,
                const std::string& above = {});

/// Maps merge deeply and keep the order of first definition. Anything else replaces what was there.
void lay_over(Node& inherited, Node own);

/// Paths are keys joined by dots, and a key may hold dots itself.
bool has_path(const Node& root, std::string_view path);
/// Returns what was there.
std::optional<Node> remove_path(Node& root, std::string_view path);
/// The remedy for a path that does not exist.
std::string suggest_path(const Node& root, std::string_view path);

} // namespace kith
