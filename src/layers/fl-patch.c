#include "fl-patch.h"

#include <string.h>

#define WORLD                                                                                      \
  ((FlRect){ -FL_MAX_COORDINATE, -FL_MAX_COORDINATE, 2 * FL_MAX_COORDINATE + 1,                    \
             2 * FL_MAX_COORDINATE + 1 })

/*
 * A row is packed as spans, one layer after another, that never cross from one to the next. A span
 * is a byte with its length, and then that many values; or, with REPEAT set, one value for all.
 * Rows are kept in strips, since most are smaller than the header of a block of memory.
 */
enum
{
  REPEAT = 0x80,
  MAX_SPAN = REPEAT - 1,
  MIN_REPEAT = 8, /* shorter runs would save little, and be slower to draw */
  MAX_PACKED_PIXEL = 2 * FL_N_LAYERS,
  STRIP_HEIGHT = 8,
};

struct _FlPatch
{
  FlRect area;
  guint8 *strips[]; /* counted boxes */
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
      if (run >= MIN_REPEAT)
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
strip_equals (guint8 *strip, const guint8 *packed, gsize size)
{
  return strip != NULL && g_atomic_rc_box_get_size (strip) == size &&
         memcmp (strip, packed, size) == 0;
}

static int
count_strips (FlRect area)
{
  return (area.height + STRIP_HEIGHT - 1) / STRIP_HEIGHT;
}

static FlRect
get_strip_area (const FlPatch *self, int index)
{
  const FlRect area = self->area;

  return fl_rect_intersect (
      area, (FlRect){ area.x, area.y + index * STRIP_HEIGHT, area.width, STRIP_HEIGHT });
}

static FlPatch *
allocate (FlRect area)
{
  FlPatch *self = g_atomic_rc_box_alloc (sizeof *self + count_strips (area) * sizeof (guint8 *));

  self->area = area;
  return self;
}

static guint8 *
find_strip (const FlPatch *self, FlRect area)
{
  const int index = self != NULL ? (area.y - self->area.y) / STRIP_HEIGHT : 0;

  return self != NULL && fl_rect_equal (area, get_strip_area (self, index)) ? self->strips[index]
                                                                            : NULL;
}

static guint8 *
pack_strip (const FlSurface *pixels, FlRect area, const FlPatch *previous)
{
  g_autofree guint8 *packed = g_malloc_n (area.width * area.height, MAX_PACKED_PIXEL);
  guint8 *end = packed, *strip = find_strip (previous, area);

  for (FlPoint at = { area.x, area.y }; at.y < area.y + area.height; at.y++)
    for (int layer = 0; layer < FL_N_LAYERS; layer++)
      end = pack (end, fl_surface_at (pixels, layer, at), area.width);
  return strip_equals (strip, packed, end - packed) ? g_atomic_rc_box_acquire (strip)
                                                    : g_atomic_rc_box_dup (end - packed, packed);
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
  for (int i = 0; i < count_strips (area); i++)
    self->strips[i] = pack_strip (pixels, get_strip_area (self, i), previous);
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
  for (int i = 0; i < count_strips (area); i++)
    moved->strips[i] = g_atomic_rc_box_acquire (self->strips[i]);
  return moved;
}

FlPatch *
fl_patch_ref (const FlPatch *self)
{
  return g_atomic_rc_box_acquire ((FlPatch *) self);
}

static void
release_strips (gpointer patch)
{
  FlPatch *self = patch;

  for (int i = 0; i < count_strips (self->area); i++)
    g_atomic_rc_box_release (self->strips[i]);
}

void
fl_patch_unref (FlPatch *self)
{
  g_atomic_rc_box_release_full (self, release_strips);
}

FlRect
fl_patch_get_area (const FlPatch *self)
{
  g_return_val_if_fail (self != NULL, (FlRect){ 0 });
  return self->area;
}

gboolean
fl_patch_equal (const FlPatch *a, const FlPatch *b)
{
  if (!fl_rect_equal (a->area, b->area))
    return FALSE;
  for (int i = 0; i < count_strips (a->area); i++)
    if (!strip_equals (a->strips[i], b->strips[i], g_atomic_rc_box_get_size (b->strips[i])))
      return FALSE;
  return TRUE;
}

gboolean
fl_patch_erases (const FlPatch *self)
{
  for (int i = 0; i < count_strips (self->area); i++)
    {
      const guint8 *packed = self->strips[i];
      const guint8 *end = packed + g_atomic_rc_box_get_size (self->strips[i]);

      while (packed < end)
        {
          const Span span = next_span (&packed);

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

static const guint8 *
find_row (const FlPatch *self, int y)
{
  const guint8 *packed = self->strips[(y - self->area.y) / STRIP_HEIGHT];

  for (int left = (y - self->area.y) % STRIP_HEIGHT * FL_N_LAYERS * self->area.width; left > 0;)
    left -= next_span (&packed).length;
  return packed;
}

/* @erased is written where the patch is FL_ERASED. */
static void
draw (const FlPatch *self, FlSurface *surface, guint8 erased)
{
  const FlRect clip = fl_rect_intersect (self->area, surface->area);
  const int left = clip.x - self->area.x;
  const guint8 *packed = NULL;

  for (FlPoint at = { clip.x, clip.y }; at.y < clip.y + clip.height; at.y++)
    {
      if (packed == NULL || (at.y - self->area.y) % STRIP_HEIGHT == 0)
        packed = find_row (self, at.y);
      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        packed = draw_row (fl_surface_at (surface, layer, at), packed, self->area.width, left,
                           left + clip.width, erased);
    }
}

FlSurface *
fl_patch_unpack (const FlPatch *self, FlRect at_least)
{
  g_return_val_if_fail (self != NULL, NULL);

  FlSurface *pixels = fl_surface_new (fl_rect_union (self->area, at_least));

  draw (self, pixels, FL_ERASED);
  return pixels;
}

void
fl_patch_draw (const FlPatch *self, FlSurface *surface)
{
  draw (self, surface, FL_CLEAR);
}
