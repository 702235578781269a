#pragma once

#include "fl-planes.h"

enum
{
  FL_MAX_LINE_SPAN = 256,
};

/* Sierra's interpreter keeps a line's error terms in bytes, so a longer line goes astray there. */
static inline gboolean
fl_line_is_too_long (int dx, int dy)
{
  return ABS (dx) + ABS (dy) > FL_MAX_LINE_SPAN;
}

/* Returns @picture with each such line cut into the fewest shorter ones that have its pixels. */
GBytes *fl_split_long_lines (GBytes *picture, const FlRules *rules);
