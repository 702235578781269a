#include "fl-paint-tables.h"

enum
{
  SPLATTER_TAPS = 0xB8,
};

static void
tabulate_line (gint16 *offsets, FlPoint end)
{
  FlLine line = fl_line_start ((FlPoint){ 0, 0 }, end);

  for (int i = 0; i < FL_SHORT_LINE_PIXELS; i++)
    {
      fl_line_next (&line);
      offsets[i] = line.at.y * FL_ROOM_WIDTH + line.at.x;
    }
}

/* AGI runs a shift register once for each pixel, and paints it if the low bits are then 10. */
static void
tabulate_splatter (guint8 *windows, int n_windows, guint state)
{
  guint8 window = 0;

  for (int first = 1 - FL_PEN_MAX_WIDTH; first < n_windows; first++)
    {
      state = (state >> 1) ^ (state & 1) * SPLATTER_TAPS;
      window = window >> 1 | (state % 4 == 2) << (FL_PEN_MAX_WIDTH - 1);
      windows[MAX (first, 0)] = window;
    }
}

static void
tabulate (FlPaintTables *self)
{
  for (int row = 0; row < FL_SHORT_LINE_RANGE; row++)
    for (int column = 0; column < FL_SHORT_LINE_RANGE; column++)
      tabulate_line (self->short_lines[row][column],
                     (FlPoint){ column - FL_SHORT_LINE_REACH, row - FL_SHORT_LINE_REACH });

  for (guint bits = 0; bits < G_N_ELEMENTS (self->row_masks); bits++)
    for (int x = 0; x < FL_PEN_MAX_WIDTH; x++)
      self->row_masks[bits][x] = (bits >> x & 1) * G_MAXUINT8;

  for (guint half = 0; half < G_N_ELEMENTS (self->splatter); half++)
    tabulate_splatter (self->splatter[half], G_N_ELEMENTS (self->splatter[half]), 2 * half + 1);
}

const FlPaintTables *
fl_paint_tables_get (void)
{
  static FlPaintTables tables;
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      tabulate (&tables);
      g_once_init_leave (&is_ready, TRUE);
    }
  return &tables;
}
