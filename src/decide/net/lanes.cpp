/// Highway compiles this file once for each instruction set.
#include "decide/net/net.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "decide/net/lanes.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace kith::net::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, Batch::lanes>;
using Words = hn::RebindToUnsigned<Floats>;
using Number = hn::Vec<Floats>;

/// Several units at once, so that their sums hide each other's latency.
template <std::size_t... unit>
HWY_INLINE void sum_units(const Layer& layer, std::size_t inputs, std::size_t first_unit,
                          const Batch::Columns& in, Batch::Columns& out, std::size_t lane, bool is_rectified,
                          std::index_sequence<unit...>) {
    const Floats floats;
    const std::size_t units = layer.units();
    Number sums[] = {hn::Set(floats, layer.biases[first_unit + unit])...};
    for (std::size_t i = 0; i < inputs; ++i) {
        const float* weights = &layer.weights[i * units + first_unit];
        const Number input = hn::Load(floats, &in[i][lane]);
        ((sums[unit] = sums[unit] + hn::Set(floats, weights[unit]) * input), ...);
    }
    if (is_rectified)
        ((sums[unit] = hn::IfThenElseZero(sums[unit] > hn::Zero(floats), sums[unit])), ...);
    (hn::Store(sums[unit], floats, &out[first_unit + unit][lane]), ...);
}

void pick_best(Batch& batch, std::size_t outputs, std::size_t lane) {
    const Floats floats;
    const Words words;
    const auto legal = hn::Load(words, &batch.legal[lane]);
    auto best = hn::Zero(words);
    Number highest = hn::Set(floats, -std::numeric_limits<float>::infinity());
    for (std::uint32_t output = 0; output < outputs; ++output) {
        const Number score = hn::Load(floats, &batch.scores[output][lane]);
        const auto wins = hn::And(hn::RebindMask(floats, hn::TestBit(legal, hn::Set(words, 1U << output))),
                                  score > highest);
        highest = hn::IfThenElse(wins, score, highest);
        best = hn::IfThenElse(hn::RebindMask(words, wins), hn::Set(words, output), best);
    }
    hn::Store(best, words, &batch.best[lane]);
}

void run_lanes(const Net& net, Batch& batch, std::size_t count) {
    constexpr std::size_t together = 8;
    alignas(64) std::array<Batch::Columns, 2> hidden;
    const Batch::Columns* in = &batch.inputs;
    for (std::size_t depth = 0; depth < net.size(); ++depth) {
        const Layer& layer = net[depth];
        const std::size_t inputs = layer.inputs();
        const bool is_hidden = depth + 1 < net.size();
        Batch::Columns& out = is_hidden ? hidden[depth % 2] : batch.scores;
        for (std::size_t lane = 0; lane < count; lane += hn::Lanes(Floats())) {
            std::size_t unit = 0;
            for (; unit + together <= layer.units(); unit += together)
                sum_units(layer, inputs, unit, *in, out, lane, is_hidden,
                          std::make_index_sequence<together>());
            for (; unit < layer.units(); ++unit)
                sum_units(layer, inputs, unit, *in, out, lane, is_hidden, std::make_index_sequence<1>());
        }
        in = &out;
    }
    for (std::size_t lane = 0; lane < count; lane += hn::Lanes(Floats()))
        pick_best(batch, net.back().units(), lane);
}

} // namespace

void get_net_kernel(Kernel& kernel) {
    kernel = run_lanes;
}

} // namespace kith::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kith::net {

HWY_EXPORT(get_net_kernel);

Kernel vector_kernel() {
    Kernel kernel = nullptr;
    HWY_DYNAMIC_DISPATCH(get_net_kernel)(kernel);
    return kernel;
}

} // namespace kith::net
#endif
