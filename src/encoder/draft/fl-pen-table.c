#include "fl-pen-table.h"

static void
tabulate_pattern (FlPenTable *self, int index, const FlRules *rules)
{
  FlStamp stamp = self->stamps[index] = fl_pen_get_stamp (self->pen, 2 * index, rules);

  for (int row = 0; row < self->height; row++)
    for (int half = 0; half < 2; half++)
      for (int pixels = 0; pixels < 16; pixels++)
        self->patterns_missing[row][half][pixels].bits[index / 64] |=
            (guint64) ((stamp.rows[row] >> 4 * half & pixels) == 0) << index % 64;
}

FlPenTable *
fl_pen_table_new (guint8 pen, const FlRules *rules)
{
  FlPenTable *self = g_new0 (FlPenTable, 1);
  FlRect box = fl_pen_get_box (pen, (FlPoint){ 0, 0 });

  self->pen = pen;
  self->width = box.width;
  self->height = box.height;
  for (int index = 0; index < (pen & FL_PEN_SPLATTER ? FL_N_SPLATTER_PATTERNS : 1); index++)
    tabulate_pattern (self, index, rules);
  return self;
}
