/// Saving and loading.
#include "api/arguments.hpp"
#include "api/handle.hpp"
#include "content/bind.hpp"
#include "core/files.hpp"
#include "sim/journal/journal.hpp"

struct kith_snapshot {
    kith::Snapshot snapshot;
};

using namespace kith;

namespace {

kith_result nowhere_for_bytes() {
    return failure(KITH_BAD_ARGUMENT, "there is nowhere to put the save; pass the address of a kith_bytes");
}

} // namespace

kith_result kith_take_snapshot(const kith_world* world, kith_save_kind kind, kith_snapshot** snapshot) {
    if (snapshot == nullptr)
        return failure(KITH_BAD_ARGUMENT,
                       "there is nowhere to put the snapshot; pass the address of a pointer");
    *snapshot = nullptr;
    // C lets a caller pass any number, which C++ may not read as the enum.
    std::underlying_type_t<kith_save_kind> number = 0;
    std::memcpy(&number, &kind, sizeof number);
    return reading(world, [&] {
        if (number != KITH_SAVE_STATE && number != KITH_SAVE_STANDALONE)
            return failure(KITH_BAD_ARGUMENT,
                           "the kind of save is unknown; pass KITH_SAVE_STATE or KITH_SAVE_STANDALONE");
        *snapshot = new kith_snapshot{
            world->simulation->snapshot(number == KITH_SAVE_STATE ? SaveKind::state : SaveKind::standalone)};
        return kith_result{};
    });
}

kith_result kith_encode_snapshot(const kith_snapshot* snapshot, kith_bytes* save) {
    if (save == nullptr)
        return nowhere_for_bytes();
    *save = {};
    if (snapshot == nullptr)
        return failure(KITH_BAD_ARGUMENT, "the snapshot is null; take one with kith_take_snapshot");
    return guarded([&] {
        *save = bytes_of(encode_save(snapshot->snapshot));
        return kith_result{};
    });
}

void kith_destroy_snapshot(kith_snapshot* snapshot) {
    delete snapshot;
}

kith_result kith_save(const kith_world* world, kith_bytes* save) {
    if (save == nullptr)
        return nowhere_for_bytes();
    *save = {};
    return reading(world, [&] {
        *save = bytes_of(encode_save(world->simulation->snapshot(SaveKind::state)));
        return kith_result{};
    });
}

kith_result kith_load(const kith_world_def* def, const void* save, size_t size, kith_world** world) {
    const auto load = [&](const Settings& settings, Diagnostics& diagnostics, kith_status& status) {
        if (!is_array_argument(save, size, "the save", diagnostics) && size > 0) {
            status = KITH_BAD_ARGUMENT;
            return std::unique_ptr<Simulation>();
        }
        bool is_bad_save = false;
        auto loaded =
            Simulation::load(settings, {static_cast<const char*>(save), size}, diagnostics, &is_bad_save);
        if (is_bad_save)
            status = KITH_BAD_SAVE;
        return loaded;
    };
    return make_world(def, world, std::cref(load));
}

kith_result kith_restore(kith_world* world, const void* save, size_t size) {
    // The world is untouched until all is well, so even running out of memory need not stop it.
    return reading(world, [&] {
        if (const kith_result refusal = check_array(save, size, "the save"); refusal.status != KITH_OK)
            return refusal;
        if (world->journal && world->journal->is_recording())
            return failure(KITH_REFUSED,
                           "the world is being recorded, and a recording cannot go back in time; "
                           "end it, or load the save as a new world");
        Diagnostics diagnostics;
        bool is_bad_save = false;
        if (!world->simulation->restore({static_cast<const char*>(save), size}, diagnostics, &is_bad_save))
            return failure(is_bad_save ? KITH_BAD_SAVE : KITH_BAD_CONTENT, diagnostics.error_lines());
        tell(world->log, diagnostics);
        return kith_result{KITH_OK, nullptr, copy_of(to_json(diagnostics))};
    });
}

kith_result kith_write_file(const char* path, const void* bytes, size_t size) {
    if (path == nullptr || *path == '\0')
        return failure(KITH_BAD_ARGUMENT, "the path is null or empty; name a file");
    return guarded([&] {
        if (const kith_result refusal = check_array(bytes, size, "the array of bytes");
            refusal.status != KITH_OK)
            return refusal;
        const auto fault = replace_file(path_from(path), {static_cast<const char*>(bytes), size});
        return fault ? failure(KITH_FAILED,
                               *fault + "; nothing was replaced, so make room or choose another path")
                     : kith_result{};
    });
}
