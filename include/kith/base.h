/* What every part of the C API uses: results, ids, vectors and bytes. */
#ifndef KITH_BASE_H
#define KITH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(KITH_EXPORTS)
#define KITH_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define KITH_API __attribute__((visibility("default")))
#else
#define KITH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define KITH_TICKS_PER_SECOND 60

typedef struct kith_world kith_world;

typedef enum kith_status {
    KITH_OK = 0,
    KITH_BAD_ARGUMENT = 1, /* A null pointer, a number out of range, or a request that makes no sense. */
    KITH_BAD_CONTENT = 2,  /* The pack or its level has faults. */
    KITH_NOT_FOUND = 3,    /* The request names something that the world does not have, or no longer has. */
    KITH_REFUSED = 4,      /* The command makes sense, and the world will not have it. */
    KITH_FAILED = 5, /* Memory ran out, or the like. If it was a step or a command, the world has stopped. */
    KITH_OUT_OF_ORDER = 6, /* The call cannot be made now, such as from a callback during a step. */
    KITH_BAD_SAVE = 7      /* The bytes of a save or a journal are cut short, altered or too new. */
} kith_status;

/* Pass every result to kith_free_result. Either string may be null, and a call that succeeds holds none
 * unless it says what its `json` is. */
typedef struct kith_result {
    kith_status status;
    const char* message; /* What is wrong and what to do, a line for each fault. */
    const char* json;
} kith_result;

KITH_API void kith_free_result(kith_result* result);

/* Names a person or an object, here and in JSON. It survives a save, and goes stale when they are removed. */
typedef uint64_t kith_id;
#define KITH_NO_ID UINT64_MAX

typedef struct kith_vec3 {
    double x, y, z;
} kith_vec3;

/* Bytes that Kith made. Pass them to kith_free_bytes. */
typedef struct kith_bytes {
    const uint8_t* data;
    size_t size;
} kith_bytes;

KITH_API void kith_free_bytes(kith_bytes* bytes);

KITH_API const char* kith_version(void);

#ifdef __cplusplus
}
#endif

#endif
