#include "fl-lift.h"

#include "fl-paint.h"

#include <glib/gi18n.h>

int
fl_drawing_editor_find_most_visible (FlDrawingEditor *self, FlLayer layer)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), 0);

  g_autoptr (FlMask) uncovered = fl_mask_copy (self->selection);
  int best = fl_drawing_get_background (self->drawing)->id, most = 0;

  for (guint i = self->drawing->objects->len; i-- > 0;)
    {
      const FlObject *object = fl_object_at (self->drawing->objects, i);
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
dup_selected_pixels (FlDrawingEditor *self, int id)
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
fl_drawing_editor_dup_selected (FlDrawingEditor *self)
{
  FlSurface *pixels;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  if (self->floating != NULL && self->floating->object == self->object)
    return fl_surface_copy (self->floating->pixels);
  pixels = dup_selected_pixels (self, self->object);
  if (pixels == NULL)
    {
      fl_drawing_editor_set_object (self, fl_drawing_editor_find_most_visible (self, self->layer));
      pixels = dup_selected_pixels (self, self->object);
    }
  if (pixels == NULL)
    fl_drawing_editor_refuse (self, _ ("Nothing is drawn inside the selection."));
  return pixels;
}

void
fl_drawing_editor_float (FlDrawingEditor *self, const FlDrawing *base, const FlSurface *pixels)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  FlFloatingSelection *floating =
      fl_floating_selection_new (base, self->object, pixels, self->drawing);

  g_clear_pointer (&self->floating, fl_floating_selection_free);
  self->floating = floating;
}

gboolean
fl_drawing_editor_lift (FlDrawingEditor *self)
{
  const FlInk erased = { { FL_ERASED, FL_ERASED, FL_ERASED } };
  g_autoptr (FlSurface) pixels = NULL;
  g_autoptr (FlDrawing) base = NULL;
  g_autoptr (FlPaint) paint = NULL;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (self->floating != NULL && self->floating->object == self->object)
    return TRUE;
  pixels = fl_drawing_editor_dup_selected (self);
  if (pixels == NULL || !fl_drawing_editor_check_editable (self, self->object))
    return FALSE;

  base = fl_drawing_copy (self->drawing);
  paint = fl_paint_new (base, self->object);
  FL_FOR_EACH_PIXEL (point, pixels->area)
    if (*fl_mask_at (self->selection, point))
      fl_paint_put (paint, point, erased);
  fl_paint_store (paint, base);
  fl_drawing_editor_float (self, base, pixels);
  return TRUE;
}

FlDrawing *
fl_drawing_editor_place_floating (FlDrawingEditor *self, FlPoint corner)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  self->selection->area.x = corner.x;
  self->selection->area.y = corner.y;
  return fl_floating_selection_place (self->floating, corner);
}
