#pragma once

#include <glib.h>

typedef struct
{
  int x, y;
} FlPoint;

typedef struct
{
  int x, y, width, height;
} FlRect;

static inline gboolean
fl_point_equal (FlPoint a, FlPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
fl_rect_is_empty (FlRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean
fl_rect_equal (FlRect a, FlRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
fl_rect_contains (FlRect rect, FlPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

/* The smallest rectangle that holds both pixels. */
static inline FlRect
fl_rect_from_corners (FlPoint a, FlPoint b)
{
  return (FlRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

static inline FlRect
fl_rect_intersect (FlRect a, FlRect b)
{
  int x = MAX (a.x, b.x), y = MAX (a.y, b.y);
  FlRect common = { x, y, MIN (a.x + a.width, b.x + b.width) - x,
                    MIN (a.y + a.height, b.y + b.height) - y };

  return fl_rect_is_empty (common) ? (FlRect){ 0 } : common;
}

static inline FlRect
fl_rect_union (FlRect a, FlRect b)
{
  int x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  if (fl_rect_is_empty (a) || fl_rect_is_empty (b))
    return fl_rect_is_empty (a) ? b : a;
  return (FlRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                   MAX (a.y + a.height, b.y + b.height) - y };
}

/* Walks AGI's line. Halves round towards the end, so a reversed line may have other pixels. */
typedef struct
{
  FlPoint at;
  FlPoint size, sign, error;
  int length, remaining;
} FlLine;

/* Starts on @from, which is the line's first pixel. */
static inline FlLine
fl_line_start (FlPoint from, FlPoint to)
{
  FlPoint size = { ABS (to.x - from.x), ABS (to.y - from.y) };
  FlPoint sign = { to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1 };
  int length = MAX (size.x, size.y);

  return (FlLine){ from, size, sign, { length / 2, length / 2 }, length, length };
}

/* Moves to the next pixel, or returns FALSE if the line stands on its last. */
static inline gboolean
fl_line_next (FlLine *line)
{
  if (line->remaining == 0)
    return FALSE;
  line->remaining--;
  line->error.x += line->size.x;
  if (line->error.x >= line->length)
    {
      line->error.x -= line->length;
      line->at.x += line->sign.x;
    }
  line->error.y += line->size.y;
  if (line->error.y >= line->length)
    {
      line->error.y -= line->length;
      line->at.y += line->sign.y;
    }
  return TRUE;
}
