#include "world/streaming/residency.hpp"

#include <tuple>

namespace kith {

void describe(Fields<StreamingTuning>& fields) {
    using Tuning = StreamingTuning;
    fields.where(&Tuning::where);
    fields
        .add("folder", &Tuning::folder,
             "Where `kith bake` writes the regions. Naming one turns streaming on.")
        .shorthand();
    fields
        .add("region_size", &Tuning::region_size_m,
             "The side of a region, rounded to whole tiles of the navmesh.")
        .unit("m")
        .range(1, 1e4);
    fields
        .add("reach", &Tuning::reach_m,
             "Regions this near to an observer are loaded. At 0 only the game loads them.")
        .unit("m")
        .range(0, 1e4);
    fields.add("hysteresis", &Tuning::hysteresis, "A loaded region stays until it is this share further off.")
        .range(0, 10);
    fields
        .add("most_regions", &Tuning::most_regions,
             "The most that are loaded at once. The farthest go without.")
        .unit("regions")
        .range(1, 65536);
    fields
        .add("work_per_tick", &Tuning::work_per_tick,
             "The loading done in one tick. Raise it if observers outrun the ground.")
        .unit("polygons")
        .range(1, 1e8);
    fields.add("retry", &Tuning::retry_s, "How soon a region that could not be read is tried again.")
        .unit("s")
        .range(0.1, 3600);
}

void describe(Fields<Hold>& fields) {
    fields.add("name", &Hold::name, "Tells holds apart.");
    fields.add("position", &Hold::position, "Its middle.").unit("m");
    fields.add("radius", &Hold::radius_m, "Regions this near to it are kept loaded.").unit("m");
}

void describe(Fields<Outage>& fields) {
    fields.add("region", &Outage::region, "The one that could not be read.");
    fields.add("retried", &Outage::retried, "The tick from which it is tried again.");
}

void describe(Fields<Residency>& fields) {
    fields.add("bake", &Residency::bake, "Identifies the mesh and the size of its regions.");
    fields.add("loaded", &Residency::loaded, "The regions that are in memory.");
    fields.add("holds", &Residency::holds, "Ground that the game has asked for.");
    fields.add("outages", &Residency::outages, "Regions that could not be read.");
    fields.add("rests_until", &Residency::rests_until, "The first tick with budget to spend.");
}

namespace {

struct Claim {
    double rank_m; ///< Below zero for a hold.
    RegionId region;
};

/// The best for each region, best first.
std::vector<Claim> claims_on(const Regions& regions, const Residency& residency,
                             std::span<const Observer> observers, const StreamingTuning& tuning) {
    std::vector<Claim> claims;
    for (const Hold& hold : residency.holds)
        for (const RegionId region : regions.within(hold.position, hold.radius_m))
            claims.push_back({regions.distance_m(region, hold.position) - 2 * Hold::widest_m, region});

    // A loaded region counts as nearer, so that neither the reach nor the cap makes it come and go.
    const double stretch = 1 + tuning.hysteresis;
    for (const Observer& observer : tuning.reach_m > 0 ? observers : observers.first(0))
        for (const RegionId region : regions.within(observer.position, tuning.reach_m * stretch)) {
            const double rank_m =
                regions.distance_m(region, observer.position) / (residency.is_loaded(region) ? stretch : 1);
            if (rank_m <= tuning.reach_m)
                claims.push_back({rank_m, region});
        }

    std::ranges::sort(claims, {}, [](const Claim& claim) { return std::tuple(claim.region, claim.rank_m); });
    const auto same_region = [](const Claim& a, const Claim& b) { return a.region == b.region; };
    claims.erase(std::unique(claims.begin(), claims.end(), same_region), claims.end());
    std::ranges::sort(claims, {}, [](const Claim& claim) { return std::tuple(claim.rank_m, claim.region); });
    return claims;
}

} // namespace

RegionPlan plan_regions(const Residency& residency, std::span<const Observer> observers,
                        const Regions& regions, const StreamingTuning& tuning) {
    const std::vector<Claim> claims = claims_on(regions, residency, observers, tuning);
    const std::size_t granted = std::min<std::size_t>(claims.size(), tuning.most_regions);
    RegionPlan plan{.turned_away = claims.size() - granted};
    std::vector<RegionId> kept;
    for (const Claim& claim : std::span(claims).first(granted)) {
        if (residency.is_loaded(claim.region))
            kept.push_back(claim.region);
        else if (std::ranges::find(residency.outages, claim.region, &Outage::region) ==
                 residency.outages.end())
            plan.missing.push_back(claim.region);
    }
    std::ranges::sort(kept);
    std::ranges::set_difference(residency.loaded, kept, std::back_inserter(plan.spare));
    return plan;
}

} // namespace kith
