#include "api/handle.hpp"

#include "api/arguments.hpp"
#include "sim/journal/journal.hpp"

#include <algorithm>
#include <cstdlib>

namespace kith {
namespace {

kith_result busy() noexcept {
    return failure(KITH_OUT_OF_ORDER,
                   "the world is in another call; wait for it to return, and make no call from a callback");
}

void call_hooks(kith_world* world, bool is_last) noexcept {
    if (world->hooks.empty() || std::exchange(world->is_in_hook, true))
        return;
    kith_result ignored = guarded([&] {
        // One may remove another.
        for (const Hook& hook : std::vector(world->hooks))
            if (std::find(world->hooks.begin(), world->hooks.end(), hook) != world->hooks.end())
                hook.call(world, is_last, hook.user);
        return kith_result{};
    });
    kith_free_result(&ignored);
    world->is_in_hook = false;
}

} // namespace

void Log::operator()(kith_log_level level, const char* text) const {
    if (write == nullptr || text == nullptr)
        return;
    try {
        write(level, text, user);
    } catch (...) { // NOLINT(bugprone-empty-catch): a log that fails must not undo the call that it tells of.
    }
}

const char* copy_of(std::string_view text) noexcept {
    auto* copy = text.empty() ? nullptr : static_cast<char*>(std::calloc(text.size() + 1, 1));
    if (copy != nullptr)
        text.copy(copy, text.size());
    return copy;
}

kith_bytes bytes_of(std::string_view bytes) {
    const char* copy = copy_of(bytes);
    if (copy == nullptr && !bytes.empty())
        throw std::bad_alloc();
    return {reinterpret_cast<const std::uint8_t*>(copy), bytes.size()};
}

kith_result failure(kith_status status, std::string_view message) noexcept {
    return {status, copy_of(message), nullptr};
}

kith_result result_of(const Reply& reply) {
    constexpr std::array statuses{KITH_OK, KITH_BAD_ARGUMENT, KITH_NOT_FOUND, KITH_REFUSED};
    if (reply.outcome != Outcome::done) {
        std::string message = reply.text;
        std::replace(message.begin(), message.end(), '\0', '?'); // A name with one would cut it short.
        return failure(statuses[static_cast<std::size_t>(reply.outcome)], message);
    }
    const char* json = copy_of(reply.text);
    return {json != nullptr ? KITH_OK : KITH_FAILED, nullptr, json};
}

kith_result check_array(const void* items, std::size_t count, std::string_view name) {
    Diagnostics faults;
    is_array_argument(items, count, name, faults);
    return faults.failed() ? failure(KITH_BAD_ARGUMENT, faults.error_lines()) : kith_result{};
}

kith_result guarded(Call call) noexcept {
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

kith_result reading(const kith_world* world, Call call) noexcept {
    if (world == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the world is null; make one with kith_create_world");
    if (world->is_busy.test_and_set(std::memory_order_acquire))
        return busy();
    const kith_result result =
        world->has_stopped ? failure(KITH_FAILED, "the world stopped at an earlier failure; destroy it")
                           : guarded(call);
    const bool is_ordinary = result.status == KITH_NOT_FOUND || result.status == KITH_REFUSED;
    world->log(is_ordinary ? KITH_LOG_NOTE : KITH_LOG_ERROR, result.message);
    world->is_busy.clear(std::memory_order_release);
    return result;
}

kith_result changing(kith_world* world, Call call) noexcept {
    return reading(world, [&] {
        world->has_stopped = true;
        const kith_result result = call();
        world->has_stopped = false;
        for (const std::string& warning : std::exchange(world->simulation->news().warnings, {}))
            world->log(KITH_LOG_WARNING, warning.c_str());
        return result;
    });
}

kith_result passing_time(kith_world* world, Call call) noexcept {
    const kith_result result = changing(world, call);
    if (result.status == KITH_OK)
        call_hooks(world, false);
    return result;
}

void tell(const Log& log, const Diagnostics& diagnostics) {
    for (const auto& [level, list] : {std::pair(KITH_LOG_ERROR, &diagnostics.errors()),
                                      {KITH_LOG_WARNING, &diagnostics.warnings()},
                                      {KITH_LOG_NOTE, &diagnostics.notes()}})
        for (const Diagnostic& diagnostic : *list)
            log(level, to_string(diagnostic).c_str());
}

} // namespace kith

kith_result kith_add_hook(kith_world* world, kith_hook* hook, void* user) {
    return kith::reading(world, [&] {
        if (hook == nullptr)
            return kith::failure(KITH_BAD_ARGUMENT, "the hook is null; pass a function");
        world->hooks.push_back({hook, user});
        return kith_result{};
    });
}

kith_result kith_remove_hook(kith_world* world, kith_hook* hook, void* user) {
    if (world == nullptr)
        return kith::failure(KITH_BAD_ARGUMENT, "the world is null; make one with kith_create_world");
    // Even from a world that has stopped, which would otherwise call it once more.
    if (world->is_busy.test_and_set(std::memory_order_acquire))
        return kith::busy();
    const bool was_there = std::erase(world->hooks, kith::Hook{hook, user}) > 0;
    world->is_busy.clear(std::memory_order_release);
    return was_there ? kith_result{}
                     : kith::failure(KITH_NOT_FOUND,
                                     "the world has no such hook; pass what kith_add_hook was given");
}

kith_result kith_destroy_world(kith_world* world) {
    if (world == nullptr)
        return {};
    if (world->is_busy.test_and_set(std::memory_order_acquire))
        return kith::busy();
    world->is_busy.clear(std::memory_order_release);
    if (world->is_in_hook)
        return kith::busy();
    kith::call_hooks(world, true);
    if (world->journal && !world->has_stopped) {
        kith_result ended = kith::guarded([&] {
            world->journal->end_all();
            return kith_result{};
        });
        kith_free_result(&ended); // The journals then only lack their last ticks.
    }
    delete world;
    return {};
}

void kith_free_result(kith_result* result) {
    if (result == nullptr)
        return;
    std::free(const_cast<char*>(result->message));
    std::free(const_cast<char*>(result->json));
    result->message = nullptr;
    result->json = nullptr;
}

void kith_free_bytes(kith_bytes* bytes) {
    if (bytes == nullptr)
        return;
    std::free(const_cast<std::uint8_t*>(bytes->data));
    *bytes = {};
}
