/* Kith's C API. A world is made from a pack, stepped, changed by commands and read by queries.
 *
 * Text is UTF-8. Lengths are metres, with Y up. No call throws, aborts or prints. Worlds share nothing, so
 * each may run on its own thread; one world takes one call at a time. */
#ifndef KITH_H
#define KITH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KITH_TICKS_PER_SECOND 60

typedef struct kith_world kith_world;
typedef struct kith_importer kith_importer;

typedef enum kith_status {
    KITH_OK = 0,
    KITH_BAD_ARGUMENT = 1, /* A null pointer, a number out of range, or a request that makes no sense. */
    KITH_BAD_CONTENT = 2,  /* The pack or its level has faults. */
    KITH_NOT_FOUND = 3,    /* The request names something that the world does not have. */
    KITH_REFUSED = 4,      /* The command makes sense, and the world will not have it. */
    KITH_FAILED = 5 /* Memory ran out, or the like. If it was a step or a command, the world has stopped. */
} kith_status;

/* Pass every result to kith_free_result. Either string may be null. */
typedef struct kith_result {
    kith_status status;
    const char* message; /* What is wrong and what to do, a line for each fault. */
    const char* json;
} kith_result;

void kith_free_result(kith_result* result);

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

kith_world_def kith_default_world_def(void);

/* Sets `*world`, to null on failure. Whatever the status, `json` lists the pack's `errors`, `warnings` and
 * `notes`, each with `file`, `line`, `problem` and `remedy`. */
kith_result kith_create_world(const kith_world_def* def, kith_world** world);
void kith_destroy_world(kith_world* world);

/* Runs so many ticks. On success the result holds no strings. */
kith_result kith_step(kith_world* world, int64_t ticks);

/* How many of the coming ticks have nothing to do, and so cost nothing, unless a command comes first. */
int64_t kith_quiet_ticks(const kith_world* world);

/* Applies {"command": "observe", ...} between ticks, and returns a receipt. A refusal changes nothing. */
kith_result kith_command(kith_world* world, const char* json);

/* Answers a path such as "people/Ada Lovell/why". It changes nothing. "paths" lists them all. */
kith_result kith_query(const kith_world* world, const char* path);

const char* kith_version(void);

#ifdef __cplusplus
}
#endif

#endif
