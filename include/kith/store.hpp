/// kith/store.h for C++17 and later, in the manner of kith.hpp.
#pragma once

#include <kith/kith.hpp>
#include <kith/store.h>

namespace kith {
inline namespace wrapper {

/// It commits as it is destroyed, so it should go before its world does. Call `close` to hear how that went.
class Store : public Owner<kith_store, kith_close_store> {
public:
    using Owner::Owner;

    static Expected<Store> open(const kith_store_def& def) {
        return calls::fetch<Store, kith_store*>(kith_open_store, &def);
    }

    bool has_world() const { return kith_store_has_world(get()); }
    Expected<World> resume(const kith_world_def& def) {
        return calls::fetch<World, kith_world*>(kith_resume_store, get(), &def);
    }
    Result attach(World& world) { return Result(kith_attach_store(get(), world.get())); }
    Result commit() { return Result(kith_commit_store(get())); }
    Result set_note(CString text) { return Result(kith_set_store_note(get(), text.get())); }
    std::string note() const { return kith_store_note(get()); }
    Expected<Bytes> read() { return calls::fetch<Bytes, kith_bytes>(kith_read_store, get()); }
    Result close() { return Result(kith_close_store(release())); }
};

} // namespace wrapper
} // namespace kith
