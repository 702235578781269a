#pragma once

#include "fl-planes.h"

/* How many of a picture's bytes each pixel of each flat layer accounts for. */
typedef struct
{
  float bytes[FL_N_LAYERS][FL_ROOM_PIXELS];
} FlCostMap;

/*
 * Spreads the bytes of each line, fill and stamp, with the opcodes that lead up to it, evenly over
 * what it paints. Only the bytes after the last one that paints are left out. Free with g_free().
 */
FlCostMap *fl_cost_map_new (GBytes *picture, const FlRules *rules);
