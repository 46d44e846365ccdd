/// The C functions of kith/store.h, which check their arguments and let no exception out.
#include "store/fault.hpp"
#include "store/store.hpp"

#include <cstdlib>

struct kith_store : kith::store::Store {
    using Store::Store;
};

namespace kith::store {
namespace {

/// In memory that kith_free_result and kith_free_bytes can free.
char* copy_of(std::string_view text) noexcept {
    auto* copy = static_cast<char*>(std::calloc(text.size() + 1, 1));
    if (copy != nullptr)
        text.copy(copy, text.size());
    return copy;
}

template <class Call>
kith_result guarded(const Call& call) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(call())>)
            return call(), kith_result{};
        else
            return call();
    } catch (const Fault& fault) {
        return {fault.status, copy_of(fault.what()), nullptr};
    } catch (const std::bad_alloc&) {
        return {KITH_FAILED, copy_of("memory ran out; lower the population"), nullptr};
    } catch (const std::exception& error) {
        return {KITH_FAILED, copy_of(error.what()), nullptr};
    }
}

void check(bool is_sound, const char* otherwise) {
    if (!is_sound)
        throw Fault(KITH_BAD_ARGUMENT, otherwise);
}

Store& opened(kith_store* store) {
    check(store != nullptr, "the store is null; open one with kith_open_store");
    return *store;
}

/// That of an earlier or a later game will do, unless it sets a field that is unknown here.
kith_store_def read_def(const kith_store_def* given) {
    constexpr std::size_t first_size = offsetof(kith_store_def, hash_ticks) + sizeof(std::int64_t);
    constexpr std::size_t most_size = 4096;
    check(given != nullptr && given->size >= first_size && given->size <= most_size,
          "the definition is null or has no size; start from kith_default_store_def");
    kith_store_def def = kith_default_store_def();
    const std::string_view bytes(reinterpret_cast<const char*>(given), given->size);
    check(bytes.find_first_not_of('\0', sizeof def) == std::string_view::npos,
          "the definition sets a field that this version lacks; update Kith");
    bytes.copy(reinterpret_cast<char*>(&def), sizeof def);
    return def;
}

} // namespace
} // namespace kith::store

using namespace kith::store;

kith_result kith_open_store(const kith_store_def* given, kith_store** store) {
    return guarded([&] {
        check(store != nullptr, "there is nowhere to put the store; pass the address of a pointer");
        *store = nullptr;
        const kith_store_def def = read_def(given);
        check(def.path != nullptr && *def.path != '\0', "the definition names no file; set its 'path'");
        check(def.snapshot_every_s >= 0 && def.snapshots_kept >= 1 && def.hash_ticks >= 0,
              "a number in the definition is out of range; keep at least one snapshot, and give no time "
              "below zero");
        *store = new kith_store(def);
    });
}

bool kith_store_has_world(const kith_store* store) {
    return store != nullptr && store->has_world();
}

kith_result kith_resume_store(kith_store* store, const kith_world_def* def, kith_world** world) {
    return guarded([&] {
        check(world != nullptr, "there is nowhere to put the world; pass the address of a pointer");
        *world = nullptr;
        return opened(store).resume(def, world);
    });
}

kith_result kith_attach_store(kith_store* store, kith_world* world) {
    return guarded([&] { opened(store).attach(world); });
}

kith_result kith_commit_store(kith_store* store) {
    return guarded([&] { opened(store).commit(); });
}

kith_result kith_set_store_note(kith_store* store, const char* text) {
    return guarded([&] {
        check(text != nullptr, "the note is null; pass \"\" for none");
        opened(store).set_note(text);
    });
}

const char* kith_store_note(const kith_store* store) {
    return store != nullptr ? store->note().c_str() : "";
}

kith_result kith_read_store(kith_store* store, kith_bytes* journal) {
    return guarded([&] {
        check(journal != nullptr, "there is nowhere to put the journal; pass the address of a kith_bytes");
        *journal = {};
        const std::string bytes = opened(store).journal();
        const char* copy = copy_of(bytes);
        if (copy == nullptr)
            throw std::bad_alloc();
        *journal = {reinterpret_cast<const std::uint8_t*>(copy), bytes.size()};
    });
}

kith_result kith_close_store(kith_store* store) {
    const std::unique_ptr<kith_store> freed(store);
    return guarded([&] {
        if (freed)
            freed->finish();
    });
}
