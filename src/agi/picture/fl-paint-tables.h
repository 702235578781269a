#pragma once

#include "fl-pen.h"

/* Most lines are short: they end within this square round their start. */
enum
{
  FL_SHORT_LINE_REACH = 7, /* to the left and up; one more to the right and down */
  FL_SHORT_LINE_RANGE = 16,
  FL_SHORT_LINE_PIXELS = 8,
};

/* Worked out once, so that drawing takes few branches that the processor cannot foresee. */
typedef struct
{
  /* By dy and dx plus the reach: the offsets of the pixels after the first. The last repeats. */
  gint16 short_lines[FL_SHORT_LINE_RANGE][FL_SHORT_LINE_RANGE][FL_SHORT_LINE_PIXELS];
  /* By a row of a stamp: a byte of ones for each pixel that it paints. */
  guint8 row_masks[G_MAXUINT8 + 1][FL_PEN_MAX_WIDTH];
} FlPaintTables;

const FlPaintTables *fl_paint_tables_get (void);
