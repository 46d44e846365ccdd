/// A small dense net that picks one of a few outputs. Each sum runs in the order of its inputs, with no fused
/// multiply-add, so one case alone and many side by side give the same bits.
#pragma once

#include "core/fields.hpp"

#include <cstdint>
#include <span>

namespace kith::net {

constexpr std::size_t most_units = 32; ///< In any layer, inputs and outputs included.
constexpr std::size_t most_layers = 4;
/// Within these no sum can overflow.
constexpr float largest_weight = 1e4F;
constexpr float largest_input = 1e4F;

using Mask = std::uint32_t; ///< A bit for each output that may be picked.
using Units = std::array<float, most_units>;

constexpr bool allows(Mask mask, std::size_t output) {
    return (mask >> output & 1U) != 0;
}

struct Layer {
    std::vector<float> biases;
    std::vector<float> weights; ///< From the first input to each unit, then from the second, and so on.

    std::size_t units() const { return biases.size(); }
    std::size_t inputs() const { return weights.size() / biases.size(); }
};

void describe(Fields<Layer>& fields);

/// Every layer but the last is rectified.
using Net = std::vector<Layer>;

/// Whether its layers join up, from so many inputs to so many outputs. Nothing else here takes one that
/// does not.
bool has_shape(const Net& net, std::size_t inputs, std::size_t outputs);

/// One layer for one case.
void apply_layer(const Layer& layer, const Units& in, Units& out, bool is_rectified);
Units scores_of(const Net& net, const Units& inputs);
/// The first of the highest scores that the mask allows, or 0 if it allows none.
std::uint32_t best_of(std::span<const float> scores, Mask legal);

/// Cases side by side, one to a lane.
struct Batch {
    static constexpr std::size_t lanes = 16;
    using Columns = std::array<std::array<float, lanes>, most_units>;

    alignas(64) Columns inputs{};
    alignas(64) std::array<Mask, lanes> legal{};
    alignas(64) Columns scores{};
    alignas(64) std::array<std::uint32_t, lanes> best{};

    void put(std::size_t lane, std::span<const float> values, Mask mask) {
        for (std::size_t i = 0; i < values.size(); ++i)
            inputs[i][lane] = values[i];
        legal[lane] = mask;
    }
};

/// Sets `scores` and `best` in at least the first `count` lanes.
using Kernel = void (*)(const Net& net, Batch& batch, std::size_t count);

Kernel scalar_kernel();
Kernel vector_kernel(); ///< The widest that this processor has.

} // namespace kith::net
