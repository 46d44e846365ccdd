/* A server's world, kept in one SQLite file as snapshots and a journal, so that it outlives a crash. This is
 * a library of its own, Kith::store.
 *
 *     kith_open_store, then kith_resume_store if kith_store_has_world, or else make a world;
 *     kith_attach_store; step, command and kith_commit_store; kith_close_store; kith_destroy_world. */
#ifndef KITH_STORE_H
#define KITH_STORE_H

#include <kith/kith.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It takes one call at a time, and while it is attached a call on it counts as a call on its world. */
typedef struct kith_store kith_store;

/* Start from kith_default_store_def(). */
typedef struct kith_store_def {
    size_t size; /* Of this struct, as the caller was compiled. */
    const char* path;
    bool must_exist;         /* Otherwise a file that is missing or empty becomes a store. */
    double snapshot_every_s; /* Of real time. It bounds how long resuming takes. */
    int32_t snapshots_kept;  /* Older ones are pruned, with their journal. */
    int64_t hash_ticks;      /* As in kith_journal_def. */
} kith_store_def;

static inline kith_store_def kith_default_store_def(void) {
    kith_store_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.snapshot_every_s = 60;
    def.snapshots_kept = 3;
    return def;
}

/* Sets `*store`, to null on failure. KITH_REFUSED if it is open elsewhere. KITH_BAD_SAVE if the file is no
 * store of Kith's, or a newer one; it is then left untouched. */
KITH_API kith_result kith_open_store(const kith_store_def* def, kith_store** store);

KITH_API bool kith_store_has_world(const kith_store* store);

/* Makes the world as it was at the last commit, in the definition's pack if that names one. `json` is as for
 * kith_replay. */
KITH_API kith_result kith_resume_store(kith_store* store, const kith_world_def* def, kith_world** world);

/* From now on the store keeps this world, in place of any that it held. It writes a first snapshot. */
KITH_API kith_result kith_attach_store(kith_store* store, kith_world* world);

/* Once this succeeds, every step and command so far is on the disk, and may be acknowledged. If it fails, as
 * on a full disk, the store is as it was, and the next commit tries it all again. A snapshot that is due is
 * copied here, and compressed and written on a thread of the store's own. */
KITH_API kith_result kith_commit_store(kith_store* store);

/* Text of the server's own, such as its place in a queue, that is committed together with the world. The
 * string that is returned is never null, and lasts until the next is set or the store is closed. */
KITH_API kith_result kith_set_store_note(kith_store* store, const char* text);
KITH_API const char* kith_store_note(const kith_store* store);

/* All that has been committed and not pruned, for kith_replay. */
KITH_API kith_result kith_read_store(kith_store* store, kith_bytes* journal);

/* Commits, with a last snapshot if it is attached. The store is freed whatever the status. */
KITH_API kith_result kith_close_store(kith_store* store);

#ifdef __cplusplus
}
#endif

#endif
