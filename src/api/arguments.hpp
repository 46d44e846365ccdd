/// Checked ways to read what a C caller points to. Each fault is reported, and gives an empty value.
#pragma once

#include "core/diagnostics.hpp"

#include <span>

namespace kith {

/// False for a point that is not a number, or is farther out than any level.
bool is_within_reach(const Point& own);

/// Null reads as "".
std::string text_argument(const char* text, std::string_view name, Diagnostics& diagnostics);

bool is_array_argument(const void* items, std::size_t count, std::string_view name, Diagnostics& diagnostics);

template <class Item>
std::span<const Item> array_argument(const Item* items, std::size_t count, std::string_view name,
                                     Diagnostics& diagnostics) {
    return {items, is_array_argument(items, count, name, diagnostics) ? count : 0};
}

/// Copies a struct that starts with its own size over `known`, whatever version it was compiled against. An
/// earlier one leaves the later fields alone. A later one must not have set any field that is unknown here.
bool copy_sized(const void* given, std::span<std::byte> known, std::size_t least_size, std::string_view name,
                Diagnostics& diagnostics);

} // namespace kith
