#include <kith/kith.h>

#include <string.h>

/* Whether someone is asleep a minute into a small world. */
bool runs_from_c(void) {
    kith_world_def def = kith_default_world_def();
    kith_world* world = NULL;
    def.pack = "base";
    def.population = 3;
    kith_result result = kith_create_world(&def, &world);
    kith_free_result(&result);
    result = kith_step(world, 60 * KITH_TICKS_PER_SECOND);
    kith_free_result(&result);
    result = kith_query(world, "people/0");
    const bool is_asleep = result.status == KITH_OK && strstr(result.json, "sleeping") != NULL;
    kith_free_result(&result);
    kith_destroy_world(world);
    return is_asleep;
}
