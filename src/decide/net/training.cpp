#include "decide/net/training.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace kith::net {
namespace {

constexpr std::size_t examples_per_step = 64;

/// What brings each input to a mean of 0 and a deviation of 1.
struct Scaling {
    Units mean{};
    Units factor{};
};

Scaling scaling_of(std::span<const Example> examples, std::size_t inputs) {
    constexpr double least_deviation = 0.01;
    const auto count = static_cast<double>(examples.size());
    Scaling scaling;
    for (std::size_t i = 0; i < inputs; ++i) {
        double sum = 0;
        double squares = 0;
        for (const Example& example : examples) {
            const double value = example.inputs[i];
            sum += value;
            squares += value * value;
        }
        const double mean = sum / count;
        const double deviation = std::sqrt(std::max(squares / count - mean * mean, 0.0));
        scaling.mean[i] = static_cast<float>(mean);
        // Nothing can be learnt of an input that hardly varied, so the net ignores it.
        scaling.factor[i] = deviation < least_deviation ? 0 : static_cast<float>(1 / deviation);
    }
    return scaling;
}

/// Makes a layer that took scaled inputs take them as they come.
void fold_in(const Scaling& scaling, Layer& first) {
    for (std::size_t i = 0; i < first.inputs(); ++i)
        for (std::size_t unit = 0; unit < first.units(); ++unit) {
            float& weight = first.weights[i * first.units() + unit];
            weight *= scaling.factor[i];
            first.biases[unit] -= weight * scaling.mean[i];
        }
}

void round_off(std::vector<float>& numbers) {
    for (float& number : numbers) // Adding zero takes the sign off a zero.
        number = static_cast<float>(
            std::round(double{std::clamp(number, -largest_weight, largest_weight)} * 1e4) / 1e4 + 0.0);
}

/// What a mistake on each answer costs.
Units stakes_of(std::span<const Example> examples, float balance) {
    Units counts{};
    for (const Example& example : examples)
        ++counts[example.answer];
    const float most = *std::max_element(counts.begin(), counts.end());
    for (float& count : counts)
        count = count > 0 ? static_cast<float>(power(most / count, balance)) : 0;
    return counts;
}

Net zeros_like(Net net) {
    for (Layer& layer : net) {
        std::fill(layer.biases.begin(), layer.biases.end(), 0.0F);
        std::fill(layer.weights.begin(), layer.weights.end(), 0.0F);
    }
    return net;
}

/// The slope of the cross entropy with each score.
Units errors_of(std::span<const float> scores, const Example& example, float stake) {
    constexpr float negligible = -20;
    const float highest = scores[best_of(scores, example.legal)];
    Units errors{};
    float total = 0;
    for (std::size_t output = 0; output < scores.size(); ++output)
        if (allows(example.legal, output) && scores[output] - highest > negligible) {
            errors[output] = static_cast<float>(exponential(scores[output] - highest));
            total += errors[output];
        }
    for (std::size_t output = 0; output < scores.size(); ++output)
        errors[output] = stake * (errors[output] / total - (output == example.answer ? 1.0F : 0.0F));
    return errors;
}

void add_slopes(const Net& net, const Example& example, float stake, Net& slopes) {
    std::array<Units, most_layers + 1> values{example.inputs};
    for (std::size_t depth = 0; depth < net.size(); ++depth)
        apply_layer(net[depth], values[depth], values[depth + 1], depth + 1 < net.size());
    Units errors = errors_of(std::span(values[net.size()]).first(net.back().units()), example, stake);
    for (std::size_t depth = net.size(); depth-- > 0;) {
        const Layer& layer = net[depth];
        const std::size_t units = layer.units();
        const std::size_t inputs = layer.inputs();
        Units earlier{};
        for (std::size_t unit = 0; unit < units; ++unit)
            slopes[depth].biases[unit] += errors[unit];
        for (std::size_t i = 0; i < inputs; ++i) {
            const float value = values[depth][i];
            if (value == 0)
                continue;
            for (std::size_t unit = 0; unit < units; ++unit)
                slopes[depth].weights[i * units + unit] += value * errors[unit];
            for (std::size_t unit = 0; depth > 0 && unit < units; ++unit)
                earlier[i] += layer.weights[i * units + unit] * errors[unit];
        }
        errors = earlier;
    }
}

/// Adam (Kingma and Ba, 2015), with the decay of weights kept apart from it.
class Adam {
public:
    explicit Adam(const Net& net) : means_(zeros_like(net)), squares_(means_) {}

    /// Moves the net down `slopes`, and clears them.
    void step(Net& net, Net& slopes, float rate, float decay) {
        mean_weight_ += (1 - mean_weight_) * mean_gain;
        square_weight_ += (1 - square_weight_) * square_gain;
        for (std::size_t depth = 0; depth < net.size(); ++depth)
            for (const auto part : {&Layer::biases, &Layer::weights})
                for (std::size_t i = 0; i < (net[depth].*part).size(); ++i) {
                    const float slope = std::exchange((slopes[depth].*part)[i], 0.0F);
                    float& mean = (means_[depth].*part)[i];
                    float& square = (squares_[depth].*part)[i];
                    float& number = (net[depth].*part)[i];
                    mean = flushed(mean + (slope - mean) * mean_gain);
                    square = flushed(square + (slope * slope - square) * square_gain);
                    const float pull = mean / mean_weight_ / (std::sqrt(square / square_weight_) + 1e-6F);
                    number = flushed(number - rate * (pull + decay * number));
                }
    }

private:
    static constexpr float mean_gain = 0.1F;
    static constexpr float square_gain = 0.001F;

    /// A dead unit's numbers would otherwise dwindle into denormals, which are slow.
    static float flushed(float number) { return std::abs(number) < 1e-12F ? 0 : number; }

    Net means_;
    Net squares_;
    float mean_weight_ = 0;
    float square_weight_ = 0;
};

} // namespace

void describe(Fields<Training>& fields) {
    fields
        .add("hidden", &Training::hidden, "The units in each hidden layer, of which there are at most three.")
        .range(1, most_units);
    fields.add("steps", &Training::steps, "Each learns from 64 choices.").range(1, 1e6);
    fields.add("rate", &Training::rate, "The size of the first step. They shrink to nothing.").range(0, 0.1);
    fields.add("decay", &Training::decay, "How hard weights are drawn towards zero.").range(0, 1);
    fields
        .add("balance", &Training::balance,
             "At 0 every choice counts the same, and at 1 every kind does, however rare.")
        .range(0, 1);
}

Net random_net(std::size_t inputs, std::span<const std::uint32_t> hidden, std::size_t outputs,
               std::uint64_t seed) {
    Net net(hidden.size() + 1);
    for (std::size_t depth = 0; depth < net.size(); ++depth) {
        const std::size_t units = depth < hidden.size() ? hidden[depth] : outputs;
        const float reach = std::sqrt(6 / static_cast<float>(inputs + units));
        Random random(seed, depth, "weights");
        net[depth] = {std::vector<float>(units), std::vector<float>(inputs * units)};
        for (float& weight : net[depth].weights)
            weight = random.between(-reach, reach);
        inputs = units;
    }
    return net;
}

Net train(std::span<const Example> examples, std::size_t inputs, std::size_t outputs,
          const Training& training, std::uint64_t seed, const std::atomic<bool>& stops) {
    Net net = random_net(inputs, training.hidden, outputs, seed);
    std::vector<Example> open; // One with a single legal answer teaches nothing.
    std::copy_if(examples.begin(), examples.end(), std::back_inserter(open),
                 [](const Example& example) { return std::popcount(example.legal) > 1; });
    if (!open.empty()) {
        const Scaling scaling = scaling_of(open, inputs);
        for (Example& example : open)
            for (std::size_t i = 0; i < inputs; ++i)
                example.inputs[i] = (example.inputs[i] - scaling.mean[i]) * scaling.factor[i];
        const Units stakes = stakes_of(open, training.balance);
        Net slopes = zeros_like(net);
        Adam adam(net);
        Random random(seed, 0, "examples");
        for (std::uint32_t step = 0; step < training.steps && !stops; ++step) {
            for (std::size_t i = 0; i < examples_per_step; ++i) {
                const Example& example = open[random.below(open.size())];
                add_slopes(net, example, stakes[example.answer], slopes);
            }
            const float left = 1 - static_cast<float>(step) / static_cast<float>(training.steps);
            adam.step(net, slopes, training.rate * left, training.decay);
        }
        fold_in(scaling, net.front());
    }
    for (Layer& layer : net) {
        round_off(layer.biases);
        round_off(layer.weights);
    }
    return net;
}

} // namespace kith::net
