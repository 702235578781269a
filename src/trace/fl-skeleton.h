#pragma once

#include "fl-trace.h"

/* A path along the middle of a stroke. It runs on through junctions where the stroke does. */
typedef struct
{
  GArray *points;   /* of FlImagePoint, in the scan's pixels and about one apart */
  int junctions[2]; /* the numbers of those at its first and last point, or 0 at a loose end */
  GArray *passed;   /* of FlPassage: all its junctions, those at its ends too */
} FlCentreLine;

typedef struct
{
  int junction;
  guint point; /* an index into the line's points */
} FlPassage;

/*
 * The FlCentreLines of @mask, which has a scan's size, is 1 in strokes and else 0, and is used up.
 * Side branches up to @max_spur long go. Junctions are numbered from 1 to below @n_junctions.
 */
GPtrArray *fl_skeleton_find (guint8 *mask, guint max_spur, int *n_junctions);

/*
 * Whether a pixel can change sides without joining or parting anything. Bit N of @ring is its
 * neighbour on side N, as in fl_map_neighbour().
 */
static inline gboolean
fl_ring_is_simple (guint ring)
{
  const guint twice = ring | ring << 8;
  const guint gaps = ~twice & (twice >> 1 | twice >> 2) & 0x55;

  return gaps != 0 && (gaps & (gaps - 1)) == 0;
}

static inline int
fl_ring_count (guint ring)
{
  return __builtin_popcount (ring);
}
