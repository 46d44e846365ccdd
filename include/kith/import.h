/* Level files: Tiled, OBJ, glTF, OpenStreetMap, GeoJSON and MovingAI. This is a library of its own, so that a
 * game which needs none of them links none of their parsers. */
#ifndef KITH_IMPORT_H
#define KITH_IMPORT_H

#include <kith/kith.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For kith_world_def.importer. */
KITH_API const kith_importer* kith_file_importer(void);

/* Whether a file's name is that of a format that it reads. */
KITH_API bool kith_is_level_file(const char* path);

/* The buildings of a GeoJSON file, for the command `plan_interior`. `building_tags` is a JSON object such as
 * the query `interiors/catalogue` has, or NULL. The result has `footprints`, each with `name`, `line`,
 * `kind`, `storeys`, and an `outline` and `courtyards` in Kith's own frame; and `warnings`, of those that
 * were repaired or left out. */
KITH_API kith_result kith_read_footprints(const char* path, const char* building_tags);

#ifdef __cplusplus
}
#endif

#endif
