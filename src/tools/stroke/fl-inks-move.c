/* The inks that move what is already drawn: pixels, objects, shapes and points. */

#include "fl-inks.h"
#include "fl-lift.h"
#include "fl-object-selection.h"
#include "fl-transformation.h"

#include <glib/gi18n.h>

static gboolean
move_pixels_begin (FlStroke *stroke)
{
  return fl_drawing_editor_lift (stroke->drawing_editor);
}

static void
move_pixels_apply (FlStroke *stroke)
{
  FlDrawingEditor *drawing_editor = stroke->drawing_editor;
  FlPoint offset = fl_stroke_get_offset (stroke);
  FlPoint corner = { stroke->selection->area.x + offset.x, stroke->selection->area.y + offset.y };
  g_autoptr (FlDrawing) drawing = NULL;

  if (drawing_editor->floating == NULL ||
      fl_point_equal (corner, (FlPoint){ drawing_editor->selection->area.x,
                                         drawing_editor->selection->area.y }))
    return;
  drawing = fl_drawing_editor_place_floating (drawing_editor, corner);
  fl_drawing_editor_show (drawing_editor, drawing);
}

const FlToolInk fl_tool_ink_move_pixels = { move_pixels_begin, move_pixels_apply };

typedef struct
{
  const FlDrawing *drawing; /* with any point that the press added */
  FlObjectPart part;
  int row;        /* the one that snaps to band edges */
  FlAffine start; /* of objects that scale with distance */
} Grab;

static void
grab_free (gpointer data)
{
  Grab *grab = data;

  fl_node_unref (grab->drawing);
  g_free (grab);
}

static int
get_snapping_row (const FlObject *object, FlObjectPart part)
{
  const FlShape *shape = part.shape != FL_NO_PART ? fl_shape_at (object->shapes, part.shape) : NULL;
  FlRect bounds = shape != NULL ? fl_shape_get_bounds (shape) : fl_object_get_bounds (object);
  g_autoptr (GArray) handles = NULL;

  if (part.point == FL_NO_PART)
    return bounds.y + bounds.height - 1;
  handles = fl_object_part_dup_handles (shape, part);
  return g_array_index (handles, FlPoint, part.point).y;
}

static gboolean
grab (FlStroke *stroke, const FlDrawing *drawing, FlObjectPart part)
{
  FlObjectDepth depth = fl_renderer_get_depth (stroke->drawing_editor->renderer, stroke->object);
  Grab *state;

  if (!fl_drawing_editor_check_editable (stroke->drawing_editor, stroke->object))
    return FALSE;
  state = g_new (Grab, 1);
  *state = (Grab){ .drawing = fl_node_ref (drawing), .part = part, .row = depth.base };
  if (part.shape != FL_NO_PART || !depth.applies)
    state->row = get_snapping_row (fl_drawing_get_object (drawing, stroke->object), part);
  stroke->state = state;
  stroke->free_state = grab_free;
  return TRUE;
}

static FlPoint
get_snapped_offset (const FlStroke *stroke)
{
  const Grab *state = stroke->state;
  FlPoint offset = fl_stroke_get_offset (stroke);

  if (offset.y != 0)
    offset.y = fl_stroke_snap_row (stroke, state->row + offset.y) - state->row;
  return offset;
}

static void
grab_apply (FlStroke *stroke)
{
  const Grab *state = stroke->state;
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (state->drawing);

  fl_object_part_move (fl_drawing_edit_object (drawing, stroke->object), state->part,
                       get_snapped_offset (stroke));
  fl_drawing_editor_show (stroke->drawing_editor, drawing);
}

static gboolean
hit_test (const FlStroke *stroke, FlPoint pixel, FlHit *hit)
{
  const FlRenderer *renderer = stroke->drawing_editor->renderer;

  return fl_renderer_hit (renderer, stroke->first.layer, pixel, hit) ||
         fl_renderer_hit (renderer, FL_LAYER_VISUAL, pixel, hit);
}

/* Selects the object and the shape that drew @pixel; FALSE if nothing did. */
static gboolean
choose_at (FlStroke *stroke, FlPoint pixel)
{
  FlDrawingEditor *drawing_editor = stroke->drawing_editor;
  FlObjectPart part = FL_WHOLE_OBJECT;
  FlHit hit;
  gboolean found = hit_test (stroke, pixel, &hit);

  if (found)
    {
      fl_drawing_editor_point_at_object (drawing_editor, hit.object_id);
      stroke->object = hit.object_id;
      part.shape = hit.shape;
    }
  fl_drawing_editor_set_part (drawing_editor, part);
  return found;
}

static gboolean
scales_with_distance (const FlStroke *stroke)
{
  const FlDrawingEditor *editor = stroke->drawing_editor;

  return editor->scales_with_distance && editor->selection == NULL &&
         fl_drawing_find_object (stroke->before, stroke->object) > 0;
}

/* Ctrl moves the one shape, not the selected objects. */
static gboolean
grab_objects (FlStroke *stroke)
{
  FlDrawingEditor *editor = stroke->drawing_editor;

  if (!choose_at (stroke, fl_stroke_get_first_pixel (stroke)))
    return FALSE;
  if (stroke->first.modifiers & FL_MODIFIER_CONTROL)
    return grab (stroke, stroke->before, editor->part);
  if (!fl_drawing_editor_check_objects_editable (editor) ||
      (scales_with_distance (stroke) && !fl_drawing_editor_begin_transform (editor)) ||
      !grab (stroke, stroke->before, FL_WHOLE_OBJECT))
    return FALSE;
  if (scales_with_distance (stroke))
    ((Grab *) stroke->state)->start = editor->transformation->affine;
  return TRUE;
}

/* With Shift, it is not yet known whether this is a drag, or a click that selects. */
static gboolean
move_object_begin (FlStroke *stroke)
{
  return (stroke->first.modifiers & FL_MODIFIER_SHIFT) || grab_objects (stroke);
}

/* A thing's size is in proportion to how far below the horizon it stands. */
static void
move_in_perspective (FlStroke *stroke, FlPoint offset)
{
  enum
  {
    MIN_DISTANCE = 8, /* in rows; any nearer to the horizon, nothing would be left */
  };
  FlDrawingEditor *editor = stroke->drawing_editor;
  const Grab *state = stroke->state;
  const GArray *points = stroke->before->vanishing_points;
  const int horizon = points != NULL && points->len > 0 ? g_array_index (points, FlPoint, 0).y : 0;
  const FlRect box = fl_affine_map_rect (&state->start, editor->transformation->box);
  const FlVector foot = { box.x + box.width / 2.0, box.y + box.height };
  const double scale =
      MAX (foot.y + offset.y - horizon, MIN_DISTANCE) / MAX (foot.y - horizon, MIN_DISTANCE);

  fl_drawing_editor_show_transform (
      editor, fl_affine_then (fl_affine_then (state->start, fl_affine_scale (foot, scale, scale)),
                              fl_affine_translate (offset.x, offset.y)));
}

static void
move_grabbed (FlStroke *stroke)
{
  g_autoptr (FlDrawing) drawing = NULL;

  if (stroke->first.modifiers & FL_MODIFIER_CONTROL)
    grab_apply (stroke);
  else if (scales_with_distance (stroke))
    move_in_perspective (stroke, get_snapped_offset (stroke));
  else
    {
      drawing = fl_drawing_editor_move_objects (stroke->drawing_editor, stroke->before,
                                                get_snapped_offset (stroke));
      fl_drawing_editor_show (stroke->drawing_editor, drawing);
    }
}

static void
move_object_apply (FlStroke *stroke)
{
  FlHit hit;

  /* With the flag off again, a drag that is refused is refused only once. */
  if (stroke->is_dragging && (stroke->first.modifiers & FL_MODIFIER_SHIFT))
    {
      stroke->first.modifiers &= ~FL_MODIFIER_SHIFT;
      grab_objects (stroke);
    }
  if (stroke->state != NULL && stroke->is_dragging)
    move_grabbed (stroke);
  else if (stroke->is_complete && (stroke->first.modifiers & FL_MODIFIER_SHIFT) &&
           hit_test (stroke, fl_stroke_get_first_pixel (stroke), &hit))
    fl_drawing_editor_toggle_object (stroke->drawing_editor, hit.object_id);
}

const FlToolInk fl_tool_ink_move_object = { move_object_begin, move_object_apply };

static int
find_handle (const GArray *handles, const FlSample *sample)
{
  double least = G_MAXDOUBLE;
  int nearest = FL_NO_PART;

  for (guint i = 0; i < handles->len; i++)
    {
      FlPoint handle = g_array_index (handles, FlPoint, i);

      if (fl_sample_reaches (sample, handle) && fl_sample_get_distance (sample, handle) < least)
        {
          least = fl_sample_get_distance (sample, handle);
          nearest = (int) i;
        }
    }
  return nearest;
}

static gboolean
grab_point (FlStroke *stroke, FlObjectPart part)
{
  fl_drawing_editor_set_part (stroke->drawing_editor, part);
  if (stroke->button != FL_BUTTON_SECONDARY && !(stroke->first.modifiers & FL_MODIFIER_ALT))
    return grab (stroke, stroke->before, part);
  fl_drawing_editor_delete_part (stroke->drawing_editor);
  return FALSE;
}

static gboolean
grab_new_point (FlStroke *stroke, FlObjectPart part)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);

  part.point = fl_object_part_insert_point (fl_drawing_edit_object (drawing, stroke->object), part,
                                            fl_stroke_get_first_pixel (stroke));
  if (!grab (stroke, drawing, part))
    return FALSE;
  stroke->label = N_ ("Add Point");
  fl_drawing_editor_set_part (stroke->drawing_editor, part);
  return TRUE;
}

static gboolean
has_points_at (const FlStroke *stroke, FlPoint pixel)
{
  const FlShape *shape;
  FlHit hit;

  if (!fl_renderer_hit (stroke->drawing_editor->renderer, stroke->first.layer, pixel, &hit) ||
      hit.shape < 0)
    return FALSE;
  shape = fl_shape_at (fl_drawing_get_object (stroke->before, hit.object_id)->shapes, hit.shape);
  return shape->kind != FL_SHAPE_PATCH;
}

/* A thin line is hard to hit, so the nearest pixel of a figure within reach counts as pressed. */
static FlPoint
aim_at_figure (const FlStroke *stroke)
{
  const FlPoint pressed = fl_stroke_get_first_pixel (stroke);
  const int reach = ceil (stroke->first.reach);
  double least = stroke->first.reach;
  FlPoint nearest = pressed;

  FL_FOR_EACH_PIXEL (
      at, ((FlRect){ pressed.x - reach, pressed.y - reach, 2 * reach + 1, 2 * reach + 1 }))
    if (fl_sample_get_distance (&stroke->first, at) < least && has_points_at (stroke, at))
      {
        least = fl_sample_get_distance (&stroke->first, at);
        nearest = at;
      }
  return nearest;
}

/* A figure can be dragged as a whole. Paint and a picture's commands are only chosen. */
static gboolean
grab_shape (FlStroke *stroke)
{
  FlDrawingEditor *drawing_editor = stroke->drawing_editor;
  const FlPoint pixel = aim_at_figure (stroke);
  const FlShape *shape =
      choose_at (stroke, pixel) ? fl_drawing_editor_get_shape (drawing_editor) : NULL;
  FlObjectPart part = drawing_editor->part;

  if (shape == NULL)
    return FALSE;
  if (fl_shape_has_points (shape))
    return grab (stroke, stroke->before, part);

  if (shape->kind == FL_SHAPE_PICTURE)
    part.command = fl_object_part_find_command (shape, stroke->first.layer, pixel);
  else
    fl_drawing_editor_refuse (drawing_editor,
                              _ ("Painted pixels have no points. Select them to move them."));
  fl_drawing_editor_set_part (drawing_editor, part.command != FL_NO_PART ? part : FL_WHOLE_OBJECT);
  return FALSE;
}

/* A press takes a point of the chosen shape, or adds one on its edge or, with Ctrl, at its end. */
static gboolean
move_points_begin (FlStroke *stroke)
{
  const FlShape *shape = fl_drawing_editor_get_shape (stroke->drawing_editor);
  FlObjectPart part = stroke->drawing_editor->part;
  g_autoptr (GArray) handles = shape != NULL ? fl_object_part_dup_handles (shape, part) : NULL;

  if (handles == NULL || handles->len == 0)
    return grab_shape (stroke);
  part.point = find_handle (handles, &stroke->first);
  if (part.point != FL_NO_PART)
    return grab_point (stroke, part);
  part.point = fl_object_part_find_edge (shape, part, &stroke->first);
  if (part.point == FL_NO_PART && (stroke->first.modifiers & FL_MODIFIER_CONTROL))
    part.point = (int) handles->len;
  if (part.point != FL_NO_PART && stroke->button == FL_BUTTON_PRIMARY &&
      fl_object_part_can_add_point (shape))
    return grab_new_point (stroke, part);
  return grab_shape (stroke);
}

const FlToolInk fl_tool_ink_move_points = { move_points_begin, grab_apply };
