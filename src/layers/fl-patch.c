#include "fl-patch.h"

#include <string.h>

#define WORLD                                                                                      \
  ((FlRect){ -FL_MAX_COORDINATE, -FL_MAX_COORDINATE, 2 * FL_MAX_COORDINATE + 1,                    \
             2 * FL_MAX_COORDINATE + 1 })

/*
 * A row is packed as spans, one layer after another, that never cross from one to the next. A span
 * is a byte with its length, and then that many values; or, with REPEAT set, one value for all.
 */
enum
{
  REPEAT = 0x80,
  MAX_SPAN = REPEAT - 1,
  LEAST_REPEAT = 8, /* shorter runs would save little, and be slower to draw */
  MAX_WIDTH = 2 * FL_MAX_COORDINATE + 1,
  MAX_PACKED_ROW = 2 * FL_N_LAYERS * MAX_WIDTH,
};

struct _FlPatch
{
  FlRect area;
  guint8 *rows[]; /* counted boxes */
};

typedef struct
{
  int length;
  gboolean repeats;
  const guint8 *values;
} Span;

static inline Span
next_span (const guint8 **packed)
{
  const Span span = { **packed & MAX_SPAN, **packed >= REPEAT, *packed + 1 };

  *packed = span.values + (span.repeats ? 1 : span.length);
  return span;
}

static int
count_run (const guint8 *values, int n_values)
{
  int length = 1;

  while (length < MIN (n_values, MAX_SPAN) && values[length] == *values)
    length++;
  return length;
}

/* Returns the end of what it wrote. */
static guint8 *
pack (guint8 *out, const guint8 *values, int width)
{
  guint8 *open = NULL; /* the length of a span that can take more values */

  for (int x = 0, run; x < width; x += run)
    {
      run = count_run (values + x, width - x);
      if (run >= LEAST_REPEAT)
        {
          *out++ = REPEAT | run;
          *out++ = values[x];
          open = NULL;
          continue;
        }
      if (open == NULL || *open + run > MAX_SPAN)
        *(open = out++) = 0;
      *open += run;
      out = (guint8 *) memset (out, values[x], run) + run;
    }
  return out;
}

static gboolean
row_equals (guint8 *row, const guint8 *packed, gsize size)
{
  return row != NULL && g_atomic_rc_box_get_size (row) == size && memcmp (row, packed, size) == 0;
}

static FlPatch *
allocate (FlRect area)
{
  FlPatch *self = g_atomic_rc_box_alloc (sizeof *self + area.height * sizeof (guint8 *));

  self->area = area;
  return self;
}

static guint8 *
find_row (const FlPatch *self, FlRect span)
{
  if (self == NULL || self->area.x != span.x || self->area.width != span.width ||
      !fl_rect_contains (self->area, (FlPoint){ span.x, span.y }))
    return NULL;
  return self->rows[span.y - self->area.y];
}

static guint8 *
freeze_row (const FlSurface *pixels, FlRect span, const FlPatch *previous)
{
  guint8 packed[MAX_PACKED_ROW], *end = packed, *row = find_row (previous, span);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    end = pack (end, fl_surface_at (pixels, layer, (FlPoint){ span.x, span.y }), span.width);
  return row_equals (row, packed, end - packed) ? g_atomic_rc_box_acquire (row)
                                                : g_atomic_rc_box_dup (end - packed, &packed[0]);
}

FlPatch *
fl_patch_new (const FlSurface *pixels, const FlPatch *previous)
{
  FlRect area = { 0 };
  FlPatch *self;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    area = fl_rect_union (area, fl_surface_get_layer_bounds (pixels, layer, WORLD));
  if (fl_rect_is_empty (area))
    return NULL;

  self = allocate (area);
  for (int y = 0; y < area.height; y++)
    self->rows[y] = freeze_row (pixels, (FlRect){ area.x, area.y + y, area.width, 1 }, previous);
  return self;
}

FlPatch *
fl_patch_new_moved (const FlPatch *self, FlPoint offset)
{
  FlRect area = self->area;
  FlPatch *moved;

  area.x = CLAMP (area.x + offset.x, -FL_MAX_COORDINATE, FL_MAX_COORDINATE + 1 - area.width);
  area.y = CLAMP (area.y + offset.y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE + 1 - area.height);
  moved = allocate (area);
  for (int y = 0; y < area.height; y++)
    moved->rows[y] = g_atomic_rc_box_acquire (self->rows[y]);
  return moved;
}

FlPatch *
fl_patch_ref (const FlPatch *self)
{
  return g_atomic_rc_box_acquire ((FlPatch *) self);
}

static void
release_rows (gpointer patch)
{
  FlPatch *self = patch;

  for (int y = 0; y < self->area.height; y++)
    g_atomic_rc_box_release (self->rows[y]);
}

void
fl_patch_unref (FlPatch *self)
{
  g_atomic_rc_box_release_full (self, release_rows);
}

FlRect
fl_patch_get_area (const FlPatch *self)
{
  return self->area;
}

gboolean
fl_patch_equal (const FlPatch *a, const FlPatch *b)
{
  if (!fl_rect_equal (a->area, b->area))
    return FALSE;
  for (int y = 0; y < a->area.height; y++)
    if (!row_equals (a->rows[y], b->rows[y], g_atomic_rc_box_get_size (b->rows[y])))
      return FALSE;
  return TRUE;
}

gboolean
fl_patch_erases (const FlPatch *self)
{
  for (int y = 0; y < self->area.height; y++)
    {
      const guint8 *packed = self->rows[y];
      Span span;

      for (int x = 0; x < FL_N_LAYERS * self->area.width; x += span.length)
        {
          span = next_span (&packed);
          if (memchr (span.values, FL_ERASED, span.repeats ? 1 : span.length) != NULL)
            return TRUE;
        }
    }
  return FALSE;
}

static inline void
draw_values (guint8 *restrict to, const guint8 *restrict from, int width, guint8 erased)
{
  for (int x = 0; x < width; x++)
    {
      guint8 below = to[x], value = from[x] == FL_ERASED ? erased : from[x];

      to[x] = from[x] == FL_CLEAR ? below : value;
    }
}

/* Draws one layer of a row, whose pixel @left goes to @to. Returns where the next layer begins. */
static const guint8 *
draw_row (guint8 *to, const guint8 *packed, int width, int left, int right, guint8 erased)
{
  Span span;

  for (int x = 0; x < width; x += span.length)
    {
      const int first = MAX (x, left);
      int count;

      span = next_span (&packed);
      count = MIN (x + span.length, right) - first;
      if (count > 0 && !span.repeats)
        draw_values (to + first - left, span.values + first - x, count, erased);
      else if (count > 0 && *span.values != FL_CLEAR)
        memset (to + first - left, *span.values == FL_ERASED ? erased : *span.values, count);
    }
  return packed;
}

/* @erased is written where the patch is FL_ERASED. */
static void
draw (const FlPatch *self, FlSurface *surface, guint8 erased)
{
  const FlRect clip = fl_rect_intersect (self->area, surface->area);
  const int left = clip.x - self->area.x;

  for (FlPoint at = { clip.x, clip.y }; at.y < clip.y + clip.height; at.y++)
    {
      const guint8 *packed = self->rows[at.y - self->area.y];

      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        packed = draw_row (fl_surface_at (surface, layer, at), packed, self->area.width, left,
                           left + clip.width, erased);
    }
}

FlSurface *
fl_patch_thaw (const FlPatch *self, FlRect at_least)
{
  FlSurface *pixels = fl_surface_new (fl_rect_union (self->area, at_least));

  draw (self, pixels, FL_ERASED);
  return pixels;
}

void
fl_patch_draw (const FlPatch *self, FlSurface *surface)
{
  draw (self, surface, FL_CLEAR);
}
