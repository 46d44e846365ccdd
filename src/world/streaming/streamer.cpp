#include "world/streaming/streamer.hpp"

#include "world/life/acting.hpp"
#include "world/life/tiering.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith {
namespace {

/// At the crowd's top speed a body covers less than the margin of `NavMesh::is_loaded` in this time.
constexpr Tick ticks_between_roll_calls = 15;
/// Loading that has not caught up for this long is worth a warning.
constexpr Tick most_ticks_behind = 3 * ticks_per_second;
/// Unloading a region takes about one part in this many of the work of loading it.
constexpr std::int64_t unloading_share = 8;

Regions& ground_of(World& world) {
    return *world.maps[world.rules.profile]->regions();
}

/// Even an empty region has a file to read.
std::int64_t work_to_load(const Regions& regions, RegionId region) {
    constexpr std::int64_t work_a_file = 50;
    return work_a_file + static_cast<std::int64_t>(regions.polygons_in(region));
}

bool load(Streamer& streamer, Regions& regions, RegionId region, Diagnostics& diagnostics) {
    if (!regions.load(region, diagnostics))
        return false;
    std::vector<RegionId>& loaded = streamer.residency.loaded;
    loaded.insert(std::ranges::lower_bound(loaded, region), region);
    streamer.faults.erase(region);
    return true;
}

void unload(Streamer& streamer, Regions& regions, RegionId region) {
    regions.unload(region);
    std::erase(streamer.residency.loaded, region);
}

void load_or_put_off(Streamer& streamer, World& world, RegionId region) {
    Diagnostics faults;
    if (load(streamer, ground_of(world), region, faults))
        return;
    const auto wait = static_cast<Tick>(streamer.tuning.retry_s * ticks_per_second);
    streamer.residency.outages.push_back({region, world.now + wait});
    streamer.faults[region] = faults.errors().front();
    world.news.warn(to_string(faults.errors().front()));
}

/// Unloading comes first, which keeps the count within the cap.
void spend_budget(Streamer& streamer, World& world, const RegionPlan& plan) {
    Regions& regions = ground_of(world);
    const std::int64_t budget = streamer.tuning.work_per_tick;
    std::int64_t work = 0;
    for (auto region = plan.spare.begin(); region != plan.spare.end() && work < budget; ++region) {
        unload(streamer, regions, *region);
        work += work_to_load(regions, *region) / unloading_share;
    }
    for (auto region = plan.missing.begin(); region != plan.missing.end() && work < budget; ++region) {
        load_or_put_off(streamer, world, *region);
        work += work_to_load(regions, *region);
    }
    streamer.residency.rests_until = world.now + (work + budget - 1) / budget;
}

void warn_of_shortfalls(Streamer& streamer, World& world, const RegionPlan& plan) {
    if (plan.turned_away > 0)
        world.news.warn(
            "more regions are within reach than may be loaded, and nobody is steered in the farthest; "
            "raise streaming.most_regions, or lower streaming.reach");
    streamer.behind_since = plan.missing.size() > 1 ? std::min(streamer.behind_since, world.now) : never;
    if (world.now - most_ticks_behind > streamer.behind_since)
        world.news.warn("regions are wanted faster than they load, and nobody is steered in them meanwhile; "
                        "raise streaming.work_per_tick");
}

bool is_anyone_steered(const World& world) {
    const auto steered = std::span(world.tiers.counts).first(last_steered_tier + 1);
    return std::ranges::any_of(steered, [](std::uint32_t count) { return count > 0; });
}

/// The sweep gives them a body again when they are on loaded ground.
void call_roll(World& world, Outbox& outbox) {
    for (const auto& [body, owner] : world.crowd->owners())
        if (!may_stand_at(world, world.people.lives[owner], world.crowd->location(body).position)) {
            change_tier(world, PersonId(owner), timed_tier, outbox);
            world.tiers.look_again_at(owner);
        }
}

bool is_sound(const Residency& residency, const Regions& regions) {
    const auto is_in_range = [](const Hold& hold) {
        return std::isfinite(glm::length(hold.position)) && hold.radius_m >= 0 &&
               hold.radius_m <= Hold::widest_m;
    };
    const std::vector<RegionId>& loaded = residency.loaded;
    return std::ranges::adjacent_find(loaded, std::greater_equal()) == loaded.end() &&
           (loaded.empty() || loaded.back().index < regions.count()) &&
           std::ranges::all_of(residency.holds, is_in_range);
}

void check_reach(const StreamingTuning& tuning, const TierTuning& tiers, Diagnostics& diagnostics) {
    const float steered_m = tiers.reach_m[last_steered_tier];
    if (tuning.reach_m > 0 && tuning.reach_m < steered_m)
        diagnostics.warning(
            tuning.where,
            fmt::format(
                "people are steered within {} m of an observer, but regions are loaded only within {} m",
                steered_m, tuning.reach_m),
            "raise streaming.reach");
}

} // namespace

const Regions* regions_of(const World& world) {
    return world.maps.empty() ? nullptr : std::as_const(*world.maps[world.rules.profile]).regions();
}

RegionPlan plan_regions(const Streamer& streamer, const World& world) {
    return plan_regions(streamer.residency, world.tiers.observers, *regions_of(world), streamer.tuning);
}

bool open_streamer(Streamer& streamer, World& world, Diagnostics& diagnostics) {
    Regions& regions = ground_of(world);
    Residency& residency = streamer.residency;
    check_reach(streamer.tuning, world.pack.tiers, diagnostics);
    if (std::exchange(residency.bake, regions.fingerprint()) != regions.fingerprint()) {
        residency.loaded.clear();
        residency.outages.clear();
    }
    if (!is_sound(residency, regions)) {
        diagnostics.error({}, "the save's list of loaded regions makes no sense", "load another save");
        return false;
    }
    regions.set_sites(world.places.founding_sites());
    const Diagnostics faults = regions.take_faults();
    diagnostics.add(faults);
    return !faults.failed() && std::ranges::all_of(residency.loaded, [&](RegionId region) {
        return regions.load(region, diagnostics);
    });
}

void stream_regions(Streamer& streamer, World& world, Outbox& outbox) {
    Residency& residency = streamer.residency;
    std::erase_if(residency.outages, [&](const Outage& outage) { return outage.retried <= world.now; });
    bool has_unloaded = false;
    if (world.now >= residency.rests_until) {
        const RegionPlan plan = plan_regions(streamer, world);
        warn_of_shortfalls(streamer, world, plan);
        has_unloaded = !plan.spare.empty();
        if (has_unloaded || !plan.missing.empty())
            spend_budget(streamer, world, plan);
    }
    if (has_unloaded || (world.now % ticks_between_roll_calls == 0 && is_anyone_steered(world)))
        call_roll(world, outbox);
    const Diagnostics faults = ground_of(world).take_faults();
    for (const Diagnostic& fault : faults.errors())
        world.news.warn(to_string(fault));
}

Tick next_streaming(const Streamer& streamer, const World& world) {
    if (!world.crowd->is_idle())
        return 0; // No tick is skipped then, which spares making a plan.
    Tick due = is_anyone_steered(world)
                   ? (world.now / ticks_between_roll_calls + 1) * ticks_between_roll_calls
                   : never;
    for (const Outage& outage : streamer.residency.outages)
        due = std::min(due, outage.retried);
    const RegionPlan plan = plan_regions(streamer, world);
    return plan.spare.empty() && plan.missing.empty() ? due : std::min(due, streamer.residency.rests_until);
}

bool load_at_once(Streamer& streamer, const Hold& hold, World& world, Outbox& outbox,
                  Diagnostics& diagnostics) {
    Regions& regions = ground_of(world);
    std::vector<RegionId> missing = regions.within(hold.position, hold.radius_m);
    std::erase_if(missing, [&](RegionId region) { return streamer.residency.is_loaded(region); });
    for (std::size_t done = 0; done < missing.size(); ++done)
        if (!load(streamer, regions, missing[done], diagnostics)) {
            for (const RegionId region : std::span(missing).first(done))
                unload(streamer, regions, region);
            return false;
        }
    for (const RegionId region : plan_regions(streamer, world).spare)
        unload(streamer, regions, region);
    call_roll(world, outbox);
    return true;
}

} // namespace kith
