/* Debug drawing: Kith tells the game's own renderer what it thinks the world looks like. */
#ifndef KITH_DRAW_H
#define KITH_DRAW_H

#include <kith/base.h>

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Bits of kith_debug_draw.layers. They are drawn in this order. */
enum {
    KITH_DRAW_LEVEL = 1 << 0,      /* The edges of the level's triangles and blocks. */
    KITH_DRAW_NAVMESH = 1 << 1,    /* Where the centre of a body may be, with a colour for each island. */
    KITH_DRAW_PLACES = 1 << 2,     /* Outlines and doors. */
    KITH_DRAW_OBJECTS = 1 << 3,    /* With their slots: green if free, and red if held. */
    KITH_DRAW_OBSERVERS = 1 << 4,  /* With a ring at the reach of each tier. */
    KITH_DRAW_ROUTES = 1 << 5,     /* What is left of each walk. */
    KITH_DRAW_BODIES = 1 << 6,     /* In the colour of their tier, with their facing. */
    KITH_DRAW_VELOCITIES = 1 << 7, /* A second's worth: blue as desired, and orange as the game reports. */
    KITH_DRAW_RAYS = 1 << 8,       /* Grey while they wait, green if clear, and red if blocked. */
    KITH_DRAW_LABELS = 1 << 9,     /* Names for whatever else is drawn, and what people are doing. */
    KITH_DRAW_WAYS =
        1 << 10, /* Links, obstacles, and doors: green if open, orange if closed, red if locked. */
    KITH_DRAW_SENSES =
        1 << 11, /* Agents' cones of sight, where each last perceived someone, and threat maps. */
    KITH_DRAW_QUERIES = 1 << 12 /* The points of the latest spatial queries, with their scores. */
};

typedef uint32_t kith_color; /* 0xRRGGBB */

/* Start from kith_default_debug_draw(). Any callback may be null: `draw_line` then stands in for polygons and
 * circles. What a callback is given lasts until it returns. */
typedef struct kith_debug_draw {
    size_t size; /* Of this struct, as the caller was compiled. */
    void (*draw_line)(kith_vec3 from, kith_vec3 to, kith_color color, void* user);
    /* Convex, and best filled faintly. */
    void (*draw_polygon)(const kith_vec3* corners, size_t count, kith_color color, void* user);
    /* Level, and not filled. */
    void (*draw_circle)(kith_vec3 centre, double radius, kith_color color, void* user);
    void (*draw_text)(kith_vec3 position, const char* text, kith_color color, void* user);
    void* user;
    uint32_t layers;
    bool has_bounds; /* Leaves out whatever is wholly outside the box between these corners. */
    kith_vec3 bounds[2];
} kith_debug_draw;

/* Every layer but the level, which the game draws anyway. */
static inline kith_debug_draw kith_default_debug_draw(void) {
    kith_debug_draw draw;
    memset(&draw, 0, sizeof draw);
    draw.size = sizeof draw;
    draw.layers = (KITH_DRAW_QUERIES * 2 - 1) - KITH_DRAW_LEVEL;
    return draw;
}

/* Makes all its callbacks on this thread before it returns, and changes nothing. */
KITH_API kith_result kith_draw(const kith_world* world, const kith_debug_draw* draw);

#ifdef __cplusplus
}
#endif

#endif
