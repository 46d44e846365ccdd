/* What a plug-in gives Kith::models or Kith::voice: a shared library that exports kith_backend_table. All
 * but audio is JSON, so a new device or a new kind of job adds keys and no functions. docs/backends.md lists
 * them. One engine is called on one thread, which is never the game's. */
#ifndef KITH_BACKEND_H
#define KITH_BACKEND_H

#include <kith/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KITH_BACKEND_VERSION 1

/* A model that is open, or a connection to one. */
typedef struct kith_engine kith_engine;

/* All are called on the thread that called the plug-in. */
typedef struct kith_backend_host {
    void* user;
    /* Of a job, or with 0 of the call itself. A job's last report has `done`. */
    void (*report)(void* user, uint64_t job, const char* json);
    /* To be asked often in long work, which is abandoned if it is false. With `may_wait`, it returns only
     * when the game has time to spare. */
    bool (*may_go_on)(void* user, bool may_wait);
    /* Mono samples that a job has made, before its last report. It is null unless they are asked for. */
    void (*report_audio)(void* user, uint64_t job, const float* samples, size_t count);
} kith_backend_host;

typedef struct kith_backend {
    uint32_t version;
    /* Reports its library's version, and the instructions and devices that it can use. */
    void (*introduce)(const kith_backend_host* host);
    /* Null, after reporting an `error`. The host outlasts the engine. */
    kith_engine* (*open)(const char* settings, const kith_backend_host* host);
    void (*close)(kith_engine* engine);
    /* Only queues it. */
    void (*begin)(kith_engine* engine, uint64_t job, const char* json);
    /* Nothing more is reported of it. */
    void (*cancel)(kith_engine* engine, uint64_t job);
    /* Does a short piece of the work that is queued, the most important first. */
    void (*work)(kith_engine* engine);
    /* Makes a file that it can open from a published model. It may be null. */
    void (*convert)(const char* settings, const kith_backend_host* host);
    /* Copies mono samples at 16 kHz for a job that has just been begun. It may be null. */
    void (*give_audio)(kith_engine* engine, uint64_t job, const float* samples, size_t count);
} kith_backend;

KITH_API const kith_backend* kith_backend_table(void);

#ifdef __cplusplus
}
#endif

#endif
