#include "fl-brush.h"

gboolean
fl_pattern_covers (FlPattern pattern, FlPoint point)
{
  enum
  {
    TILE_WIDTH = 2,
    TILE_HEIGHT = 4
  };
  static const char tiles[FL_N_PATTERNS][TILE_HEIGHT][TILE_WIDTH + 1] = {
    [FL_PATTERN_SOLID] = { "##", "##", "##", "##" },
    [FL_PATTERN_DENSE] = { ".#", "##", "#.", "##" },
    [FL_PATTERN_CHECKS] = { "#.", ".#", "#.", ".#" },
    [FL_PATTERN_SPARSE] = { "#.", "..", ".#", ".." },
    [FL_PATTERN_ROWS] = { "##", "..", "##", ".." },
    [FL_PATTERN_COLUMNS] = { "#.", "#.", "#.", "#." },
  };

  return tiles[pattern][(guint) point.y % TILE_HEIGHT][(guint) point.x % TILE_WIDTH] == '#';
}

gboolean
fl_gradient_covers (FlPoint from, FlPoint to, gboolean is_radial, FlPoint point)
{
  /* Bayer's ordered dither. */
  static const int ranks[4][4] = {
    { 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
  };
  const double threshold = (ranks[(guint) point.y % 4][(guint) point.x % 4] + 0.5) / 16;
  const double along_x = (to.x - from.x) * FL_PIXEL_ASPECT, along_y = to.y - from.y;
  const double x = (point.x - from.x) * FL_PIXEL_ASPECT, y = point.y - from.y;
  const double squared_length = along_x * along_x + along_y * along_y;

  if (is_radial)
    return x * x + y * y > threshold * threshold * squared_length;
  return x * along_x + y * along_y > threshold * squared_length;
}

FlMask *
fl_brush_new_tip (FlPoint centre, int size, gboolean square)
{
  int width = (size + FL_PIXEL_ASPECT - 1) / FL_PIXEL_ASPECT;
  FlRect box = { centre.x - (width - 1) / 2, centre.y - (size - 1) / 2, width, size };
  FlMask *tip = fl_mask_new (box);

  FL_FOR_EACH_PIXEL (point, box)
    {
      double across = (2.0 * (point.x - box.x) + 1) / box.width - 1;
      double down = (2.0 * (point.y - box.y) + 1) / box.height - 1;

      *fl_mask_at (tip, point) = square || across * across + down * down <= 1;
    }
  return tip;
}
