/// Hashes of described values. Padding, capacity and where a thing was written never count.
#pragma once

#include "core/fields.hpp"

#include <cstdint>

namespace kith {

std::uint64_t hash_bytes(const void* bytes, std::size_t count, std::uint64_t seed = 0);
std::uint64_t hash_value(Value value, std::uint64_t seed = 0);

template <class T>
std::uint64_t hash_of(const T& value, std::uint64_t seed = 0) {
    return hash_value(Value::of(value), seed);
}

} // namespace kith
