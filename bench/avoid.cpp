/// The `avoid` scene: avoidance alone for 10,000 walkers on open ground, in vectors and one at a time.
#include "avoiding.hpp"

namespace kith::bench {

Report avoid_scene() {
    Report report{.peer = "the same, scalar", .ratio = std::numeric_limits<double>::infinity()};
    for (const auto& [name, density_per_m2] :
         {std::pair<std::string, double>("sparse", 0.25), {"dense", 1}}) {
        const Trial trial = scatter_walkers(density_per_m2, [](Point2) { return false; });
        const auto walk = [&](Simd simd) {
            const float radius_m = AgentProfile().radius_m;
            Avoiders walkers(trial, radius_m, simd);
            return measure_walking(walkers, trial, radius_m);
        };
        const WalkingFigures ours = walk(Simd::best);
        const WalkingFigures theirs = walk(Simd::scalar);
        add_figures(name, ours, theirs, report);
        report.ratio = std::min(report.ratio, theirs.update_ms / ours.update_ms);
    }
    return report;
}

} // namespace kith::bench
