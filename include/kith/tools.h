/* For tools that work beside a world, as Kith::models does: commands and queries of their own, and slow
 * queries that do not hold up the game. */
#ifndef KITH_TOOLS_H
#define KITH_TOOLS_H

#include <kith/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes a command's JSON or a query's path, and may make any call on the world but to destroy it. The strings
 * of its result must come from malloc. What it does is recorded only by the commands that it gives. */
typedef kith_result kith_handler(kith_world* world, const char* request, void* user);

/* From now on kith_command passes the command of this name to the handler, and kith_query any path whose
 * first part is `root`. A null handler ends that. KITH_REFUSED if the name is taken. */
KITH_API kith_result kith_lend_command(kith_world* world, const char* name, kith_handler* handler,
                                       void* user);
KITH_API kith_result kith_lend_query(kith_world* world, const char* root, kith_handler* handler, void* user);

/* A query that has copied what it needs, and may outlast its world. */
typedef struct kith_slow_query kith_slow_query;

/* The quick part of any of the world's own queries. Sets `*query`, to null on failure. */
KITH_API kith_result kith_begin_query(const kith_world* world, const char* path, kith_slow_query** query);
/* The rest, on any thread. Its result is that of kith_query. */
KITH_API kith_result kith_finish_query(const kith_slow_query* query);
/* From any thread: has kith_finish_query return soon, with KITH_REFUSED. */
KITH_API void kith_stop_query(kith_slow_query* query);
KITH_API void kith_destroy_query(kith_slow_query* query);

#ifdef __cplusplus
}
#endif

#endif
