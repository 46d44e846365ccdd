#include "sim/ground.hpp"

#include "core/files.hpp"
#include "space/sight/occluders.hpp"

#include <fmt/core.h>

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

void bake(World& world, const Where& level_at, const Settings& settings, Diagnostics& diagnostics) {
    constexpr std::size_t most_profiles = 16;
    Table<AgentProfile>& profiles = world.pack.profiles;
    if (profiles.empty())
        profiles.push_back({{"person"}, {}});
    if (profiles.size() > most_profiles)
        return diagnostics.error(profiles[most_profiles].name.where, "there are too many profiles",
                                 fmt::format("keep them to {}", most_profiles));
    for (const auto& [name, profile] : profiles) {
        auto mesh =
            NavMesh::bake(world.level, profile, {settings.cache, level_at}, settings.jobs, diagnostics);
        if (!mesh)
            return world.maps.clear();
        world.maps.push_back(std::make_unique<RouteMap>(std::move(mesh), settings.jobs));
    }
}

void merge(const Diagnostics& from, Diagnostics& into) {
    for (const Diagnostic& error : from.errors())
        into.error({error.file, error.line}, error.problem, error.remedy);
    for (const Diagnostic& warning : from.warnings())
        into.warning({warning.file, warning.line}, warning.problem, warning.remedy);
    for (const Diagnostic& note : from.notes())
        into.note({note.file, note.line}, note.problem, note.remedy);
}

} // namespace

Module ground_module(Ground& ground, World& /*world*/, Outbox& /*outbox*/) {
    return {.key = "ground",
            .sections = {
                Section::of("level", ground.level, "A level file, and what its layers, tiles and tags mean."),
                Section::of("layout", ground.layout, "A town to generate, when no level file is named.")}};
}

bool open_ground(World& /*world*/, Ground& /*ground*/, Diagnostics& /*diagnostics*/) {
    return true;
}

Where lay_ground(World& world, Ground& ground, const Pack& pack, std::uint32_t population,
                 const Settings& settings, Diagnostics& diagnostics) {
    // The level is judged by its own faults, so that those of the rest of the pack do not hide them.
    Diagnostics own;
    Text& file = ground.level.file;
    if (!settings.level.empty())
        file = {settings.level, {settings.level}};
    Where level_at = file.empty() ? pack.where : file.where;
    ground.is_generated = file.empty() && !settings.given_level;
    if (settings.given_level) {
        world.level = *settings.given_level;
    } else if (file.empty()) {
        world.level = ground.layout.empty()
                          ? open_field(population, level_at, own)
                          : generate_town(ground.layout, std::max(population, 1U), world.seed, own);
    } else if (settings.importer == nullptr) {
        own.error(level_at, "this program reads no level files", "give the world's definition an importer");
    } else {
        const auto folder = settings.level.empty() ? path_from(file.where.file).parent_path() : "";
        world.level =
            settings.importer((folder / path_from(file.text)).lexically_normal(), ground.level, own);
    }
    if (!own.failed())
        bake(world, level_at, settings, own);
    if (!own.failed())
        world.is_in_sight = [occluders = Occluders(world.level)](const Point& from, const Point& to) {
            return occluders.is_clear(from, to);
        };
    merge(own, diagnostics);
    return level_at;
}

} // namespace kith
