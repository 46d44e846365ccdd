/// The `instinct` scene: the tier 2 net with a person in each lane, against a plain loop over people.
#include "core/random.hpp"
#include "decide/net/training.hpp"
#include "scene.hpp"

#include <algorithm>
#include <stdexcept>

namespace kith::bench {
namespace {

constexpr std::size_t asked_people = 10'000;
constexpr std::size_t net_inputs = 12;
constexpr std::size_t net_kinds = 8;
constexpr std::array<std::uint32_t, 2> net_hidden{32, 16};

struct Asked {
    std::array<float, net_inputs> inputs;
    net::Mask legal;
};

/// A layer as anyone would first write it, with its sizes known and a row of weights for each unit.
template <std::size_t inputs, std::size_t units>
struct PlainLayer {
    explicit PlainLayer(const net::Layer& layer) {
        for (std::size_t unit = 0; unit < units; ++unit) {
            biases[unit] = layer.biases[unit];
            for (std::size_t i = 0; i < inputs; ++i)
                weights[unit][i] = layer.weights[i * units + unit];
        }
    }

    std::array<float, units> operator()(const std::array<float, inputs>& in, bool is_rectified) const {
        std::array<float, units> out;
        for (std::size_t unit = 0; unit < units; ++unit) {
            float sum = biases[unit];
            for (std::size_t i = 0; i < inputs; ++i)
                sum += weights[unit][i] * in[i];
            out[unit] = is_rectified ? std::max(0.0F, sum) : sum;
        }
        return out;
    }

    std::array<float, units> biases;
    std::array<std::array<float, inputs>, units> weights;
};

std::vector<Asked> people_to_ask() {
    std::vector<Asked> people(asked_people);
    Random random(1, 0, "inputs");
    for (Asked& person : people) {
        for (float& input : person.inputs)
            input = random.between(-1, 1);
        person.legal = 1 + random.below((1U << net_kinds) - 1);
    }
    return people;
}

void ask_in_lanes(const net::Net& layers, std::span<const Asked> people, std::span<std::uint32_t> kinds) {
    const net::Kernel kernel = net::vector_kernel();
    net::Batch batch;
    for (std::size_t first = 0; first < people.size(); first += net::Batch::lanes) {
        const std::size_t count = std::min(net::Batch::lanes, people.size() - first);
        for (std::size_t lane = 0; lane < count; ++lane)
            batch.put(lane, people[first + lane].inputs, people[first + lane].legal);
        kernel(layers, batch, count);
        std::copy_n(batch.best.begin(), count, &kinds[first]);
    }
}

void ask_in_turn(const net::Net& layers, std::span<const Asked> people, std::span<std::uint32_t> kinds) {
    const PlainLayer<net_inputs, net_hidden[0]> first(layers[0]);
    const PlainLayer<net_hidden[0], net_hidden[1]> second(layers[1]);
    const PlainLayer<net_hidden[1], net_kinds> last(layers[2]);
    for (std::size_t i = 0; i < people.size(); ++i)
        kinds[i] = net::best_of(last(second(first(people[i].inputs, true), true), false), people[i].legal);
}

} // namespace

Report instinct_scene() {
    constexpr int passes = 101;
    const net::Net layers = net::random_net(net_inputs, net_hidden, net_kinds, 1);
    const std::vector<Asked> people = people_to_ask();
    std::vector<std::uint32_t> own(people.size());
    std::vector<std::uint32_t> plain(people.size());
    std::vector<double> own_s;
    std::vector<double> plain_s;
    for (int pass = 0; pass < passes; ++pass) {
        own_s.push_back(seconds_for([&] { ask_in_lanes(layers, people, own); }));
        plain_s.push_back(seconds_for([&] { ask_in_turn(layers, people, plain); }));
        if (own != plain)
            throw std::runtime_error("the lanes and the plain loop picked different kinds");
    }
    const double own_ns = 1e9 * percentile(own_s, 0.5) / asked_people;
    const double plain_ns = 1e9 * percentile(plain_s, 0.5) / asked_people;
    return {"a plain loop",
            plain_ns / own_ns,
            {{"person_ns", own_ns, plain_ns}, {"people", asked_people, asked_people}}};
}

} // namespace kith::bench
