#include "core/random.hpp"
#include "decide/net/training.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <bit>

namespace kith::net {
namespace {

Batch random_batch(std::size_t outputs, std::uint64_t seed) {
    Batch batch;
    Random random(seed, 0, "batch");
    for (auto& column : batch.inputs)
        for (float& input : column)
            input = random.chance(0.1F) ? 0 : random.between(-3, 3);
    for (Mask& mask : batch.legal)
        mask = random.below(std::uint64_t{1} << outputs);
    return batch;
}

void expect_same_bits(const Net& net, Kernel kernel, std::size_t count) {
    const std::size_t outputs = net.back().units();
    Batch scalar = random_batch(outputs, count);
    Batch vector = scalar;
    scalar_kernel()(net, scalar, count);
    kernel(net, vector, count);
    for (std::size_t lane = 0; lane < count; ++lane) {
        EXPECT_EQ(vector.best[lane], scalar.best[lane]);
        for (std::size_t output = 0; output < outputs; ++output)
            EXPECT_EQ(std::bit_cast<std::uint32_t>(vector.scores[output][lane]),
                      std::bit_cast<std::uint32_t>(scalar.scores[output][lane]));
    }
}

/// The answer is 0 if the signs of two inputs are the same, and otherwise 1. It is never 2.
std::vector<Example> riddles(std::uint64_t seed) {
    std::vector<Example> examples(1000);
    Random random(seed, 0, "riddles");
    for (Example& example : examples) {
        example.inputs = {random.between(-1, 1), random.between(400, 600), 7};
        example.legal = random.chance(0.1F) ? 0b111 : 0b011;
        example.answer = (example.inputs[0] > 0) != (example.inputs[1] > 500) ? 1 : 0;
    }
    return examples;
}

TEST(Net, GivesTheSameBitsAtEveryWidthForAnyShapeAndCount) {
    using Hidden = std::vector<std::uint32_t>;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        for (Net net : {random_net(12, Hidden{32, 16}, 8, 1), random_net(5, Hidden{11, 3, 32}, 32, 2),
                        random_net(32, {}, 3, 3)}) {
            for (Layer& layer : net)
                layer.biases.assign(layer.weights.begin(), layer.weights.begin() + layer.units());
            for (std::size_t count = 1; count <= Batch::lanes; ++count)
                expect_same_bits(net, vector_kernel(), count);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Net, PicksTheFirstOfTheBestLegalOutputs) {
    const Net net{{{1, 5, 3, 3}, {0, 0, 0, 0}}};
    for (const Kernel kernel : {scalar_kernel(), vector_kernel()}) {
        Batch batch{.legal = {0b1111, 0b1101, 0b1001, 0}};
        kernel(net, batch, 4);
        EXPECT_EQ(std::vector(batch.best.begin(), batch.best.begin() + 4),
                  (std::vector<std::uint32_t>{1, 2, 3, 0}));
    }
}

TEST(Net, HasNoShapeUnlessItsLayersJoinUp) {
    Net net = random_net(3, std::vector<std::uint32_t>{4}, 2, 1);
    EXPECT_TRUE(has_shape(net, 3, 2));
    EXPECT_FALSE(has_shape(net, 4, 2));
    EXPECT_FALSE(has_shape(net, 3, 3));
    net[1].weights.pop_back();
    EXPECT_FALSE(has_shape(net, 3, 2));
    EXPECT_FALSE(has_shape({}, 3, 3));
    EXPECT_FALSE(has_shape({Layer()}, 3, 0));
}

TEST(Training, LearnsWhatNoStraightLineCouldFromInputsOfAnyScale) {
    const Net net = train(riddles(1), 3, 3, {.steps = 500}, 1);
    int agreed = 0;
    for (const Example& example : riddles(2))
        agreed += best_of(scores_of(net, example.inputs), example.legal) == example.answer ? 1 : 0;
    EXPECT_GT(agreed, 950);
}

TEST(Training, GivesTheSameWeightsForTheSameSeed) {
    const auto weights = [](std::uint64_t seed) {
        return train(riddles(1), 3, 3, {.steps = 20}, seed)[1].weights;
    };
    EXPECT_EQ(weights(1), weights(1));
    EXPECT_NE(weights(1), weights(2));
}

} // namespace
} // namespace kith::net
