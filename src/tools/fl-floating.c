#include "fl-floating.h"

#include "fl-paint.h"

FlFloatingSelection *
fl_floating_selection_new (const FlDrawing *base,
                           int object,
                           const FlSurface *pixels,
                           const FlDrawing *result)
{
  FlFloatingSelection *self = g_new (FlFloatingSelection, 1);

  *self = (FlFloatingSelection){ fl_node_ref (base), object, fl_surface_copy (pixels),
                                 fl_node_ref (result) };
  return self;
}

void
fl_floating_selection_free (FlFloatingSelection *self)
{
  fl_node_unref (self->base);
  fl_node_unref (self->result);
  fl_surface_free (self->pixels);
  g_free (self);
}

FlDrawing *
fl_floating_selection_place (FlFloatingSelection *self, FlPoint corner)
{
  FlDrawing *drawing = fl_drawing_copy (self->base);
  g_autoptr (FlPaint) paint = fl_paint_new (drawing, self->object);

  self->pixels->area.x = corner.x;
  self->pixels->area.y = corner.y;
  FL_FOR_EACH_PIXEL (point, self->pixels->area)
    fl_paint_put (paint, point, fl_surface_get (self->pixels, point));
  fl_paint_store (paint, drawing);
  fl_node_set (&self->result, drawing);
  return drawing;
}
