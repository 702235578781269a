#include "fl-pen.h"

#include "fl-paint-tables.h"

/* The width of each row of a round pen, by size. */
static const guint8 round_widths[FL_PEN_MAX_WIDTH][FL_PEN_MAX_HEIGHT] = {
  { 1 },
  { 2, 2, 2 },
  { 1, 3, 3, 3, 1 },
  { 2, 2, 4, 4, 4, 2, 2 },
  { 1, 3, 5, 5, 5, 5, 5, 3, 1 },
  { 2, 4, 4, 4, 6, 6, 6, 4, 4, 4, 2 },
  { 3, 5, 5, 5, 7, 7, 7, 7, 7, 5, 5, 5, 3 },
  { 2, 4, 6, 6, 6, 8, 8, 8, 8, 8, 6, 6, 6, 4, 2 },
};

static int
get_row_width (guint8 pen, int row, const FlRules *rules)
{
  int size = pen & FL_PEN_SIZE_MASK;

  if (pen & FL_PEN_SQUARE)
    return size + 1;
  if (size == 1 && row != 1 && rules->thin_round_pen)
    return 0;
  return round_widths[size][row];
}

FlStamp
fl_pen_get_stamp (guint8 pen, guint8 pattern, const FlRules *rules)
{
  int size = pen & FL_PEN_SIZE_MASK;
  const guint8 *splatter = fl_paint_tables_get ()->splatter[pattern / 2];
  guint solid = pen & FL_PEN_SPLATTER ? 0 : G_MAXUINT8;
  FlStamp stamp = { 0 };

  for (int row = 0; row <= 2 * size; row++)
    {
      int width = get_row_width (pen, row, rules);
      guint painted = (*splatter | solid) & ((1u << width) - 1);

      stamp.rows[row] = painted << (size + 1 - width) / 2;
      splatter += width;
    }
  return stamp;
}

FlRect
fl_pen_get_box (guint8 pen, FlPoint point)
{
  int size = pen & FL_PEN_SIZE_MASK;
  int width = size + 1, height = 2 * size + 1;

  return (FlRect){ CLAMP (point.x - width / 2, 0, FL_ROOM_WIDTH - size),
                   CLAMP (point.y - size, 0, FL_ROOM_HEIGHT - height), width, height };
}
