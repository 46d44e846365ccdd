/// Fits a net to examples. The same examples give the same weights on every machine.
#pragma once

#include "decide/net/net.hpp"

#include <atomic>

namespace kith::net {

struct Example {
    Units inputs{};
    Mask legal = 0;
    std::uint32_t answer = 0; ///< One of the legal outputs.
    bool is_advised = false;  ///< The answer was an adviser's.
};

struct Training {
    std::vector<std::uint32_t> hidden{32, 16};
    std::uint32_t steps = 20000;
    float rate = 0.01F;
    float decay = 0.05F;
    float balance = 0.3F;
};

void describe(Fields<Training>& fields);

/// Where training starts from.
Net random_net(std::size_t inputs, std::span<const std::uint32_t> hidden, std::size_t outputs,
               std::uint64_t seed);

/// Adam on the cross entropy among each example's legal outputs. Inputs may have any scale. The weights are
/// rounded to four decimals, so that text holds them exactly. If `stops` is set meanwhile, it ends early.
Net train(std::span<const Example> examples, std::size_t inputs, std::size_t outputs,
          const Training& training, std::uint64_t seed, const std::atomic<bool>& stops = false);

} // namespace kith::net
