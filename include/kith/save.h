/* Saves: bytes out and bytes in, at any tick, with everyone in the middle of whatever they are doing. */
#ifndef KITH_SAVE_H
#define KITH_SAVE_H

#include <kith/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A copy of a world's state. It owes nothing to the world, and may go to any thread. */
typedef struct kith_snapshot kith_snapshot;

typedef enum kith_save_kind {
    KITH_SAVE_STATE = 0,     /* Loads with the game's pack and level, or later editions of them. */
    KITH_SAVE_STANDALONE = 1 /* Also holds the pack and the level, so it loads with no pack named. */
} kith_save_kind;

/* The quick half of saving, for the thread that steps. */
KITH_API kith_result kith_take_snapshot(const kith_world* world, kith_save_kind kind,
                                        kith_snapshot** snapshot);
/* The slow half, which compresses, for any thread. */
KITH_API kith_result kith_encode_snapshot(const kith_snapshot* snapshot, kith_bytes* save);
KITH_API void kith_destroy_snapshot(kith_snapshot* snapshot);

/* Both halves at once, of KITH_SAVE_STATE. */
KITH_API kith_result kith_save(const kith_world* world, kith_bytes* save);

/* Makes a new world from a save, or sets `*world` to null. The seed and the population are the save's.
 * `json` is as for kith_create_world, and its `warnings` say what was dropped to fit a changed pack. */
KITH_API kith_result kith_load(const kith_world_def* def, const void* save, size_t size, kith_world** world);

/* Loads a save into a world that is running, with the pack and the level that it has: a quick load. After a
 * failure the world is as it was. The game then gets KITH_EVENT_OVERFLOW, and every body has a new
 * `placement`. It is refused while a journal or a store records the world, as those only run forwards. */
KITH_API kith_result kith_restore(kith_world* world, const void* save, size_t size);

/* Replaces a file, or leaves it whole if the disk fills or the power fails. */
KITH_API kith_result kith_write_file(const char* path, const void* bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
