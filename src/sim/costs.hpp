/// What each phase of the step takes on the wall clock. It is diagnostic, and kept only while someone
/// watches.
#pragma once

#include "world/view/module.hpp"

#include <map>

namespace kith {

class Costs {
public:
    /// Runs a tick's work, and times it.
    void run(std::span<const PhaseWork* const> work, const Jobs& jobs, Tick now);
    std::string json(Tick now, float budget_ms) const;

private:
    struct Spent {
        double total_ms = 0;
        std::array<double, 2> worst_ms{}; ///< In this second of ticks, and in the one before.

        void add(double ms);
    };

    std::array<Spent, choices_of(Phase()).size()> phases_;
    std::map<std::pair<Phase, std::string_view>, Spent> parts_; ///< By module.
    Spent whole_;
    std::uint64_t ticks_ = 0;
    Tick second_ = 0;
};

} // namespace kith
