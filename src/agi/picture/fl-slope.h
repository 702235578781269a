#pragma once

#include "fl-geometry.h"

/* AGI's line, as FlLine walks it, in a form in which any pixel can be found at once. */
typedef struct
{
  int major, minor; /* steps along the longer and the shorter axis, in an array of rows */
  int rise;         /* minor steps to a major one, of FL_SLOPE_ONE */
  int length;       /* in major steps */
} FlSlope;

enum
{
  FL_SLOPE_BITS = 16,
  FL_SLOPE_ONE = 1 << FL_SLOPE_BITS,
};

/* The line that ends @offset from its start, which is not 0, in rows that lie @stride apart. */
static inline FlSlope
fl_slope_of (FlPoint offset, int stride)
{
  int width = ABS (offset.x), height = ABS (offset.y);
  int across = offset.x < 0 ? -1 : 1, down = offset.y < 0 ? -stride : stride;
  int major = down + (across - down) * (width > height);
  guint longer = MAX (width, height), shorter = MIN (width, height);

  /* Rounding up keeps exact halves on AGI's side; the error never adds up to a pixel. */
  return (FlSlope){ major, across + down - major, (shorter * FL_SLOPE_ONE + longer - 1) / longer,
                    longer };
}

/* From the line's start to its pixel number @index. */
static inline int
fl_slope_get_offset (const FlSlope *self, int index)
{
  return index * self->major +
         ((index * self->rise + FL_SLOPE_ONE / 2) >> FL_SLOPE_BITS) * self->minor;
}
