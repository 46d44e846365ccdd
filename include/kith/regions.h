/* Baking the regions of a pack that is streamed. Loading them is the world's own work; see the commands
 * `load_regions` and `unload_regions`, the query `regions`, and `read_region` in kith_world_def. */
#ifndef KITH_REGIONS_H
#define KITH_REGIONS_H

#include <kith/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes one file of a bake, under a plain name such as "mesh0-3-12.kithregion". False ends the bake. */
typedef bool kith_write_region(const char* name, const void* bytes, size_t size, void* user);

/* Bakes the level that `def` would make a world on. With a null `write` the files go to the folder that the
 * pack's `streaming` names. `json` is as for kith_create_world, and its `notes` say what was written. */
KITH_API kith_result kith_bake_regions(const kith_world_def* def, kith_write_region* write, void* user);

#ifdef __cplusplus
}
#endif

#endif
