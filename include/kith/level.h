/* The game's space: its axes and units, and a level that it hands over from memory. */
#ifndef KITH_LEVEL_H
#define KITH_LEVEL_H

#include <kith/base.h>

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    KITH_PLUS_X = 1,
    KITH_PLUS_Y = 2,
    KITH_PLUS_Z = 3,
    KITH_MINUS_X = -1,
    KITH_MINUS_Y = -2,
    KITH_MINUS_Z = -3
};

/* Every point and vector that crosses the API, in an array or in JSON, is in the game's frame. Packs and
 * level files are not: they stay in Kith's. A frame that is all zeros is Kith's own. */
typedef struct kith_frame {
    int32_t right; /* KITH_PLUS_X or the like. The three between them settle the handedness. */
    int32_t up;
    int32_t forward;   /* North, on a map. */
    bool is_clockwise; /* How a floor's triangles look from above. */
    double units_per_metre;
} kith_frame;

/* Metres, Y up and right-handed, as in glTF. */
static inline kith_frame kith_own_frame(void) {
    const kith_frame frame = {KITH_PLUS_X, KITH_PLUS_Y, KITH_MINUS_Z, false, 1};
    return frame;
}

static inline kith_frame kith_unreal_frame(void) {
    const kith_frame frame = {KITH_PLUS_Y, KITH_PLUS_Z, KITH_PLUS_X, false, 100};
    return frame;
}

static inline kith_frame kith_unity_frame(void) {
    const kith_frame frame = {KITH_PLUS_X, KITH_PLUS_Y, KITH_PLUS_Z, true, 1};
    return frame;
}

static inline kith_frame kith_godot_frame(void) {
    const kith_frame frame = {KITH_PLUS_X, KITH_PLUS_Y, KITH_MINUS_Z, true, 1};
    return frame;
}

/* A shape on the ground: three corners or more, going round either way. Its height is the lowest corner's. */
typedef struct kith_outline {
    const kith_vec3* corners;
    size_t count;
} kith_outline;

/* A solid with upright sides, which nobody walks in or sees through: a wall, or a sealed building. */
typedef struct kith_level_block {
    kith_outline outline;
    double height; /* In the game's units. */
} kith_level_block;

/* A building, a room or a named patch of ground. All but `outline` may be left at zero. */
typedef struct kith_level_place {
    const char* name;
    const char* kind; /* Among the pack's `places`. Null for a room, or to let Kith choose. */
    kith_outline outline;
    const kith_vec3* door; /* Where people arrive: within it, or just outside if it is sealed. */
    const struct kith_level_place* parent; /* The building that a room is in, earlier in the same array. */
    uint32_t storeys;
    uint32_t capacity; /* Residents of a home. At zero, it follows from the beds or the floor area. */
    bool is_sealed;    /* It has no inside to walk in, so people come and go at its door. */
} kith_level_place;

/* Something to use. Kith furnishes a place with whatever its kind needs and the level leaves out. */
typedef struct kith_level_object {
    const char* kind; /* Among the pack's `objects`. */
    kith_vec3 position;
    const kith_level_place* place; /* The one among the level's that holds it; or null. */
    const kith_vec3* spots;        /* Where its users stand or sit. Without them, they gather round. */
    size_t spot_count;
} kith_level_object;

/* Start from kith_default_level_def(). Only the triangles are needed. */
typedef struct kith_level_def {
    size_t size; /* Of this struct, as the caller was compiled. */
    const kith_vec3* vertices;
    size_t vertex_count;
    const uint32_t* indices; /* Three for each triangle, of floors and walls alike. */
    size_t triangle_count;
    const kith_level_block* blocks;
    size_t block_count;
    const kith_level_place* places;
    size_t place_count;
    const kith_level_object* objects;
    size_t object_count;
} kith_level_def;

static inline kith_level_def kith_default_level_def(void) {
    kith_level_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    return def;
}

/* For a game that shifts its origin: says which point of the level it now calls (0, 0, 0). The point is in
 * the game's axes and units, and is measured from the level's own origin, never from the last one. The world
 * does not change, and a save does not hold it: say it again after a load. */
KITH_API kith_result kith_set_origin(kith_world* world, kith_vec3 origin);

#ifdef __cplusplus
}
#endif

#endif
