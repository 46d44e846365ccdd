/// How long steps take.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace kith::cli {

/// Of steps that had work to do.
struct StepTimes {
    double mean_ms = 0;
    double p99_ms = 0;
    double max_ms = 0;
    double total_s = 0;
};

/// A histogram whose buckets are 2% apart, since a long run has millions of steps.
class Stopwatch {
public:
    void add(double ms) {
        const double bucket = std::log(std::max(ms / shortest_ms, 1.0)) / std::log(growth);
        ++counts_[std::min(static_cast<std::size_t>(bucket), counts_.size() - 1)];
        ++steps_;
        total_ms_ += ms;
        max_ms_ = std::max(max_ms_, ms);
    }

    StepTimes times() const {
        std::size_t bucket = 0;
        for (std::int64_t seen = 0; (seen += counts_[bucket]) * 100 < steps_ * 99;)
            ++bucket;
        return {steps_ > 0 ? total_ms_ / static_cast<double>(steps_) : 0,
                std::min(shortest_ms * std::pow(growth, bucket + 1), max_ms_), max_ms_, total_ms_ / 1000};
    }

private:
    static constexpr double shortest_ms = 1e-5;
    static constexpr double growth = 1.02;

    std::array<std::int64_t, 1200> counts_{};
    std::int64_t steps_ = 0;
    double total_ms_ = 0;
    double max_ms_ = 0;
};

} // namespace kith::cli
