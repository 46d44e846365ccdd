/* Hands Kith a floor with a wall across it, and has one person walk to the other side. It reads no file. */
#include <kith/kith.h>
#include <stdio.h>
#include <stdlib.h>

static void check(kith_result result) {
    if (result.status != KITH_OK) {
        fprintf(stderr, "%s\n", result.message);
        exit(EXIT_FAILURE);
    }
    kith_free_result(&result);
}

int main(void) {
    const kith_vec3 floor[] = {{0, 0, 0}, {0, 0, 20}, {20, 0, 20}, {20, 0, 0}};
    const uint32_t triangles[] = {0, 1, 2, 0, 2, 3};
    const kith_vec3 corners[] = {{9, 0, 0}, {9, 0, 14}, {11, 0, 14}, {11, 0, 0}};
    const kith_level_block wall = {.outline = {corners, 4}, .height = 3};
    kith_level_def level = kith_default_level_def();
    level.vertices = floor;
    level.vertex_count = 4;
    level.indices = triangles;
    level.triangle_count = 2;
    level.blocks = &wall;
    level.block_count = 1;

    kith_world_def def = kith_default_world_def();
    def.pack = "base"; /* Built into the library. */
    def.level_def = &level;
    def.population = 0;
    kith_world* world;
    check(kith_create_world(&def, &world));

    /* Only people near an observer have bodies. */
    check(kith_command(world, "{\"command\": \"observe\", \"position\": [10, 0, 10]}"));
    check(kith_command(world, "{\"command\": \"spawn_person\", \"name\": \"Ada\", \"position\": [3, 0, 5]}"));
    check(kith_command(world, "{\"command\": \"take\", \"person\": \"Ada\"}"));
    check(kith_command(world, "{\"command\": \"direct\", \"person\": \"Ada\", \"position\": [17, 0, 5]}"));

    for (int frame = 1; frame <= 25 * 30; ++frame) {
        const kith_body* bodies;
        size_t count;
        check(kith_step_seconds(world, 1.0 / 30, NULL));
        check(kith_get_bodies(world, &bodies, &count));
        if (frame % 30 == 0 && count > 0)
            printf("%2d s: Ada %s at %4.1f, %4.1f\n", frame / 30, bodies[0].is_walking ? "walks" : "stands",
                   bodies[0].position.x, bodies[0].position.z);
    }
    check(kith_destroy_world(world));
    return 0;
}
