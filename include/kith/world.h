/* Making a world, stepping it, and the two calls that do everything else: commands and queries. */
#ifndef KITH_WORLD_H
#define KITH_WORLD_H

#include <kith/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kith_importer kith_importer;

/* Threads are the game's. Kith calls `start_task` to have `task(context, i)` run once for each i below
 * `count`, on any threads, and then `finish_task` with what it returned, to wait for them all. If
 * `start_task` returns null, the work is taken to be done already. Results never depend on threads. */
typedef void kith_task(void* context, size_t index);
typedef void* kith_start_task(kith_task* task, void* context, size_t count, void* user);
typedef void kith_finish_task(void* started, void* user);

/* Start from kith_default_world_def(). Nothing that it points to need outlive kith_create_world, except
 * `task_user`. */
typedef struct kith_world_def {
    size_t size;                   /* Of this struct, as the caller was compiled. */
    const char* pack;              /* A folder, a file in one, or the name of a pack in `packs_folder`. */
    const char* packs_folder;      /* Where `base`, `town` and other shipped packs are. */
    const char* level;             /* A level file to use instead of the pack's; or null. */
    const char* cache_folder;      /* Where baked navmeshes are kept; or null to bake every time. */
    const kith_importer* importer; /* Reads level files; see kith/import.h. Null if the pack names none. */
    bool has_seed;                 /* Otherwise the pack's seed is used. */
    uint64_t seed;
    int64_t population;          /* Below zero for the pack's. */
    bool level_only;             /* Leaves the people out, for routes and maps. */
    bool scalar_only;            /* Uses no vector instructions. The results are the same. */
    kith_start_task* start_task; /* Null to run on the calling thread alone. */
    kith_finish_task* finish_task;
    void* task_user;
} kith_world_def;

KITH_API kith_world_def kith_default_world_def(void);

/* Sets `*world`, to null on failure. Whatever the status, `json` lists the pack's `errors`, `warnings` and
 * `notes`, each with `file`, `line`, `problem` and `remedy`. */
KITH_API kith_result kith_create_world(const kith_world_def* def, kith_world** world);
KITH_API void kith_destroy_world(kith_world* world);

/* Runs so many ticks. On success the result holds no strings. */
KITH_API kith_result kith_step(kith_world* world, int64_t ticks);

/* How many of the coming ticks have nothing to do, and so cost nothing, unless a command comes first. */
KITH_API int64_t kith_quiet_ticks(const kith_world* world);

/* Applies {"command": "observe", ...} between ticks, and returns a receipt. A refusal changes nothing. */
KITH_API kith_result kith_command(kith_world* world, const char* json);

/* Answers a path such as "people/Ada Lovell/why". It changes nothing. "paths" lists them all. */
KITH_API kith_result kith_query(const kith_world* world, const char* path);

#ifdef __cplusplus
}
#endif

#endif
