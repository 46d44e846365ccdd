#include "content/bind.hpp"
#include "core/files.hpp"
#include "sim/simulation.hpp"

#include <kith/kith.h>

#include <cstdlib>
#include <cstring>

struct kith_world {
    std::unique_ptr<kith::Simulation> simulation;
    bool has_stopped = false; ///< A change was cut short, so its state cannot be trusted.
};

namespace kith {
namespace {

const char* copy_of(std::string_view text) noexcept {
    auto* copy = text.empty() ? nullptr : static_cast<char*>(std::calloc(text.size() + 1, 1));
    if (copy != nullptr)
        text.copy(copy, text.size());
    return copy;
}

kith_result failure(kith_status status, std::string_view message) noexcept {
    return {status, copy_of(message), nullptr};
}

kith_result result_of(const Reply& reply) {
    constexpr std::array statuses{KITH_OK, KITH_BAD_ARGUMENT, KITH_NOT_FOUND, KITH_REFUSED};
    if (reply.outcome != Outcome::done)
        return failure(statuses[static_cast<std::size_t>(reply.outcome)], reply.text);
    const char* json = copy_of(reply.text);
    return {json != nullptr ? KITH_OK : KITH_FAILED, nullptr, json};
}

template <class Call>
kith_result guarded(const Call& call) noexcept {
    try {
        return call();
    } catch (const std::bad_alloc&) {
        return failure(KITH_FAILED, "memory ran out; lower the population, or use a smaller level");
    } catch (const std::exception& error) {
        return failure(KITH_FAILED, error.what());
    } catch (...) {
        return failure(KITH_FAILED, "a callback threw an exception; catch it before it reaches Kith");
    }
}

template <class Call>
kith_result reading(const kith_world* world, const Call& call) noexcept {
    if (world == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the world is null; make one with kith_create_world");
    if (world->has_stopped)
        return failure(KITH_FAILED, "the world stopped at an earlier failure; destroy it");
    return guarded(call);
}

template <class Call>
kith_result changing(kith_world* world, const Call& call) noexcept {
    return reading(world, [&] {
        world->has_stopped = true;
        const kith_result result = call();
        world->has_stopped = false;
        return result;
    });
}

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
    Settings settings{.pack = def.pack,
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
} // namespace kith

using namespace kith;

void kith_free_result(kith_result* result) {
    if (result == nullptr)
        return;
    std::free(const_cast<char*>(result->message));
    std::free(const_cast<char*>(result->json));
    result->message = nullptr;
    result->json = nullptr;
}

kith_world_def kith_default_world_def() {
    return {.size = sizeof(kith_world_def), .population = -1};
}

kith_result kith_create_world(const kith_world_def* def, kith_world** world) {
    if (world == nullptr)
        return failure(KITH_BAD_ARGUMENT, "there is nowhere to put the world; pass the address of a pointer");
    *world = nullptr;
    if (def == nullptr || def->size != sizeof(kith_world_def))
        return failure(KITH_BAD_ARGUMENT,
                       "the definition is null or of another version; start from kith_default_world_def");
    if (def->pack == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the definition names no pack; set its 'pack'");
    return guarded([&] {
        Diagnostics diagnostics;
        auto made =
            std::make_unique<kith_world>(kith_world{Simulation::create(settings_of(*def), diagnostics)});
        const std::string errors = diagnostics.error_lines();
        const std::string report = to_json(diagnostics);
        if (made->simulation)
            *world = made.release();
        return kith_result{*world != nullptr ? KITH_OK : KITH_BAD_CONTENT, copy_of(errors), copy_of(report)};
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
