/* A span fill that follows each span from row to row, and takes a vector of pixels at a time. */

#include "fl-painter.h"
#include "fl-pixel-vector.h"

enum
{
  LAST_VECTOR = FL_ROOM_WIDTH - FL_VECTOR_SIZE, /* no vector reaches out of its row */
  /* A span has a closed pixel after it, and leaves at most three stretches. */
  MAX_PENDING = 3 * (FL_ROOM_PIXELS / 2) + 3,
};

/* Pixels of row @y, which may be off the room, that lie next to painted ones, and have yet to be
 * looked at. */
typedef struct
{
  guint8 y, left, right; /* @right is one past the end */
  guint8 is_upward;      /* from the painted row */
} Stretch;

typedef struct
{
  const FlPainter *painter;
  guint8 *pixels; /* of the plane on which the fill spreads */
  FlPixelVector open, ink;
  gboolean has_other_planes;
  Stretch *top;
} Fill;

/* The first open pixel from @x on; @limit or more if there is none before that. */
static inline int
find_open (const Fill *self, const guint8 *row, int x, int limit)
{
  for (; x < limit; x += FL_VECTOR_SIZE)
    {
      int start = MIN (x, LAST_VECTOR);
      guint open = fl_pixel_vector_match (row + start, self->open) >> (x - start);

      if (open != 0)
        return x + __builtin_ctz (open);
    }
  return limit;
}

/* Where the open pixels that lie just before @x begin. */
static inline int
find_span_start (const Fill *self, const guint8 *row, int x)
{
  for (; x > 0; x -= FL_VECTOR_SIZE)
    {
      int start = MAX (x - FL_VECTOR_SIZE, 0);
      guint closed = ~fl_pixel_vector_match (row + start, self->open) << (32 - (x - start));

      if (closed != 0)
        return x - __builtin_clz (closed);
    }
  return 0;
}

/* Paints the open pixels from @x on, and returns where they end. */
static inline int
paint_open (const Fill *self, guint8 *row, int x)
{
  int start, end;

  for (; x < LAST_VECTOR; x += FL_VECTOR_SIZE)
    {
      guint closed = fl_pixel_vector_match (row + x, self->open) ^ FL_VECTOR_BITS;

      if (closed != 0)
        {
          fl_pixel_vector_paint (row + x, 0, __builtin_ctz (closed), self->ink);
          return x + __builtin_ctz (closed);
        }
      fl_pixel_vector_store (row + x, self->ink);
    }
  start = x - LAST_VECTOR;
  end = start + __builtin_ctz (~fl_pixel_vector_match (row + LAST_VECTOR, self->open) >> start);
  fl_pixel_vector_paint (row + LAST_VECTOR, start, end, self->ink);
  return LAST_VECTOR + end;
}

static void
paint_other_planes (const FlPainter *painter, int y, int left, int right)
{
  for (const FlPlaneInk *paint = painter->paints + 1; paint < painter->paints + painter->n_paints;
       paint++)
    memset (paint->pixels + y * FL_ROOM_WIDTH + left, paint->value, right - left);
}

static inline void
push (Fill *self, int y, int left, int right, int direction)
{
  if (left < right)
    *self->top++ = (Stretch){ y, left, right, direction < 0 };
}

/* Paints the first span that touches @stretch, and so on from there, leaving the rest for later. */
static inline void
follow (Fill *self, Stretch stretch)
{
  int from = stretch.left, to = stretch.right, direction = stretch.is_upward ? -1 : 1;

  for (int y = stretch.y; (guint) y < FL_ROOM_HEIGHT; y += direction)
    {
      guint8 *row = self->pixels + y * FL_ROOM_WIDTH;
      int left = from, right;

      /* An edge is mostly upright, and then two pixels tell where the span starts. */
      if (row[from] != self->open[0])
        {
          left = find_open (self, row, from, to);
          if (left >= to)
            return;
        }
      else if (from > 0 && row[from - 1] == self->open[0])
        left = find_span_start (self, row, from);

      right = paint_open (self, row, left);
      if (self->has_other_planes)
        paint_other_planes (self->painter, y, left, right);

      push (self, y, right + 1, to, direction);
      push (self, y - direction, left, from - 1, -direction);
      push (self, y - direction, to + 1, right, -direction);
      from = left;
      to = right;
    }
}

void
fl_painter_fill (const FlPainter *self, FlPoint seed)
{
  FlPlaneInk paint = self->paints[0];
  Stretch stack[MAX_PENDING];
  Fill fill = { self,
                paint.pixels,
                fl_pixel_vector_repeat (self->open),
                fl_pixel_vector_repeat (paint.value),
                self->n_paints > 1,
                stack };
  guint8 *row;
  int left, right;

  if (self->n_paints == 0 || paint.value == self->open)
    return;
  row = paint.pixels + seed.y * FL_ROOM_WIDTH;
  if (row[seed.x] != self->open)
    return;

  left = find_span_start (&fill, row, seed.x);
  right = paint_open (&fill, row, left);
  paint_other_planes (self, seed.y, left, right);
  push (&fill, seed.y - 1, left, right, -1);
  push (&fill, seed.y + 1, left, right, 1);
  while (fill.top > stack)
    follow (&fill, *--fill.top);
}
