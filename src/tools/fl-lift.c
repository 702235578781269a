#include "fl-lift.h"

#include "fl-paint.h"

#include <glib/gi18n.h>

int
fl_easel_find_most_seen (FlEasel *self, FlLayer layer)
{
  g_autoptr (FlMask) uncovered = fl_mask_copy (self->selection);
  int best = fl_drawing_get_background (self->drawing)->id, most = 0;

  for (guint i = self->drawing->objects->len; i-- > 0;)
    {
      const FlObject *object = fl_list_get (self->drawing->objects, i);
      const FlSurface *pixels = fl_renderer_get_object (self->renderer, object->id);
      FlRect common = fl_rect_intersect (pixels->area, uncovered->area);
      int n_seen = 0;

      if (object->hidden)
        continue;
      FL_FOR_EACH_PIXEL (point, common)
        if (*fl_mask_at (uncovered, point) && *fl_surface_at (pixels, layer, point) != FL_CLEAR)
          {
            *fl_mask_at (uncovered, point) = 0;
            n_seen++;
          }
      if (n_seen > 0 && n_seen >= most)
        {
          best = object->id;
          most = n_seen;
        }
    }
  return best;
}

static FlSurface *
dup_selected_pixels (FlEasel *self, int id)
{
  FlRect area = self->selection->area;
  g_autoptr (FlSurface) shapes =
      fl_object_draw_shapes (fl_drawing_get_object (self->drawing, id),
                             fl_rect_intersect (area, fl_drawing_get_area (self->drawing)));
  g_autoptr (FlSurface) pixels = fl_surface_copy_area (shapes, area);

  FL_FOR_EACH_PIXEL (point, area)
    if (!*fl_mask_at (self->selection, point))
      fl_surface_clear (pixels, fl_rect_from_corners (point, point));
  return fl_rect_is_empty (fl_surface_get_bounds (pixels)) ? NULL : g_steal_pointer (&pixels);
}

FlSurface *
fl_easel_dup_selected (FlEasel *self)
{
  FlSurface *pixels;

  if (self->floating != NULL && self->floating->object == self->object)
    return fl_surface_copy (self->floating->pixels);
  pixels = dup_selected_pixels (self, self->object);
  if (pixels == NULL)
    {
      fl_easel_set_object (self, fl_easel_find_most_seen (self, self->layer));
      pixels = dup_selected_pixels (self, self->object);
    }
  if (pixels == NULL)
    fl_easel_refuse (self, _ ("Nothing is drawn inside the selection."));
  return pixels;
}

void
fl_easel_float (FlEasel *self, const FlDrawing *base, const FlSurface *pixels)
{
  FlFloating *floating = fl_floating_new (base, self->object, pixels, self->drawing);

  g_clear_pointer (&self->floating, fl_floating_free);
  self->floating = floating;
}

gboolean
fl_easel_lift (FlEasel *self)
{
  const FlInk erased = { { FL_ERASED, FL_ERASED, FL_ERASED } };
  g_autoptr (FlSurface) pixels = NULL;
  g_autoptr (FlDrawing) base = NULL;
  g_autoptr (FlPaint) paint = NULL;

  if (self->floating != NULL && self->floating->object == self->object)
    return TRUE;
  pixels = fl_easel_dup_selected (self);
  if (pixels == NULL || !fl_easel_check_editable (self, self->object))
    return FALSE;

  base = fl_drawing_copy (self->drawing);
  paint = fl_paint_new (base, self->object);
  FL_FOR_EACH_PIXEL (point, pixels->area)
    if (*fl_mask_at (self->selection, point))
      fl_paint_put (paint, point, erased);
  fl_paint_store (paint, base);
  fl_easel_float (self, base, pixels);
  return TRUE;
}

FlDrawing *
fl_easel_place_floating (FlEasel *self, FlPoint corner)
{
  self->selection->area.x = corner.x;
  self->selection->area.y = corner.y;
  return fl_floating_place (self->floating, corner);
}
