#include "fl-mask.h"

#include "fl-components.h"

#include <string.h>

static gsize
count_pixels (const FlMask *self)
{
  return (gsize) self->area.width * self->area.height;
}

static void
invert (FlMask *self)
{
  for (gsize i = 0, n = count_pixels (self); i < n; i++)
    self->pixels[i] = !self->pixels[i];
}

FlMask *
fl_mask_new (FlRect area)
{
  FlMask *self = g_new (FlMask, 1);

  self->area = area;
  /* The spare byte gives an empty mask an address too. */
  self->pixels = g_malloc0 (count_pixels (self) + 1);
  return self;
}

FlMask *
fl_mask_new_full (FlRect area)
{
  FlMask *self = fl_mask_new (area);

  invert (self);
  return self;
}

FlMask *
fl_mask_new_from_value (const FlSurface *surface, FlLayer layer, guint8 value)
{
  g_return_val_if_fail (surface != NULL, NULL);

  FlMask *self = fl_mask_new (surface->area);

  for (gsize i = 0, n = count_pixels (self); i < n; i++)
    self->pixels[i] = surface->layer[layer][i] == value;
  return self;
}

FlMask *
fl_mask_new_from_layer (const FlSurface *surface, FlLayer layer)
{
  FlMask *self = fl_mask_new_from_value (surface, layer, FL_CLEAR);

  invert (self);
  return self;
}

FlMask *
fl_mask_copy (const FlMask *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  FlMask *copy = fl_mask_new (self->area);

  memcpy (copy->pixels, self->pixels, count_pixels (self));
  return copy;
}

FlMask *
fl_mask_copy_area (const FlMask *self, FlRect area)
{
  FlMask *copy = fl_mask_new (area);

  fl_mask_combine (copy, FL_MASK_ADD, self);
  return copy;
}

void
fl_mask_free (FlMask *self)
{
  g_free (self->pixels);
  g_free (self);
}

FlRect
fl_mask_get_bounds (const FlMask *self)
{
  FlRect bounds = { 0 };

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  for (int y = self->area.y; y < self->area.y + self->area.height; y++)
    {
      const guint8 *row = fl_mask_at (self, (FlPoint){ self->area.x, y });
      const guint8 *first = memchr (row, 1, self->area.width);
      const guint8 *end = row + self->area.width;

      if (first == NULL)
        continue;
      while (!end[-1])
        end--;
      bounds = fl_rect_union (
          bounds, (FlRect){ self->area.x + (int) (first - row), y, (int) (end - first), 1 });
    }
  return bounds;
}

void
fl_mask_add_pixel (FlMask *self, FlPoint point)
{
  g_return_if_fail (self != NULL);

  if (fl_rect_contains (self->area, point))
    *fl_mask_at (self, point) = 1;
}

void
fl_mask_clear (FlMask *self)
{
  memset (self->pixels, 0, count_pixels (self));
}

void
fl_mask_combine (FlMask *self, FlMaskOperation operation, const FlMask *other)
{
  g_return_if_fail (self != NULL);

  FlRect common = fl_rect_intersect (self->area, other->area);

  if (operation == FL_MASK_INTERSECT)
    {
      FL_FOR_EACH_PIXEL (point, self->area)
        *fl_mask_at (self, point) &= fl_mask_contains (other, point);
      return;
    }
  FL_FOR_EACH_PIXEL (point, common)
    if (*fl_mask_at (other, point))
      *fl_mask_at (self, point) = operation == FL_MASK_ADD;
}

/* The drawing's edge is a boundary like any other, so a line that stops just short of it holds. */
static gboolean
box_fits (const FlMask *open, FlPoint centre, int gap)
{
  FlRect box = { centre.x - gap / 2, centre.y - gap / 2, gap + 1, gap + 1 };

  FL_FOR_EACH_PIXEL (point, box)
    if (!fl_mask_contains (open, point))
      return FALSE;
  return TRUE;
}

/* The cores are where a box wider than the gap fits, so no core passes through a gap. */
FlMask *
fl_mask_flood (const FlMask *open, FlPoint seed, int gap)
{
  g_return_val_if_fail (open != NULL, NULL);

  g_autoptr (FlMask) cores = NULL;
  FlMask *result = fl_mask_new (open->area);

  if (!fl_mask_contains (open, seed))
    return result;
  if (gap > 0)
    {
      cores = fl_mask_new (open->area);
      FL_FOR_EACH_PIXEL (point, open->area)
        *fl_mask_at (cores, point) = box_fits (open, point, gap);
    }
  fl_flood_fill (open->pixels, cores != NULL ? cores->pixels : NULL,
                 (FlPoint){ open->area.width, open->area.height },
                 fl_mask_at (open, seed) - open->pixels, result->pixels);
  return result;
}
