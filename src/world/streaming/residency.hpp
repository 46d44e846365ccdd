/// Which regions of a streamed level are in memory, and which ought to be.
#pragma once

#include "space/nav/regions.hpp"
#include "world/state/tiers.hpp"

namespace kith {

struct StreamingTuning {
    Text folder; ///< As written; relative to the file that names it. Empty for a level that is not streamed.
    float region_size_m = 150;
    float reach_m = 200;
    float hysteresis = 0.2F;
    std::uint32_t most_regions = 128;
    std::uint32_t work_per_tick = 250;
    float retry_s = 5;
    Where where;
};

/// Ground that the game has asked for, whether or not anyone observes it.
struct Hold {
    static constexpr double widest_m = 1e6;

    std::string name;
    Point position{};
    double radius_m = 0;
};

/// A region that could not be read.
struct Outage {
    RegionId region;
    Tick retried = 0;
};

/// Hashed, since it decides who is steered and how routes run.
struct Residency {
    std::uint64_t bake = 0;       ///< The fingerprint of the regions that the ids below are of.
    std::vector<RegionId> loaded; ///< In order.
    std::vector<Hold> holds;
    std::vector<Outage> outages;
    Tick rests_until = 0; ///< A region comes whole, and work past one tick's budget is paid off by waiting.

    bool is_loaded(RegionId region) const { return std::ranges::binary_search(loaded, region); }
};

void describe(Fields<StreamingTuning>& fields);
void describe(Fields<Hold>& fields);
void describe(Fields<Outage>& fields);
void describe(Fields<Residency>& fields);

struct RegionPlan {
    std::vector<RegionId> spare;   ///< Loaded and no longer wanted, in order.
    std::vector<RegionId> missing; ///< Wanted and not loaded, most urgent first. None that is out.
    std::size_t turned_away = 0;   ///< Within reach, and over the cap.
};

/// Holds come first, then whatever is nearest to an observer. It depends on hashed state alone.
RegionPlan plan_regions(const Residency& residency, std::span<const Observer> observers,
                        const Regions& regions, const StreamingTuning& tuning);

} // namespace kith
