#include "world/streaming/streaming_module.hpp"

#include "world/view/legend.hpp"

#include <fmt/core.h>

#include <set>

namespace kith {
namespace {

constexpr std::size_t most_holds = 256;

struct LoadRegions {
    std::string name;
    Point position{};
    double radius_m = 0;
    bool is_at_once = false;
};

void describe(Fields<LoadRegions>& fields) {
    fields.add("name", &LoadRegions::name, "Tells holds apart. Giving it again moves the hold.");
    fields.add("position", &LoadRegions::position, "The middle of the ground to hold.")
        .unit("m")
        .range(-farthest_m, farthest_m)
        .required();
    fields.add("radius", &LoadRegions::radius_m, "Regions this near to it are kept loaded.")
        .unit("m")
        .range(0, Hold::widest_m)
        .required();
    fields.add("at_once", &LoadRegions::is_at_once,
               "Loads them now, whatever the budget, as for a loading screen.");
}

struct UnloadRegions {
    std::string name;
};

void describe(Fields<UnloadRegions>& fields) {
    fields.add("name", &UnloadRegions::name, "As it was given to `load_regions`.");
}

struct LoadedRegion {
    Point middle{};
    std::uint64_t polygons = 0;
};

void describe(Fields<LoadedRegion>& fields) {
    fields.add("middle", &LoadedRegion::middle, "Of its square.").unit("m");
    fields.add("polygons", &LoadedRegion::polygons, "The work of loading it.");
}

struct RegionsReport {
    std::uint64_t count = 0;
    double size_m = 0;
    std::vector<LoadedRegion> loaded;
    std::uint64_t waiting = 0;
    std::uint64_t turned_away = 0;
    std::vector<Hold> holds;
    std::vector<Diagnostic> faults;
    std::uint64_t loaded_bytes = 0;
    std::uint64_t coarse_bytes = 0;
};

void describe(Fields<RegionsReport>& fields) {
    fields.add("count", &RegionsReport::count, "In the whole level; 0 if it is not streamed.");
    fields.add("size", &RegionsReport::size_m, "The side of each.").unit("m");
    fields.add("loaded", &RegionsReport::loaded, "Those in memory.");
    fields.add("waiting", &RegionsReport::waiting, "Wanted, and waiting for the budget.");
    fields.add("turned_away", &RegionsReport::turned_away, "Within reach, and over the cap.");
    fields.add("holds", &RegionsReport::holds, "Ground that the game has asked for.");
    fields.add("faults", &RegionsReport::faults, "Why regions could not be read.");
    fields.add("loaded_bytes", &RegionsReport::loaded_bytes, "The memory that regions take.");
    fields.add("coarse_bytes", &RegionsReport::coarse_bytes, "That of the graph that far trips use.");
}

RegionsReport report_on(const Streamer& streamer, const World& world) {
    const Regions* regions = regions_of(world);
    if (regions == nullptr)
        return {};
    const RegionPlan plan = plan_regions(streamer, world);
    RegionsReport report{.count = regions->count(),
                         .size_m = regions->size_m(),
                         .waiting = plan.missing.size(),
                         .turned_away = plan.turned_away,
                         .holds = streamer.residency.holds,
                         .loaded_bytes = regions->loaded_bytes(),
                         .coarse_bytes = regions->coarse_bytes() + world.travel->bytes()};
    for (const RegionId region : streamer.residency.loaded)
        report.loaded.push_back({regions->middle_of(region), regions->polygons_in(region)});
    for (const auto& [region, fault] : streamer.faults)
        report.faults.push_back(fault);
    return report;
}

Reply not_streamed() {
    return {Outcome::refused,
            "the level is not streamed, so all of it is loaded; name a folder in the pack's 'streaming'"};
}

std::optional<Reply> check_holds(std::span<const Hold> holds, const Regions& regions,
                                 const StreamingTuning& tuning) {
    if (holds.size() > most_holds)
        return Reply{Outcome::refused,
                     fmt::format("there are already {} holds; unload one first", most_holds)};
    std::set<RegionId> held;
    for (const Hold& hold : holds)
        for (const RegionId region : regions.within(hold.position, hold.radius_m))
            held.insert(region);
    if (held.size() > tuning.most_regions)
        return Reply{Outcome::refused, fmt::format("that would hold {} regions, and {} may be loaded; hold "
                                                   "less, or raise streaming.most_regions",
                                                   held.size(), tuning.most_regions)};
    return std::nullopt;
}

Reply load_regions(const LoadRegions& command, Streamer& streamer, World& world, Outbox& outbox) {
    const Regions* regions = regions_of(world);
    if (regions == nullptr)
        return not_streamed();
    const Hold hold{command.name, command.position, command.radius_m};
    std::vector<Hold> holds = streamer.residency.holds;
    std::erase_if(holds, [&](const Hold& other) { return other.name == hold.name; });
    holds.push_back(hold);
    if (const std::optional<Reply> refusal = check_holds(holds, *regions, streamer.tuning))
        return *refusal;

    streamer.residency.holds.swap(holds);
    Diagnostics faults;
    if (!command.is_at_once || load_at_once(streamer, hold, world, outbox, faults))
        return {};
    streamer.residency.holds.swap(holds);
    return {Outcome::refused, to_string(faults.errors().front())};
}

Reply unload_regions(const UnloadRegions& command, Streamer& streamer, const World& world) {
    if (regions_of(world) == nullptr)
        return not_streamed();
    std::vector<Hold>& holds = streamer.residency.holds;
    if (std::erase_if(holds, [&](const Hold& hold) { return hold.name == command.name; }) > 0)
        return {};
    std::vector<std::string_view> names;
    names.reserve(holds.size());
    for (const Hold& hold : holds)
        names.emplace_back(hold.name);
    return {Outcome::not_found,
            fmt::format("there is no hold '{}'; {}", command.name,
                        names.empty() ? "make one with load_regions" : suggest(command.name, names))};
}

} // namespace

Module streaming_module(Streamer& streamer, World& world, Outbox& outbox) {
    const auto is_streamed = [&world] { return regions_of(world) != nullptr; };
    return {
        .sections = {Section::of("streaming", streamer.tuning,
                                 "Keeps only the ground near observers in memory.")},
        .tables =
            [&streamer, is_streamed] {
                return is_streamed() ? std::vector{StateTable::of("regions", streamer.residency)}
                                     : std::vector<StateTable>();
            },
        // Opening the streamer judges them, since they may be of another bake.
        .explain = [](Legend& legend) { legend.rows<RegionId>("region", RegionId::none); },
        .next_due = [&, is_streamed] { return is_streamed() ? next_streaming(streamer, world) : never; },
        .phases = {{Phase::stream_regions,
                    [&, is_streamed](const Jobs&) {
                        if (is_streamed())
                            stream_regions(streamer, world, outbox);
                    }}},
        .commands =
            {command_type<LoadRegions>(
                 "load_regions",
                 "Holds the regions round a point in memory, ahead of those that observers want.",
                 [&](const LoadRegions& command) { return load_regions(command, streamer, world, outbox); }),
             command_type<UnloadRegions>(
                 "unload_regions",
                 "Ends a hold. Its regions go unless another hold or an observer wants them.",
                 [&](const UnloadRegions& command) { return unload_regions(command, streamer, world); })},
        .queries = {{"regions", "The regions that are loaded and waiting, and the memory that they take.",
                     [&](std::span<const std::string>) { return Reply::of(report_on(streamer, world)); }}},
    };
}

} // namespace kith
