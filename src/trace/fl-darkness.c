#include "fl-darkness.h"

enum
{
  SCAN_PIXELS = FL_SCAN_WIDTH * FL_SCAN_HEIGHT,
  /* What is dark and wider than twice this is a shadow, not a line. In the scan's pixels. */
  MAX_LINE_RADIUS = 12,
  /* Grain in deep shadow would be large in proportion, so no paper counts as darker than this. */
  DARKEST_PAPER = 64,
  FRACTION = 16, /* levels are kept this much finer than the photograph's */
};

typedef enum
{
  FILTER_MEAN,
  FILTER_LIGHTEST,
  FILTER_DARKEST,
} Filter;

/* Filters down the columns, and turns the result on its side: twice makes a square filter. */
static void
filter_columns (const guint16 *from, guint16 *to, FlPoint size, Filter filter, int radius)
{
  g_autofree int *row = g_new (int, size.x);

  for (int y = 0; y < size.y; y++)
    {
      for (int x = 0; x < size.x; x++)
        row[x] = filter == FILTER_DARKEST ? G_MAXINT : 0;
      for (int near = y - radius; near <= y + radius; near++)
        {
          const guint16 *line = from + CLAMP (near, 0, size.y - 1) * size.x;

          for (int x = 0; x < size.x; x++)
            row[x] = filter == FILTER_MEAN       ? row[x] + line[x]
                     : filter == FILTER_LIGHTEST ? MAX (row[x], line[x])
                                                 : MIN (row[x], line[x]);
        }
      for (int x = 0; x < size.x; x++)
        to[x * size.y + y] = filter == FILTER_MEAN ? row[x] / (2 * radius + 1) : row[x];
    }
}

static void
apply_filter (guint16 *levels, Filter filter, int radius)
{
  g_autofree guint16 *turned = g_new (guint16, SCAN_PIXELS);

  filter_columns (levels, turned, (FlPoint){ FL_SCAN_WIDTH, FL_SCAN_HEIGHT }, filter, radius);
  filter_columns (turned, levels, (FlPoint){ FL_SCAN_HEIGHT, FL_SCAN_WIDTH }, filter, radius);
}

static guint16 *
dup_lightness (const FlScan *scan)
{
  guint16 *levels = g_new (guint16, SCAN_PIXELS);

  for (int i = 0; i < SCAN_PIXELS; i++)
    {
      const guint32 rgb = scan->pixels[i] != 0 ? scan->pixels[i] : G_MAXUINT32;

      levels[i] =
          (30 * (rgb >> 16 & 0xFF) + 59 * (rgb >> 8 & 0xFF) + 11 * (rgb & 0xFF)) * FRACTION / 100;
    }
  apply_filter (levels, FILTER_MEAN, 1);
  return levels;
}

FlDarkness *
fl_darkness_new (const FlScan *scan)
{
  g_autofree guint16 *seen = dup_lightness (scan);
  g_autofree guint16 *paper = g_memdup2 (seen, SCAN_PIXELS * sizeof (guint16));
  g_autofree guint16 *sums = g_new0 (guint16, FL_ROOM_PIXELS);
  FlDarkness *self = g_new0 (FlDarkness, 1);

  /* This wipes out the lines, but unlike a blur it keeps the edge of a shadow where it is. */
  apply_filter (paper, FILTER_LIGHTEST, MAX_LINE_RADIUS);
  apply_filter (paper, FILTER_DARKEST, MAX_LINE_RADIUS);

  for (int i = 0; i < SCAN_PIXELS; i++)
    {
      const int cell =
          i / FL_SCAN_WIDTH / FL_CELL_HEIGHT * FL_ROOM_WIDTH + i % FL_SCAN_WIDTH / FL_CELL_WIDTH;
      const int darkness =
          G_MAXUINT8 * (paper[i] - seen[i]) / MAX (paper[i], DARKEST_PAPER * FRACTION);

      self->peak[cell] = MAX (self->peak[cell], darkness);
      sums[cell] += darkness;
      self->n_beyond += scan->pixels[i] == 0;
    }
  for (int cell = 0; cell < FL_ROOM_PIXELS; cell++)
    self->mean[cell] = sums[cell] / (FL_CELL_WIDTH * FL_CELL_HEIGHT);
  self->n_beyond /= FL_CELL_WIDTH * FL_CELL_HEIGHT;
  return self;
}
