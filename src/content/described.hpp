/// What reading, the schema and the reference all ask of a field description.
#pragma once

#include "core/fields.hpp"

#include <cstdint>

namespace kith {

const Field* find_field(const Type& record, std::string_view name);
const Field* shorthand_of(const Type& record);
std::vector<std::string_view> field_names(const Type& record);

/// The type itself, or what it holds if it is an optional.
const Type& without_optional(const Type& type);

/// Whether the field counts hours, so that `22:30` may stand for 22.5.
bool takes_time_of_day(const Field& field);

/// "from 0 to 1", "at least 0", "at most 1", or nothing.
std::string range_text(double low, double high);

/// Whether a default, as JSON, is too empty to be worth showing.
constexpr bool is_blank_json(std::string_view json) {
    return json == "null" || json == "[]" || json == "{}" || json == "\"\"";
}

/// The bits of an integer, an id or an enum of any size.
std::uint64_t load_bits(const void* from, std::size_t size);
void store_bits(void* to, std::size_t size, std::uint64_t bits);

constexpr std::uint64_t all_bits(std::size_t size) {
    return ~std::uint64_t{0} >> (64 - 8 * size);
}

} // namespace kith
