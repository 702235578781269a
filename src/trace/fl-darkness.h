#pragma once

#include "fl-conversion.h"

/* How much darker than the paper round it each of a room's pixels is, in any light: 0 to 255. */
typedef struct
{
  guint8 peak[FL_ROOM_PIXELS]; /* at its darkest, which says whether a line touches it */
  guint8 mean[FL_ROOM_PIXELS]; /* on average, which says how squarely */
  int n_beyond;                /* how many lie beyond the photograph's edge, and so are 0 */
} FlDarkness;

FlDarkness *fl_darkness_new (const FlScan *scan);
