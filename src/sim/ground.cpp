#include "sim/ground.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "sim/region_store.hpp"
#include "space/sight/occluders.hpp"
#include "world/state/doors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

Level open_field(std::uint32_t population, const Where& where, Diagnostics& diagnostics) {
    constexpr double ground_each_m2 = 100;
    const double half_m = std::clamp(std::ceil(std::sqrt(population * ground_each_m2) / 2), 30.0, 500.0);
    diagnostics.note(where, fmt::format("took the level to be a field {} m across", 2 * half_m),
                     "name a file in 'level'");
    Level level;
    add_floor(level, Point2(-half_m), Point2(half_m));
    return level;
}

/// The bake checks the geometry, but never reads the places, and a save's may be false.
void check_places(const Level& level, const Where& level_at, Diagnostics& diagnostics) {
    constexpr double widest_m = 150'000; // The diagonal of the largest street map.
    constexpr double farthest_corner_m = 1e8;
    for (std::size_t row = 0; row < level.places.size(); ++row) {
        const LevelPlace& place = level.places[row];
        const auto is_near = [&](const Point2& corner) {
            return std::abs(corner.x) <= farthest_corner_m && std::abs(corner.y) <= farthest_corner_m &&
                   glm::distance(corner, place.outline.front()) <= widest_m;
        };
        if (!std::all_of(place.outline.begin(), place.outline.end(), is_near))
            diagnostics.error(
                level_at,
                fmt::format("the place '{}' is over 150 km across, or has a corner that is not a "
                            "number or is over 100,000 km out",
                            place.name),
                "draw it again, in metres");
        if (place.parent && *place.parent >= row)
            diagnostics.error(
                level_at, fmt::format("the place '{}' lies in one that is not listed before it", place.name),
                "list each building before its rooms");
    }
}

/// A world with no people is for tools, which want every route in full, so it is never streamed.
std::unique_ptr<RouteMap> make_map(const RegionRecipe& recipe, const StreamingTuning& streaming,
                                   const Where& level_at, const Settings& settings,
                                   Diagnostics& diagnostics) {
    if (!streaming.folder.empty() && settings.has_people)
        return read_regions(recipe, streaming, level_at, settings, diagnostics);
    auto mesh =
        NavMesh::bake(recipe.level, recipe.profile, {settings.cache, level_at}, settings.jobs, diagnostics);
    return mesh ? std::make_unique<RouteMap>(std::move(mesh), settings.jobs) : nullptr;
}

void make_maps(World& world, const StreamingTuning& streaming, const Where& level_at,
               const Settings& settings, Diagnostics& diagnostics) {
    constexpr std::size_t most_profiles = 16;
    Table<AgentProfile>& profiles = world.pack.profiles;
    if (profiles.empty())
        profiles.push_back({{"person"}, {}});
    if (profiles.size() > most_profiles)
        return diagnostics.error(profiles[most_profiles].name.where, "there are too many profiles",
                                 fmt::format("keep them to {}", most_profiles));
    if (const World* last = settings.predecessor;
        last != nullptr && streaming.folder.empty() && regions_of(*last) == nullptr &&
        hash_value(Value::of(profiles)) == hash_value(Value::of(last->pack.profiles)) &&
        hash_value(Value::of(world.level)) == hash_value(Value::of(last->level))) {
        for (const std::shared_ptr<RouteMap>& map : last->maps)
            world.maps.push_back(map->share());
        return;
    }
    for (std::size_t mesh = 0; mesh < profiles.size() && !diagnostics.failed(); ++mesh) {
        const RegionRecipe recipe{world.level, profiles[mesh].value, mesh, streaming.region_size_m};
        if (settings.region_use == RegionUse::bake)
            write_regions(recipe, streaming, level_at, settings, diagnostics);
        else
            world.maps.push_back(make_map(recipe, streaming, level_at, settings, diagnostics));
    }
    if (diagnostics.failed())
        world.maps.clear();
}

} // namespace

Module ground_module(Ground& ground, World& world, Outbox& outbox) {
    Module module = streaming_module(ground.streamer, world, outbox);
    module.key = "ground";
    module.sections.insert(
        module.sections.begin(),
        {Section::of("level", ground.level, "A level file, and what its layers, tiles and tags mean.")
             .founding(),
         Section::of("layout", ground.layout, "A town to generate, when no level file is named.")
             .founding()});
    return module;
}

bool open_ground(World& world, Ground& ground, Diagnostics& diagnostics) {
    return regions_of(world) != nullptr ? open_streamer(ground.streamer, world, diagnostics)
                                        : !world.maps.empty();
}

Where lay_ground(World& world, Ground& ground, const Pack& pack, std::uint32_t population,
                 const Settings& settings, Diagnostics& diagnostics) {
    // The level is judged by its own faults, so that those of the rest of the pack do not hide them.
    Diagnostics own;
    Text& file = ground.level.file;
    if (!settings.level.empty())
        file = {settings.level, {settings.level}};
    Where level_at = settings.given_level ? Where{"the given level"} : file.empty() ? pack.where : file.where;
    ground.is_generated = file.empty() && !settings.given_level;
    if (settings.given_level) {
        world.level = *settings.given_level;
    } else if (file.empty()) {
        world.level = ground.layout.empty() ? open_field(population, level_at, own)
                                            : generate_town(ground.layout, population, world.seed, own);
    } else if (settings.importer == nullptr) {
        own.error(level_at, "this program reads no level files", "give the world's definition an importer");
    } else {
        const auto folder = settings.level.empty() ? path_from(file.where.file).parent_path() : "";
        world.level =
            settings.importer((folder / path_from(file.text)).lexically_normal(), ground.level, own);
    }
    check_places(world.level, level_at, own);
    const StreamingTuning& streaming = ground.streamer.tuning;
    if (settings.region_use == RegionUse::bake && streaming.folder.empty())
        own.error(pack.where, "the pack is not streamed, so it has no regions to bake",
                  "add 'streaming: {folder: regions}'");
    if (!own.failed())
        make_maps(world, streaming, level_at, settings, own);
    if (!own.failed())
        world.is_in_sight = [&world, occluders = Occluders(world.level)](const Point& from, const Point& to) {
            return occluders.is_clear(from, to, world.ways.laid.structures) && !is_screened(world, from, to);
        };

    diagnostics.add(own);
    return level_at;
}

} // namespace kith
