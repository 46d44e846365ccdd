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

#ifdef __cplusplus
}
#endif

#endif
