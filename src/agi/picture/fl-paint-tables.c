#include "fl-paint-tables.h"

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
