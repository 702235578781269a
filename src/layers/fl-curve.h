#pragma once

#include "fl-geometry.h"

/*
 * A curve is a chain of cubic Bézier segments. Its points run anchor, handle, handle, anchor and so
 * on. An open curve ends with an anchor; a closed one ends with the handles that lead back to its
 * first anchor.
 */
enum
{
  FL_CURVE_STRIDE = 3, /* from one anchor to the next */
  FL_MAX_CURVE_POINTS = 1000 * FL_CURVE_STRIDE + 1,
};

static inline gboolean
fl_curve_is_closed (const GArray *points)
{
  return points->len % FL_CURVE_STRIDE == 0;
}

static inline guint
fl_curve_count_segments (const GArray *points)
{
  return points->len / FL_CURVE_STRIDE;
}

/* All of these return a new array of FlPoint. */

/* A smooth curve through @anchors, of which there is at least one. */
GArray *fl_curve_new_through (const GArray *anchors, gboolean is_closed);
/* The corners of a line that follows the curve. Only integers are used, so all machines agree. */
GArray *fl_curve_flatten (const GArray *points);
GArray *fl_curve_flatten_segment (const GArray *points, guint segment);
