#include "fl-paint.h"

struct _FlPaint
{
  const FlObject *object;
  FlRect area;
  FlSurface *original, *pixels;
  FlSurface *beneath; /* the object's earlier shapes, drawn when the first pixel is erased */
};

FlPaint *
fl_paint_new (const FlDrawing *drawing, int object)
{
  FlPaint *self = g_new0 (FlPaint, 1);

  self->object = fl_node_ref (fl_drawing_get_object (drawing, object));
  self->area = fl_drawing_get_area (drawing);
  self->original = fl_object_dup_paint (self->object, self->area);
  self->pixels = fl_surface_copy (self->original);
  return self;
}

void
fl_paint_free (FlPaint *self)
{
  fl_node_unref (self->object);
  fl_surface_free (self->original);
  fl_surface_free (self->pixels);
  g_clear_pointer (&self->beneath, fl_surface_free);
  g_free (self);
}

void
fl_paint_reset (FlPaint *self)
{
  fl_surface_free (self->pixels);
  self->pixels = fl_surface_copy (self->original);
}

/* Only an earlier shape's pixel needs a mark that hides it; elsewhere erasing leaves no trace. */
static guint8
get_erased_value (FlPaint *self, FlLayer layer, FlPoint point)
{
  if (self->beneath == NULL)
    {
      g_autoptr (FlObject) unpainted = fl_object_copy (self->object);
      g_autoptr (FlSurface) nothing = fl_surface_new (self->area);

      fl_object_set_paint (unpainted, nothing);
      self->beneath = fl_object_draw_shapes (unpainted, self->area);
    }
  return fl_surface_get (self->beneath, point).layer[layer] == FL_CLEAR ? FL_CLEAR : FL_ERASED;
}

void
fl_paint_put (FlPaint *self, FlPoint point, FlInk ink)
{
  g_return_if_fail (self != NULL);

  if (!fl_rect_contains (self->area, point))
    return;
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (ink.layer[layer] == FL_ERASED)
      *fl_surface_at (self->pixels, layer, point) = get_erased_value (self, layer, point);
    else if (ink.layer[layer] != FL_CLEAR)
      *fl_surface_at (self->pixels, layer, point) = ink.layer[layer];
}

void
fl_paint_store (const FlPaint *self, FlDrawing *drawing)
{
  g_return_if_fail (self != NULL);
  fl_object_set_paint (fl_drawing_edit_object (drawing, self->object->id), self->pixels);
}
