#include "fl-quick-fix.h"

#include <string.h>

typedef struct
{
  FlRect pixels;
  FlLayer layer;
  guint8 value;
} PaintedPixel;

void
fl_quick_fix_clear (FlQuickFix *self)
{
  g_clear_pointer (&self->painted_pixels, g_array_unref);
}

void
fl_quick_fix_paint (FlQuickFix *self, FlRect pixels, FlLayer layer, guint8 value)
{
  const PaintedPixel dab = { fl_rect_intersect (pixels, FL_ROOM_RECT), layer, value };

  if (self->painted_pixels == NULL)
    self->painted_pixels = g_array_new (FALSE, FALSE, sizeof (PaintedPixel));
  g_array_append_val (self->painted_pixels, dab);
}

FlRect
fl_quick_fix_get_painted_bounds (const FlQuickFix *self)
{
  FlRect bounds = { 0 };

  for (guint i = 0; self->painted_pixels != NULL && i < self->painted_pixels->len; i++)
    bounds = fl_rect_union (bounds, g_array_index (self->painted_pixels, PaintedPixel, i).pixels);
  return bounds;
}

/* The index of the object that drew @pixel; the background's if none did. */
static int
find_owner (const FlRenderer *renderer, const FlDrawing *drawing, FlLayer layer, FlPoint pixel)
{
  const FlObject *owner = fl_renderer_find_owner (renderer, layer, pixel);

  return owner != NULL ? fl_drawing_find_object (drawing, owner->id) : 0;
}

/*
 * Returns each object's share of the paint, or NULL for it. A priority goes to the object that has
 * that pixel. A control value goes to the one at fault, so that they move together, unless one
 * above it would cover the paint.
 */
static FlSurface **
share_paint (const FlQuickFix *self, const FlDrawing *drawing, const FlRenderer *renderer)
{
  const int at_fault = find_owner (renderer, drawing, self->layer, self->point);
  FlSurface **shares = g_new0 (FlSurface *, drawing->objects->len);

  for (guint i = 0; self->painted_pixels != NULL && i < self->painted_pixels->len; i++)
    {
      const PaintedPixel dab = g_array_index (self->painted_pixels, PaintedPixel, i);

      for (int j = 0; j < dab.pixels.width * dab.pixels.height; j++)
        {
          const FlPoint at = { dab.pixels.x + j % dab.pixels.width,
                               dab.pixels.y + j / dab.pixels.width };
          int owner = find_owner (renderer, drawing, dab.layer, at);

          if (dab.layer == FL_LAYER_CONTROL)
            owner = MAX (owner, at_fault);
          if (shares[owner] == NULL)
            shares[owner] = fl_surface_new (FL_ROOM_RECT);
          *fl_surface_at (shares[owner], dab.layer, at) = dab.value;
        }
    }
  return shares;
}

static void
paint_object (FlObject *object, FlSurface *share)
{
  const FlRect repainted = fl_surface_get_layer_bounds (share, FL_LAYER_PRIORITY, FL_ROOM_RECT);

  /* A fixed band would win over painted priority, and is itself the fault. */
  if (object->depth == FL_DEPTH_FIXED && !fl_rect_is_empty (repainted))
    {
      object->depth = FL_DEPTH_BASE;
      memset (share->layer[FL_LAYER_PRIORITY], FL_CLEAR, FL_ROOM_PIXELS);
    }
  fl_object_add_paint (object, share);
}

static void
paint_drawing (const FlQuickFix *self, FlDrawing *drawing, const FlRenderer *renderer)
{
  g_autofree FlSurface **shares = share_paint (self, drawing, renderer);

  for (guint i = 0; i < drawing->objects->len; i++)
    if (shares[i] != NULL)
      {
        paint_object (fl_object_edit_at (drawing->objects, i), shares[i]);
        fl_surface_free (shares[i]);
      }
}

static void
add_footprint (const FlQuickFix *self, FlDrawing *drawing)
{
  FlObject *object = fl_drawing_edit_object (drawing, self->object);

  if (self->kind == FL_QUICK_FIX_USE_GROUND)
    object->depth = FL_DEPTH_BASE;
  object->has_footprint = TRUE;
  object->ego = self->ego;
}

FlRoom *
fl_quick_fix_apply (const FlQuickFix *self, const FlRoom *room, const FlRenderer *renderer)
{
  FlRoom *draft = fl_room_copy (room);

  g_return_val_if_fail (self != NULL, NULL);

  switch (self->kind)
    {
    case FL_QUICK_FIX_PAINT:
      paint_drawing (self, fl_node_edit (&draft->drawing), renderer);
      break;
    case FL_QUICK_FIX_ADD_FOOTPRINT:
    case FL_QUICK_FIX_USE_GROUND:
      add_footprint (self, fl_node_edit (&draft->drawing));
      break;
    case FL_QUICK_FIX_MOVE_START:
      draft->has_start = TRUE;
      draft->start = self->point;
      break;
    case FL_QUICK_FIX_NONE:
      break;
    }
  return draft;
}
