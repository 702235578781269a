#pragma once

#include "fl-pen.h"

/* Every stamp of one pen, arranged so that all its patterns are tested at once. */
enum
{
  FL_N_SPLATTER_PATTERNS = 120, /* a pattern byte is below F0, and its lowest bit is ignored */
  FL_N_PEN_SHAPES = 13,
};

typedef struct
{
  guint64 bits[2];
} FlPatternSet;

typedef struct
{
  guint8 pen;
  int width, height;
  FlStamp
      stamps[FL_N_SPLATTER_PATTERNS]; /* by half the pattern byte; a solid pen has only the first */
  /* By row, half of the row and set of pixels in that half: the patterns that miss them all. */
  FlPatternSet patterns_missing[FL_PEN_MAX_HEIGHT][2][16];
} FlPenTable;

/* Free with g_free(). */
FlPenTable *fl_pen_table_new (guint8 pen, const FlRules *rules);

/* Square and round by turns, from the square of size 1: interpreters disagree on the round one. */
static inline guint8
fl_pen_get_shape (int number)
{
  return (number % 2 == 0 ? FL_PEN_SQUARE : 0) | (number + 3) / 2;
}

/* The point at which to stamp so that the box has its top left at @corner. */
static inline FlPoint
fl_pen_table_get_centre (const FlPenTable *self, FlPoint corner)
{
  return (FlPoint){ corner.x + self->width / 2, corner.y + self->height / 2 };
}

/* The patterns that paint none of the pixels in @forbidden, whose rows lie @stride apart. */
static inline FlPatternSet
fl_pen_table_fit (const FlPenTable *self, const guint8 *forbidden, int stride)
{
  FlPatternSet set = { { G_MAXUINT64, G_MAXUINT64 } };

  for (int row = 0; row < self->height && (set.bits[0] | set.bits[1]) != 0; row++)
    for (int i = 0; i < 2; i++)
      set.bits[i] &= self->patterns_missing[row][0][forbidden[row * stride] & 0x0F].bits[i] &
                     self->patterns_missing[row][1][forbidden[row * stride] >> 4].bits[i];
  return set;
}

/* Those of the patterns in @set that paint the pixel at @offset in the box. */
static inline FlPatternSet
fl_pen_table_require (const FlPenTable *self, FlPatternSet set, FlPoint offset)
{
  for (int i = 0; i < 2; i++)
    set.bits[i] &= ~self->patterns_missing[offset.y][offset.x / 4][1 << offset.x % 4].bits[i];
  return set;
}

/* Takes the lowest pattern's index out of @self, or returns -1. */
static inline int
fl_pattern_set_pop (FlPatternSet *self)
{
  int word = self->bits[0] == 0;
  guint64 bits = self->bits[word];

  self->bits[word] &= bits - 1;
  return bits != 0 ? 64 * word + __builtin_ctzll (bits) : -1;
}
