/// The C functions of kith/store.h, which check their arguments and let no exception out.
#include "calls/calls.hpp"
#include "store/store.hpp"

struct kith_store : kith::store::Store {
    using Store::Store;
};

namespace kith::store {
namespace {

Store& opened(kith_store* store) {
    check_argument(store != nullptr, "the store is null; open one with kith_open_store");
    return *store;
}

kith_store_def read_def(const kith_store_def* given) {
    kith_store_def def = kith_default_store_def();
    read_definition(given, offsetof(kith_store_def, hash_ticks) + sizeof def.hash_ticks,
                    std::as_writable_bytes(std::span(&def, 1)), "kith_default_store_def");
    return def;
}

} // namespace
} // namespace kith::store

using namespace kith;
using namespace kith::store;

kith_result kith_open_store(const kith_store_def* given, kith_store** store) {
    return guarded([&] {
        check_argument(store != nullptr, "there is nowhere to put the store; pass the address of a pointer");
        *store = nullptr;
        const kith_store_def def = read_def(given);
        check_argument(def.path != nullptr && *def.path != '\0',
                       "the definition names no file; set its 'path'");
        check_argument(
            def.snapshot_every_s >= 0 && def.snapshots_kept >= 1 && def.hash_ticks >= 0,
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
        check_argument(world != nullptr, "there is nowhere to put the world; pass the address of a pointer");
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
        check_argument(text != nullptr, "the note is null; pass \"\" for none");
        opened(store).set_note(text);
    });
}

const char* kith_store_note(const kith_store* store) {
    return store != nullptr ? store->note().c_str() : "";
}

kith_result kith_read_store(kith_store* store, kith_bytes* journal) {
    return guarded([&] {
        check_argument(journal != nullptr,
                       "there is nowhere to put the journal; pass the address of a kith_bytes");
        *journal = {};
        const std::string bytes = opened(store).journal();
        const char* copy = copy_for_caller(bytes);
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
