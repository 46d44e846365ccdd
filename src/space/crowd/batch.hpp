/// Bodies are worked on in batches, one to a vector lane. A lane's result depends on its own column alone,
/// and is the same bit for bit at every vector width: kernels use only what IEEE 754 rounds exactly, so no
/// fused multiply-add, no approximate reciprocal and no sum across lanes.
#pragma once

#include "core/math.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace kith::crowd {

constexpr std::size_t batch_size = 16;
constexpr std::size_t most_neighbours = 8;
constexpr std::size_t most_walls = 4;

/// A number for each body of a batch.
template <class Number>
struct alignas(64) Row : std::array<Number, batch_size> {};

struct VectorRow {
    Row<float> x;
    Row<float> z;

    Vec2 at(std::size_t lane) const { return {x[lane], z[lane]}; }
    void set(std::size_t lane, Vec2 vector) { x[lane] = vector.x, z[lane] = vector.y; }
};

inline std::uint32_t most_in(const Row<std::uint32_t>& counts, std::size_t first, std::size_t end) {
    return *std::max_element(counts.begin() + first, counts.begin() + end);
}

} // namespace kith::crowd
