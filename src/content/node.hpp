/// A document as a tree, whether it was YAML, JSON or CSV.
#pragma once

#include "core/diagnostics.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kith {

struct Node {
    enum class Shape : std::uint8_t { nothing, scalar, list, map };

    Shape shape = Shape::nothing;
    std::string scalar;
    Where where;
    std::vector<Node> items;
    std::vector<Text> keys; ///< In a map, one for each item.

    bool is_map() const { return shape == Shape::map; }
    const Node* find(std::string_view key) const;
    Node* find(std::string_view key);

    /// Appends an entry to a map.
    Node& add(Text key, Node item);
    /// Removes the entry of a map, and returns its value.
    std::optional<Node> take(std::string_view key);
};

/// A document that cannot be parsed is reported, and read as nothing.
Node parse_yaml(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);
Node parse_json(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

/// As `parse_yaml`, but tells a file that cannot be parsed from an empty one.
std::optional<Node> try_parse_yaml(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

/// A list with a map for each row, keyed by the field names of the record type `row`. Empty cells are left
/// out.
Node parse_csv(std::string_view bytes, const std::string& file, const Type& row, Diagnostics& diagnostics);

} // namespace kith
