/// A level's JSON or XML as a tree that knows its lines. Unlike a pack's `Node` it packs lists of numbers,
/// as a level holds millions of them.
#pragma once

#include "import/input.hpp"

namespace kith::importing {

struct Element {
    enum class Shape : std::uint8_t { nothing, scalar, list, map };

    Shape shape = Shape::nothing;
    int line = 0;
    std::string key;             ///< Its name in the map that holds it.
    std::string text;            ///< Of a scalar, be it a string, a number or a boolean.
    std::vector<double> numbers; ///< The numbers of a list, which are not among its `items`.
    std::vector<Element> items;

    /// An element with the shape `nothing` where there is no such key.
    const Element& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return (*this)[name].shape != Shape::nothing; }
    bool is_true() const { return text == "true" || text == "1"; }
};

Element parse_level_json(const Input& input, std::string_view text);

/// Reads a Tiled map, tileset or template in XML, and gives it the form that it has in JSON.
Element parse_tiled_xml(const Input& input);

/// The number under `key`, or `otherwise` if there is none. Fails on anything else, or on a missing key that
/// has no `otherwise`.
double number_at(const Input& input, const Element& map, std::string_view key,
                 std::optional<double> otherwise = {});
std::int64_t integer_at(const Input& input, const Element& map, std::string_view key, std::int64_t low,
                        std::int64_t high, std::optional<double> otherwise = {});
/// The maps listed under `key`, which may be missing.
const std::vector<Element>& maps_at(const Input& input, const Element& map, std::string_view key);

} // namespace kith::importing
