#include "fl-openings.h"

static gboolean
is_opening (guint8 control)
{
  return control == FL_CONTROL_NONE || control == FL_CONTROL_GATE;
}

static guint8
get_control (const FlSurface *surface, FlPoint point)
{
  return fl_surface_get (surface, point).layer[FL_LAYER_CONTROL];
}

/* The pixels that the stroke has turned into openings in its own object. */
static FlMask *
dup_opened (const FlStroke *stroke, const FlDrawing *drawing)
{
  g_autoptr (FlSurface) before =
      fl_object_draw_shapes (fl_drawing_get_object (stroke->before, stroke->object), FL_ROOM_RECT);
  g_autoptr (FlSurface) after =
      fl_object_draw_shapes (fl_drawing_get_object (drawing, stroke->object), FL_ROOM_RECT);
  FlMask *opened = fl_mask_new (after->area);

  FL_FOR_EACH_PIXEL (point, after->area)
    *fl_mask_at (opened, point) = is_opening (get_control (after, point)) &&
                                  get_control (after, point) != get_control (before, point);
  return opened;
}

static gboolean
meets_footprint (const FlMask *opened, const FlObjectDepth *depth)
{
  FL_FOR_EACH_PIXEL (point, depth->footprint)
    if (fl_mask_contains (opened, point) && fl_depth_is_in_footprint (depth, point))
      return TRUE;
  return FALSE;
}

/* Openings that an old footprint has been covering stay closed. */
static void
open_footprint (FlObject *object, const FlObjectDepth *depth, const FlMask *opened, guint8 control)
{
  g_autoptr (FlSurface) own = fl_object_draw_shapes (object, depth->footprint);
  g_autoptr (FlSurface) paint = fl_surface_new (depth->footprint);

  FL_FOR_EACH_PIXEL (point, depth->footprint)
    {
      if (!fl_depth_is_in_footprint (depth, point))
        continue;
      if (fl_mask_contains (opened, point))
        *fl_surface_at (paint, FL_LAYER_CONTROL, point) = control;
      else if (object->footprint_covers_paint && is_opening (get_control (own, point)))
        *fl_surface_at (paint, FL_LAYER_CONTROL, point) = FL_CONTROL_WALL;
    }
  fl_object_add_paint (object, paint);
  object->footprint_covers_paint = FALSE;
}

void
fl_stroke_open_footprints (const FlStroke *stroke)
{
  g_return_if_fail (stroke != NULL);

  FlDrawingEditor *editor = stroke->drawing_editor;
  const guint8 control = stroke->ink.layer[FL_LAYER_CONTROL];
  const int first = fl_drawing_find_object (editor->drawing, stroke->object);
  g_autoptr (FlDrawing) drawing = NULL;
  g_autoptr (FlMask) opened = NULL;

  if (!is_opening (control) || first < 0 ||
      fl_drawing_find_object (stroke->before, stroke->object) < 0 || editor->tool == FL_TOOL_MOVE ||
      editor->tool == FL_TOOL_POINTS || editor->floating != NULL)
    return;
  opened = dup_opened (stroke, editor->drawing);
  drawing = fl_drawing_copy (editor->drawing);
  for (guint i = first; i < drawing->objects->len; i++)
    {
      const FlObject *object = fl_object_at (drawing->objects, i);
      const FlObjectDepth depth = fl_renderer_get_depth (editor->renderer, object->id);
      const gboolean covers_stroke = object->id != stroke->object || object->footprint_covers_paint;

      if (covers_stroke && !object->locked && !object->hidden && meets_footprint (opened, &depth))
        open_footprint (fl_object_edit_at (drawing->objects, i), &depth, opened, control);
    }
  fl_drawing_editor_show (editor, drawing);
}
