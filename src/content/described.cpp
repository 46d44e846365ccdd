#include "content/described.hpp"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace kith {

static_assert(std::endian::native == std::endian::little, "load_bits and store_bits copy the low bytes");

const Field* find_field(const Type& record, std::string_view name) {
    for (const Field& field : record.fields)
        if (field.name == name)
            return &field;
    return nullptr;
}

const Field* shorthand_of(const Type& record) {
    for (const Field& field : record.fields)
        if (field.is_shorthand)
            return &field;
    return nullptr;
}

std::vector<std::string_view> field_names(const Type& record) {
    std::vector<std::string_view> names;
    names.reserve(record.fields.size());
    for (const Field& field : record.fields)
        names.push_back(field.name);
    return names;
}

const Type& without_optional(const Type& type) {
    return type.kind == Kind::optional ? without_optional(type.element()) : type;
}

bool takes_time_of_day(const Field& field) {
    const auto mentions = [&](std::string_view word) {
        return field.unit_name.find(word) != std::string_view::npos;
    };
    return (mentions("hour") || mentions("o'clock")) && !mentions("per ");
}

std::string range_text(double low, double high) {
    if (std::isfinite(low) && std::isfinite(high))
        return fmt::format("from {} to {}", low, high);
    if (std::isfinite(low))
        return fmt::format("at least {}", low);
    return std::isfinite(high) ? fmt::format("at most {}", high) : "";
}

std::uint64_t load_bits(const void* from, std::size_t size) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, from, size);
    return bits;
}

void store_bits(void* to, std::size_t size, std::uint64_t bits) {
    std::memcpy(to, &bits, size);
}

} // namespace kith
