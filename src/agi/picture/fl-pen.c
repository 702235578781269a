#include "fl-pen.h"

enum
{
  SPLATTER_TAPS = 0xB8,
  N_SPLATTERS = (G_MAXUINT8 + 1) / 2, /* the lowest bit of a pattern does not count */
  MAX_STAMP_PIXELS = FL_PEN_MAX_WIDTH * FL_PEN_MAX_HEIGHT,
};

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

/* AGI runs a shift register once for each pixel, and paints it if the low bits are then 10. */
static void
tabulate_splatter (guint8 *windows, guint state)
{
  guint8 window = 0;

  for (int first = 1 - FL_PEN_MAX_WIDTH; first < MAX_STAMP_PIXELS; first++)
    {
      state = (state >> 1) ^ (state & 1) * SPLATTER_TAPS;
      window = window >> 1 | (state % 4 == 2) << (FL_PEN_MAX_WIDTH - 1);
      windows[MAX (first, 0)] = window;
    }
}

/* For each count of a stamp's pixels gone by, which of the next eight are painted. */
static const guint8 *
get_splatter (guint8 pattern)
{
  static guint8 splatters[N_SPLATTERS][MAX_STAMP_PIXELS];
  static gsize is_ready;

  if (g_once_init_enter (&is_ready))
    {
      for (guint i = 0; i < N_SPLATTERS; i++)
        tabulate_splatter (splatters[i], 2 * i + 1);
      g_once_init_leave (&is_ready, TRUE);
    }
  return splatters[pattern / 2];
}

FlStamp
fl_pen_get_stamp (guint8 pen, guint8 pattern, const FlRules *rules)
{
  int size = pen & FL_PEN_SIZE_MASK;
  const guint8 *splatter = get_splatter (pattern);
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
