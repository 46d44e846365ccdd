#include "decide/net/net.hpp"

#include <algorithm>

namespace kith::net {

void describe(Fields<Layer>& fields) {
    fields.add("biases", &Layer::biases, "One for each unit.").range(-largest_weight, largest_weight);
    fields.add("weights", &Layer::weights, "From the first input to each unit, then from the next.")
        .range(-largest_weight, largest_weight);
}

bool has_shape(const Net& net, std::size_t inputs, std::size_t outputs) {
    if (net.empty() || net.size() > most_layers || inputs == 0 || inputs > most_units)
        return false;
    for (const Layer& layer : net) {
        if (layer.units() == 0 || layer.units() > most_units ||
            layer.weights.size() != inputs * layer.units())
            return false;
        inputs = layer.units();
    }
    return inputs == outputs;
}

void apply_layer(const Layer& layer, const Units& in, Units& out, bool is_rectified) {
    const std::size_t units = layer.units();
    const std::size_t inputs = layer.inputs();
    Units sums{};
    std::copy(layer.biases.begin(), layer.biases.end(), sums.begin());
    for (std::size_t i = 0; i < inputs; ++i)
        for (std::size_t unit = 0; unit < units; ++unit)
            sums[unit] += layer.weights[i * units + unit] * in[i];
    if (is_rectified)
        for (float& sum : sums)
            sum = sum > 0 ? sum : 0;
    out = sums;
}

Units scores_of(const Net& net, const Units& inputs) {
    Units values = inputs;
    for (const Layer& layer : net)
        apply_layer(layer, values, values, &layer != &net.back());
    return values;
}

std::uint32_t best_of(std::span<const float> scores, Mask legal) {
    std::uint32_t best = 0;
    float highest = -std::numeric_limits<float>::infinity();
    for (std::uint32_t output = 0; output < scores.size(); ++output)
        if (allows(legal, output) && scores[output] > highest) {
            highest = scores[output];
            best = output;
        }
    return best;
}

Kernel scalar_kernel() {
    return [](const Net& net, Batch& batch, std::size_t count) {
        const std::size_t outputs = net.back().units();
        for (std::size_t lane = 0; lane < count; ++lane) {
            Units values{};
            for (std::size_t i = 0; i < most_units; ++i)
                values[i] = batch.inputs[i][lane];
            values = scores_of(net, values);
            for (std::size_t output = 0; output < outputs; ++output)
                batch.scores[output][lane] = values[output];
            batch.best[lane] = best_of(std::span(values).first(outputs), batch.legal[lane]);
        }
    };
}

} // namespace kith::net
