/* Kith's C API, for C99 and later. A world is made from a pack, stepped, changed by commands and read by
 * queries. What changes every frame goes through typed arrays instead.
 *
 * Text is UTF-8. Points and vectors are in the axes and units that the world's definition declares. No call
 * throws, aborts or prints, and one that fails leaves the world as it was. Worlds share nothing, so each may
 * run on its own thread; one world takes one call at a time. */
#ifndef KITH_H
#define KITH_H

#include <kith/base.h>
#include <kith/draw.h>
#include <kith/exchange.h>
#include <kith/journal.h>
#include <kith/level.h>
#include <kith/regions.h>
#include <kith/save.h>
#include <kith/tools.h>
#include <kith/world.h>

#endif
