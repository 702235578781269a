/* Turns the selected part of a flat picture into an object. */

#include "fl-hole-fill.h"
#include "fl-lift.h"
#include "fl-selection.h"

#include <glib/gi18n.h>

/* Where the background has no colour it looks white, and so does an object made from it. */
static FlSurface *
dup_piece (FlDrawingEditor *self, const FlSurface *source, gboolean is_background)
{
  FlSurface *piece = fl_surface_new (fl_rect_intersect (self->selection->area, source->area));

  FL_FOR_EACH_PIXEL (point, piece->area)
    {
      FlInk ink = fl_surface_get (source, point);

      if (is_background && ink.layer[FL_LAYER_VISUAL] == FL_CLEAR)
        ink.layer[FL_LAYER_VISUAL] = FL_BLANK_COLOUR;
      ink.layer[FL_LAYER_PRIORITY] = FL_CLEAR;
      if (*fl_mask_at (self->selection, point) && ink.layer[FL_LAYER_VISUAL] != FL_CLEAR)
        fl_surface_fill (piece, fl_rect_from_corners (point, point), ink);
    }
  return piece;
}

static void
split_object (FlDrawingEditor *self, int id)
{
  const FlObject *parent = fl_drawing_get_object (self->drawing, id);
  int index = fl_drawing_find_object (self->drawing, id);
  FlRect area = fl_drawing_get_area (self->drawing);
  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (parent, area);
  g_autoptr (FlSurface) source = fl_surface_copy_area (shapes, area);
  g_autoptr (FlSurface) piece = dup_piece (self, source, index == 0);
  g_autoptr (FlMask) hole = fl_mask_new_from_layer (piece, FL_LAYER_VISUAL);
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (self->drawing);
  g_autoptr (FlPaint) paint = fl_paint_new (drawing, id);
  FlObject *object;
  int new_id;

  if (fl_rect_is_empty (fl_mask_get_bounds (hole)))
    {
      fl_drawing_editor_refuse (self, _ ("Nothing is drawn inside the selection."));
      return;
    }
  fl_paint_fill_hole (paint, source, hole);
  /* Walls and water go with the object, and nothing takes their place. */
  fl_paint_erase_control (paint, hole);
  fl_paint_store (paint, drawing);
  object = fl_drawing_editor_create_object (self);
  object->ego = parent->ego;
  fl_object_set_paint (object, piece);
  new_id = fl_drawing_insert_object (drawing, index + 1, object);
  fl_drawing_editor_take_selection (self, NULL);
  fl_drawing_editor_commit (self, drawing, _ ("Make Object"));
  fl_drawing_editor_set_object (self, new_id);
}

gboolean
fl_drawing_editor_make_object (FlDrawingEditor *self)
{
  int id;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  fl_drawing_editor_finish (self);
  if (self->selection == NULL || self->is_for_cel)
    return FALSE;
  id = fl_drawing_editor_find_most_visible (self, FL_LAYER_VISUAL);
  if (self->drawing->objects->len >= FL_MAX_OBJECTS)
    fl_drawing_editor_refuse (self, _ ("A room can hold at most %d objects."), FL_MAX_OBJECTS);
  else if (fl_drawing_editor_check_editable (self, id))
    split_object (self, id);
  return TRUE;
}
