#include "fl-surface.h"

#include <string.h>

static gsize
count_pixels (FlRect area)
{
  return (gsize) area.width * area.height;
}

FlSurface *
fl_surface_new (FlRect area)
{
  FlRect whole = fl_rect_is_empty (area) ? (FlRect){ 0 } : area;
  gsize size = count_pixels (whole);
  FlSurface *self = g_malloc (sizeof *self + FL_N_LAYERS * size);

  self->area = whole;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    self->layer[layer] = (guint8 *) (self + 1) + layer * size;
  memset (self->layer[0], FL_CLEAR, FL_N_LAYERS * size);
  return self;
}

FlSurface *
fl_surface_copy (const FlSurface *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return fl_surface_copy_area (self, self->area);
}

FlSurface *
fl_surface_copy_area (const FlSurface *self, FlRect area)
{
  FlSurface *copy = fl_surface_new (area);

  fl_surface_paste (copy, self, area);
  return copy;
}

FlSurface *
fl_surface_new_from_planes (const FlPlanes *planes, const FlRules *rules)
{
  FlSurface *self = fl_surface_new (FL_ROOM_RECT);

  g_return_val_if_fail (planes != NULL, NULL);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      guint8 blank = fl_layer_get_blank (layer, rules);
      guint8 *pixels = self->layer[layer];

      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        pixels[i] = planes->layer[layer][i] == blank ? FL_CLEAR : planes->layer[layer][i];
    }
  return self;
}

void
fl_surface_free (FlSurface *self)
{
  g_free (self);
}

FlInk
fl_surface_get (const FlSurface *self, FlPoint point)
{
  FlInk ink = FL_NO_INK;

  g_return_val_if_fail (self != NULL, (FlInk){ 0 });

  if (fl_rect_contains (self->area, point))
    for (int layer = 0; layer < FL_N_LAYERS; layer++)
      ink.layer[layer] = *fl_surface_at (self, layer, point);
  return ink;
}

static void
set_layer (FlSurface *self, FlLayer layer, FlRect rect, guint8 value)
{
  for (int y = rect.y; y < rect.y + rect.height; y++)
    memset (fl_surface_at (self, layer, (FlPoint){ rect.x, y }), value, rect.width);
}

void
fl_surface_fill (FlSurface *self, FlRect rect, FlInk ink)
{
  g_return_if_fail (self != NULL);

  rect = fl_rect_intersect (rect, self->area);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (ink.layer[layer] != FL_CLEAR)
      set_layer (self, layer, rect, ink.layer[layer]);
}

void
fl_surface_clear (FlSurface *self, FlRect rect)
{
  rect = fl_rect_intersect (rect, self->area);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    set_layer (self, layer, rect, FL_CLEAR);
}

static void
paste_row (guint8 *restrict to, const guint8 *restrict from, int width)
{
  /* Storing every byte, changed or not, lets the compiler use vector instructions. */
  for (int x = 0; x < width; x++)
    {
      guint8 below = to[x];

      to[x] = from[x] == FL_CLEAR ? below : from[x];
    }
}

void
fl_surface_paste (FlSurface *self, const FlSurface *source, FlRect clip)
{
  g_return_if_fail (self != NULL);

  clip = fl_rect_intersect (clip, fl_rect_intersect (self->area, source->area));
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (FlPoint at = { clip.x, clip.y }; at.y < clip.y + clip.height; at.y++)
      paste_row (fl_surface_at (self, layer, at), fl_surface_at (source, layer, at), clip.width);
}

static gboolean
row_is_clear (const guint8 *row, int width)
{
  guint8 all = FL_CLEAR;

  for (int x = 0; x < width; x++)
    all &= row[x];
  return all == FL_CLEAR;
}

FlRect
fl_surface_get_layer_bounds (const FlSurface *self, FlLayer layer, FlRect clip)
{
  int left = G_MAXINT, right = 0, top = G_MAXINT, bottom = 0;

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  clip = fl_rect_intersect (clip, self->area);
  for (int y = 0; y < clip.height; y++)
    {
      const guint8 *row = fl_surface_at (self, layer, (FlPoint){ clip.x, clip.y + y });
      int first = 0, last = clip.width - 1;

      if (row_is_clear (row, clip.width))
        continue;
      while (first < left && row[first] == FL_CLEAR)
        first++;
      while (last > right && row[last] == FL_CLEAR)
        last--;
      left = first;
      right = last;
      top = MIN (top, y);
      bottom = y;
    }
  if (top > bottom)
    return (FlRect){ 0 };
  return (FlRect){ clip.x + left, clip.y + top, right - left + 1, bottom - top + 1 };
}

FlRect
fl_surface_get_bounds (const FlSurface *self)
{
  FlRect bounds = { 0 };

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    bounds = fl_rect_union (bounds, fl_surface_get_layer_bounds (self, layer, self->area));
  return bounds;
}

void
fl_surface_flip (FlSurface *self, gboolean horizontally, gboolean vertically)
{
  g_return_if_fail (self != NULL);

  g_autoptr (FlSurface) original = fl_surface_copy (self);
  const int width = self->area.width, height = self->area.height;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int y = 0; y < height; y++)
      {
        const guint8 *from = original->layer[layer] + (vertically ? height - 1 - y : y) * width;

        for (int x = 0; x < width; x++)
          self->layer[layer][y * width + x] = from[horizontally ? width - 1 - x : x];
      }
}
