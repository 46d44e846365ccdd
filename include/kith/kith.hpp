/// The C API for C++17 and later: the same calls under the same names, with everything freed for you.
#pragma once

#include <kith/kith.h>
#include <kith/values.hpp>

namespace kith {
inline namespace wrapper {

class Snapshot : public Owner<kith_snapshot, kith_destroy_snapshot> {
public:
    using Owner::Owner;

    Expected<Bytes> encode() const { return calls::fetch<Bytes, kith_bytes>(kith_encode_snapshot, get()); }
};

class JournalPart : public Owner<kith_journal_part, kith_destroy_journal_part> {
public:
    using Owner::Owner;

    bool is_snapshot() const { return kith_journal_part_is_snapshot(get()); }
    Expected<Bytes> encode() const {
        return calls::fetch<Bytes, kith_bytes>(kith_encode_journal_part, get());
    }
};

class SlowQuery : public Owner<kith_slow_query, kith_destroy_query> {
public:
    using Owner::Owner;

    Result finish() const { return Result(kith_finish_query(get())); }
    void stop() { kith_stop_query(get()); }
};

class Journal : public Owner<kith_journal, kith_destroy_journal> {
public:
    using Owner::Owner;

    Result roll() { return Result(kith_roll_journal(get())); }
    Result end() { return Result(kith_end_journal(get())); }
    Expected<Bytes> copy() { return calls::fetch<Bytes, kith_bytes>(kith_copy_journal, get()); }
    /// An empty one when everything up to now has been taken.
    Expected<JournalPart> take_part() {
        return calls::fetch<JournalPart, kith_journal_part*>(kith_take_journal_part, get());
    }
};

class World : public Owner<kith_world, kith_destroy_world> {
public:
    using Owner::Owner;

    static Expected<World> create(const kith_world_def& def) {
        return calls::fetch<World, kith_world*>(kith_create_world, &def);
    }
    static Expected<World> load(const kith_world_def& def, const void* save, std::size_t size) {
        return calls::fetch<World, kith_world*>(kith_load, &def, save, size);
    }
    static Expected<World> replay(const kith_world_def& def, const void* journal, std::size_t size,
                                  const kith_replay_def& how = kith_default_replay_def()) {
        return calls::fetch<World, kith_world*>(kith_replay, &def, &how, journal, size);
    }

    Result step(std::int64_t ticks = 1) { return Result(kith_step(get(), ticks)); }
    Expected<kith_stepped> step_seconds(double seconds) {
        return calls::fetch<kith_stepped>(kith_step_seconds, get(), seconds);
    }
    Result set_paused(bool is_paused) { return Result(kith_set_paused(get(), is_paused)); }
    Result set_time_scale(double scale) { return Result(kith_set_time_scale(get(), scale)); }
    Result skip(double hours) { return Result(kith_skip(get(), hours)); }
    std::int64_t quiet_ticks() const { return kith_quiet_ticks(get()); }

    Result add_hook(kith_hook* hook, void* user) { return Result(kith_add_hook(get(), hook, user)); }
    Result remove_hook(kith_hook* hook, void* user) { return Result(kith_remove_hook(get(), hook, user)); }

    Result command(CString json) { return Result(kith_command(get(), json.get())); }
    Result query(CString path) const { return Result(kith_query(get(), path.get())); }
    Expected<SlowQuery> begin_query(CString path) const {
        return calls::fetch<SlowQuery, kith_slow_query*>(kith_begin_query, get(), path.get());
    }
    Result lend_command(CString name, kith_handler* handler, void* user) {
        return Result(kith_lend_command(get(), name.get(), handler, user));
    }
    Result lend_query(CString root, kith_handler* handler, void* user) {
        return Result(kith_lend_query(get(), root.get(), handler, user));
    }
    Result draw(const kith_debug_draw& draw) const { return Result(kith_draw(get(), &draw)); }
    Result set_origin(kith_vec3 origin) { return Result(kith_set_origin(get(), origin)); }

    /// Each array lasts until the same call is next made.
    Expected<View<kith_body>> get_bodies() { return calls::fetch_array(kith_get_bodies, get()); }
    Expected<View<kith_ticket>> get_tickets() { return calls::fetch_array(kith_get_tickets, get()); }
    Expected<View<kith_ray>> get_rays() { return calls::fetch_array(kith_get_rays, get()); }
    Expected<View<kith_event>> take_events() { return calls::fetch_array(kith_take_events, get()); }

    Result set_poses(View<kith_pose> poses) {
        return Result(kith_set_poses(get(), poses.data(), poses.size()));
    }
    Result answer_ticket(std::uint64_t ticket, kith_ticket_result result) {
        return Result(kith_answer_ticket(get(), ticket, result));
    }
    Result answer_rays(View<kith_ray_answer> answers) {
        return Result(kith_answer_rays(get(), answers.data(), answers.size()));
    }

    Expected<Snapshot> take_snapshot(kith_save_kind kind = KITH_SAVE_STATE) const {
        return calls::fetch<Snapshot, kith_snapshot*>(kith_take_snapshot, get(), kind);
    }
    Expected<Bytes> save() const { return calls::fetch<Bytes, kith_bytes>(kith_save, get()); }
    Result restore(const void* save, std::size_t size) { return Result(kith_restore(get(), save, size)); }
    Expected<Journal> start_journal(const kith_journal_def& def = kith_default_journal_def()) {
        return calls::fetch<Journal, kith_journal*>(kith_start_journal, get(), &def);
    }
};

inline Result write_file(CString path, const void* bytes, std::size_t size) {
    return Result(kith_write_file(path.get(), bytes, size));
}

inline Result bake_regions(const kith_world_def& def, kith_write_region* write = nullptr,
                           void* user = nullptr) {
    return Result(kith_bake_regions(&def, write, user));
}

} // namespace wrapper
} // namespace kith
