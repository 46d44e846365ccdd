/* Journals: a snapshot, every input since, and hashes of the state, so that a run can be played again. */
#ifndef KITH_JOURNAL_H
#define KITH_JOURNAL_H

#include <kith/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A recording of a world, in memory. It is a row of chapters, each beginning with a snapshot, and only the
 * latest two are kept. A world may have several. A call on one counts as a call on its world. */
typedef struct kith_journal kith_journal;

/* Start from kith_default_journal_def(). */
typedef struct kith_journal_def {
    size_t size;          /* Of this struct, as the caller was compiled. */
    int64_t hash_ticks;   /* Between hashes. 1 places any difference exactly; 0 goes by the population. */
    size_t chapter_bytes; /* A new chapter begins once the inputs and hashes of one come to this. */
} kith_journal_def;

static inline kith_journal_def kith_default_journal_def(void) {
    kith_journal_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.chapter_bytes = (size_t)16 << 20;
    return def;
}

/* Begins between any two ticks, and changes nothing in the world. Sets `*journal`, to null on failure. */
KITH_API kith_result kith_start_journal(kith_world* world, const kith_journal_def* def,
                                        kith_journal** journal);
/* Begins a new chapter now. */
KITH_API kith_result kith_roll_journal(kith_journal* journal);
/* Adds a last hash, marks the journal as whole, and records no more. */
KITH_API kith_result kith_end_journal(kith_journal* journal);
/* Before or after its world. */
KITH_API void kith_destroy_journal(kith_journal* journal);

/* All that is kept, as a file for kith_replay. Recording goes on. It works after the world has stopped or
 * been destroyed, but not once parts have been taken. */
KITH_API kith_result kith_copy_journal(kith_journal* journal, kith_bytes* bytes);

/* To write a journal out as it grows, take its parts. Their bytes, end to end from any snapshot onwards, are
 * a file for kith_replay. A part owes nothing to the world, and may go to any thread. */
typedef struct kith_journal_part kith_journal_part;

/* Removes the oldest part. Sets `*part` to null when everything up to now has been taken. */
KITH_API kith_result kith_take_journal_part(kith_journal* journal, kith_journal_part** part);
KITH_API bool kith_journal_part_is_snapshot(const kith_journal_part* part);
/* Compresses it, which for a snapshot is slow. */
KITH_API kith_result kith_encode_journal_part(const kith_journal_part* part, kith_bytes* bytes);
KITH_API void kith_destroy_journal_part(kith_journal_part* part);

/* Start from kith_default_replay_def(). */
typedef struct kith_replay_def {
    size_t size;       /* Of this struct, as the caller was compiled. */
    int64_t last_tick; /* Stops after this tick and its inputs; below zero for the journal's end. */
    /* Gets a world back, rather than test it: every input is played, with the journal's own pack, whatever
     * the hashes say. The world is then loaded into the definition's pack, if that names one. */
    bool is_recovery;
    void (*progress)(double share, void* user); /* From 0 to 1; or null. */
    void* progress_user;
} kith_replay_def;

static inline kith_replay_def kith_default_replay_def(void) {
    kith_replay_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.last_tick = -1;
    return def;
}

/* Plays a journal to its end or its first difference, and sets `*world` to the world at that point, or to
 * null on failure. A difference is no failure. If `world_def` names no pack, the journal's own is used.
 *
 * `json` is as for kith_load, and also has `first_tick`, `ticks`, `hash`, `inputs`, `cut_short`,
 * `diverged_at`, `agreed_at`, `subsystem`, `subsystems` and `difference`; see docs/replay.md. */
KITH_API kith_result kith_replay(const kith_world_def* world_def, const kith_replay_def* def,
                                 const void* journal, size_t size, kith_world** world);

#ifdef __cplusplus
}
#endif

#endif
