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
