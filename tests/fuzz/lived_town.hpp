/// One small world with every module on, in which a game has already used most commands.
#pragma once

#include "fuzz/target.hpp"
#include "sim/simulation.hpp"

namespace kith::fuzz {

/// Use it only `in_a_copy`, or to read.
struct LivedTown {
    static LivedTown& get();

    /// As `Simulation::load` does, but with the pack compiled beforehand, and so only once in each copy.
    /// Null after an error.
    Assembly* load(std::string_view save, Diagnostics& diagnostics);

    std::unique_ptr<Simulation> simulation;
    Strings story; ///< The commands that it has taken.

private:
    LivedTown();

    Settings settings_;
    Assembly next_{{}, Simd::best, {}};
};

} // namespace kith::fuzz
