#include "fl-patch.h"

#include <string.h>

#define WORLD                                                                                      \
  ((FlRect){ -FL_MAX_COORDINATE, -FL_MAX_COORDINATE, 2 * FL_MAX_COORDINATE + 1,                    \
             2 * FL_MAX_COORDINATE + 1 })

struct _FlPatch
{
  FlRect area;
  guint8 *rows[]; /* counted boxes, each with a row of the three layers one after another */
};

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
  const FlPoint start = { span.x, span.y };
  guint8 *row = find_row (previous, span);
  gboolean same = row != NULL;

  for (int layer = 0; same && layer < FL_N_LAYERS; layer++)
    same = memcmp (row + layer * span.width, fl_surface_at (pixels, layer, start), span.width) == 0;
  if (same)
    return g_atomic_rc_box_acquire (row);

  row = g_atomic_rc_box_alloc (FL_N_LAYERS * span.width);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    memcpy (row + layer * span.width, fl_surface_at (pixels, layer, start), span.width);
  return row;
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
    if (memcmp (a->rows[y], b->rows[y], FL_N_LAYERS * a->area.width) != 0)
      return FALSE;
  return TRUE;
}

static const guint8 *
pixels_at (const FlPatch *self, FlLayer layer, FlPoint point)
{
  return self->rows[point.y - self->area.y] + layer * self->area.width + point.x - self->area.x;
}

gboolean
fl_patch_erases (const FlPatch *self)
{
  for (int y = 0; y < self->area.height; y++)
    if (memchr (self->rows[y], FL_ERASED, FL_N_LAYERS * self->area.width) != NULL)
      return TRUE;
  return FALSE;
}

FlSurface *
fl_patch_thaw (const FlPatch *self, FlRect at_least)
{
  const FlRect area = self->area;
  FlSurface *pixels = fl_surface_new (fl_rect_union (area, at_least));

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (FlPoint at = { area.x, area.y }; at.y < area.y + area.height; at.y++)
      memcpy (fl_surface_at (pixels, layer, at), pixels_at (self, layer, at), area.width);
  return pixels;
}

static void
draw_row (guint8 *restrict to, const guint8 *restrict from, int width)
{
  for (int x = 0; x < width; x++)
    {
      guint8 below = to[x], value = from[x] == FL_ERASED ? FL_CLEAR : from[x];

      to[x] = from[x] == FL_CLEAR ? below : value;
    }
}

void
fl_patch_draw (const FlPatch *self, FlSurface *surface)
{
  const FlRect clip = fl_rect_intersect (self->area, surface->area);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (FlPoint at = { clip.x, clip.y }; at.y < clip.y + clip.height; at.y++)
      draw_row (fl_surface_at (surface, layer, at), pixels_at (self, layer, at), clip.width);
}
