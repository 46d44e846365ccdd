/* The inspector: a web page that shows a running world, says why anyone does anything, and reloads the pack
 * as its files are saved. This is a library of its own, Kith::inspector.
 *
 *     kith_result result = kith_attach_inspector(world, NULL, NULL);
 *     puts(result.status == KITH_OK ? result.json : result.message);
 *
 * Browsers are served by threads of its own, which never touch the world. What they ask waits for the game's
 * next kith_step or kith_step_seconds, and is answered as that returns. A game that is not stepping keeps the
 * page alive with kith_step(world, 0). */
#ifndef KITH_INSPECTOR_H
#define KITH_INSPECTOR_H

#include <kith/kith.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KITH_ANY_PORT (-1)

/* A call on it counts as a call on its world. */
typedef struct kith_inspector kith_inspector;

/* Start from kith_default_inspector_def(). */
typedef struct kith_inspector_def {
    size_t size;         /* Of this struct, as the caller was compiled. */
    const char* address; /* An IP address of this machine; null for 127.0.0.1, which no other can reach. */
    int32_t port;        /* Zero for the first that is free from 7440, or KITH_ANY_PORT. */
    /* What browsers must present: 16 to 128 letters, digits, - or _. If it is null, a loopback address needs
     * none, and for any other one is made up. */
    const char* token;
    bool is_read_only; /* The page can change nothing, and the pack is not reloaded. */
    bool is_manual;    /* The page is answered only in kith_serve_inspector. */
    /* Runs ticks for the page's Step and Skip, with whatever the game does for each; null for kith_step. */
    void (*step)(kith_world* world, int64_t ticks, void* user);
    void* step_user;
} kith_inspector_def;

static inline kith_inspector_def kith_default_inspector_def(void) {
    kith_inspector_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    return def;
}

/* `def` may be null for the defaults. So may `inspector`, and it then lasts as long as the world. `json` has
 * the page's `url`, with any token, and the `port`. KITH_REFUSED if the port is taken. */
KITH_API kith_result kith_attach_inspector(kith_world* world, const kith_inspector_def* def,
                                           kith_inspector** inspector);

/* Answers what is waiting, within the inspector's share of the time. It never waits for a browser. `json` is
 * null unless the page may have changed the world or its pace. */
KITH_API kith_result kith_serve_inspector(kith_inspector* inspector);

/* Before or after its world. Null is allowed. It fails only inside another call on the world. */
KITH_API kith_result kith_detach_inspector(kith_inspector* inspector);

#ifdef __cplusplus
}
#endif

#endif
