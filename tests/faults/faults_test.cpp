/// Seeded fault runs. `make faults` runs the last test here at length, by KITH_FAULT_SEED and KITH_FAULT_TURNS.
#include "faults/fault_run.hpp"

#include <gmock/gmock.h>

namespace kith::test {
namespace {

Counts counts_of_run(std::uint64_t seed, std::uint64_t turns) {
    FaultRun run(seed);
    run.take_turns(turns);
    run.finish();
    return run.counts();
}

TEST(SlowFaults, BreakNoInvariantInALongRun) {
    const char* seed = std::getenv("KITH_FAULT_SEED");
    const char* turns = std::getenv("KITH_FAULT_TURNS");
    if (seed == nullptr)
        GTEST_SKIP() << "KITH_FAULT_SEED is not set";
    for (const auto& [kind, count] : counts_of_run(std::stoull(seed), turns != nullptr ? std::stoull(turns) : 5000))
        fmt::print("{}={}; ", kind, count);
}

} // namespace
} // namespace kith::test
