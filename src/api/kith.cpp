#include "api/handle.hpp"
#include "content/bind.hpp"
#include "core/files.hpp"

namespace kith {
namespace {

Jobs jobs_of(const kith_world_def& def) {
    if (def.start_task == nullptr)
        return {};
    return Jobs([start = def.start_task, finish = def.finish_task,
                 user = def.task_user](std::size_t chunks, Jobs::Task task, void* context) {
        if (void* started = start(task, context, chunks, user); started != nullptr && finish != nullptr)
            finish(started, user);
    });
}

Settings settings_of(const kith_world_def& def) {
    Settings settings{.pack = def.pack != nullptr ? def.pack : "",
                      .level = def.level != nullptr ? def.level : "",
                      .cache = path_from(def.cache_folder != nullptr ? def.cache_folder : ""),
                      .has_people = !def.level_only,
                      .simd = def.scalar_only ? Simd::scalar : Simd::best,
                      .importer = def.importer != nullptr ? def.importer->read : nullptr,
                      .jobs = jobs_of(def)};
    if (def.packs_folder != nullptr)
        settings.shipped.push_back(path_from(def.packs_folder));
    if (def.has_seed)
        settings.seed = def.seed;
    if (def.population >= 0)
        settings.population = static_cast<std::uint32_t>(std::min<std::int64_t>(def.population, UINT32_MAX));
    return settings;
}

} // namespace

kith_result make_world(const kith_world_def* def, kith_world** world, const Maker& make) noexcept {
    if (world == nullptr)
        return failure(KITH_BAD_ARGUMENT, "there is nowhere to put the world; pass the address of a pointer");
    *world = nullptr;
    if (def == nullptr || def->size != sizeof(kith_world_def))
        return failure(KITH_BAD_ARGUMENT,
                       "the definition is null or of another version; start from kith_default_world_def");
    return guarded([&] {
        Diagnostics diagnostics;
        kith_status status = KITH_BAD_CONTENT;
        auto made = std::make_unique<kith_world>();
        made->simulation = make(settings_of(*def), diagnostics, status);
        const std::string errors = diagnostics.error_lines();
        const std::string report = to_json(diagnostics);
        if (made->simulation)
            *world = made.release();
        return kith_result{*world != nullptr ? KITH_OK : status, copy_of(errors), copy_of(report)};
    });
}

} // namespace kith

using namespace kith;

kith_world_def kith_default_world_def() {
    return {.size = sizeof(kith_world_def), .population = -1};
}

kith_result kith_create_world(const kith_world_def* def, kith_world** world) {
    return make_world(def, world,
                      [](const Settings& settings, Diagnostics& diagnostics, kith_status& status) {
                          if (!settings.pack.empty())
                              return Simulation::create(settings, diagnostics);
                          status = KITH_BAD_ARGUMENT;
                          diagnostics.error({}, "the definition names no pack", "set its 'pack'");
                          return std::unique_ptr<Simulation>();
                      });
}

void kith_destroy_world(kith_world* world) {
    delete world;
}

kith_result kith_step(kith_world* world, int64_t ticks) {
    return changing(world, [&] {
        // Diaries count seconds in 32 bits.
        constexpr Tick last_tick = Tick{4'000'000'000} * ticks_per_second;
        if (ticks < 0 || ticks > last_tick - world->simulation->world().now)
            return failure(
                KITH_BAD_ARGUMENT,
                "the number of ticks is out of range; a world runs forwards, for up to 240 billion");
        world->simulation->step(ticks);
        return kith_result{};
    });
}

int64_t kith_quiet_ticks(const kith_world* world) {
    return world != nullptr && !world->has_stopped ? world->simulation->quiet_ticks() : 0;
}

kith_result kith_command(kith_world* world, const char* json) {
    if (json == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the command is null; pass a JSON object");
    return changing(world, [&] { return result_of(world->simulation->command(json)); });
}

kith_result kith_query(const kith_world* world, const char* path) {
    if (path == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the path is null; 'paths' lists them all");
    return reading(world, [&] { return result_of(world->simulation->query(path)); });
}

const char* kith_version() {
    return KITH_VERSION;
}
