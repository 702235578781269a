/* Scaling, rotating and skewing by the handles of the transform box. */

#include "fl-handles.h"

#include "fl-transformation.h"

#include <glib/gi18n.h>

/* A handle is drawn outside the box, so it reaches further than a point does. */
#define REACH_FACTOR 1.6
#define SNAP_DEGREES 15

typedef struct
{
  FlPoint side; /* -1, 0 or 1 each way from the middle of the box; both 0 for the rotation handle */
  FlRect box;
  FlAffine start; /* of the series, at the press */
  FlSample pointer;
  gboolean has_moved; /* since the last time it was shown */
} Handle;

static FlVector
get_box_point (FlRect box, int x, int y)
{
  return (FlVector){ box.x + box.width * (x + 1) / 2.0, box.y + box.height * (y + 1) / 2.0 };
}

static double
get_distance (const FlSample *sample, FlVector at)
{
  return hypot ((at.x - sample->x) * FL_PIXEL_ASPECT, at.y - sample->y);
}

/* The inside of the box is left for moving, or a thin object could not be picked up. */
static gboolean
find_handle (FlDrawingEditor *editor, const FlSample *sample, FlPoint *nearest)
{
  const FlRect box = fl_drawing_editor_get_transform_box (editor);
  const gboolean is_inside = fl_rect_contains (box, fl_sample_get_pixel (sample));
  double least = sample->reach * (is_inside ? 1 : REACH_FACTOR);
  gboolean found = FALSE;

  if (fl_rect_is_empty (box))
    return FALSE;
  FL_FOR_EACH_PIXEL (side, ((FlRect){ -1, -1, 3, 3 }))
    {
      const gboolean rotates = side.x == 0 && side.y == 0;
      const double distance =
          get_distance (sample, rotates ? fl_drawing_editor_get_rotation_handle (editor, box)
                                        : get_box_point (box, side.x, side.y));

      if (distance <= least && (rotates || !is_inside))
        {
          least = distance;
          *nearest = side;
          found = TRUE;
        }
    }
  return found;
}

gboolean
fl_drawing_editor_is_on_handle (FlDrawingEditor *self, const FlSample *sample)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);
  return find_handle (self, sample, &(FlPoint){ 0 });
}

static gboolean
rotates (const FlStroke *stroke)
{
  const FlPoint side = ((const Handle *) stroke->state)->side;

  return (side.x == 0 && side.y == 0) ||
         (side.x != 0 && side.y != 0 && (stroke->first.modifiers & FL_MODIFIER_CONTROL));
}

static gboolean
skews (const FlStroke *stroke)
{
  return !rotates (stroke) && (stroke->first.modifiers & FL_MODIFIER_CONTROL);
}

static gboolean
begin (FlStroke *stroke)
{
  FlDrawingEditor *editor = stroke->drawing_editor;
  Handle *handle = g_new0 (Handle, 1);

  stroke->state = handle;
  stroke->free_state = g_free;
  handle->box = fl_drawing_editor_get_transform_box (editor);
  if (!find_handle (editor, &stroke->first, &handle->side) ||
      !fl_drawing_editor_begin_transform (editor))
    return FALSE;
  handle->start = editor->transformation->affine;
  stroke->label = rotates (stroke) ? N_ ("Rotate") : skews (stroke) ? N_ ("Skew") : N_ ("Scale");
  return TRUE;
}

static double
get_bearing (FlVector middle, const FlSample *sample)
{
  return atan2 (sample->y - middle.y, (sample->x - middle.x) * FL_PIXEL_ASPECT) * 180 / G_PI;
}

static FlAffine
get_rotation (const Handle *handle, const FlSample *first)
{
  const FlVector middle = get_box_point (handle->box, 0, 0);
  const double step = handle->pointer.modifiers & FL_MODIFIER_SHIFT ? SNAP_DEGREES : 1;
  const double degrees = get_bearing (middle, &handle->pointer) - get_bearing (middle, first);

  return fl_affine_rotate (middle, round (degrees / step) * step);
}

/* Dragging past the far side flips, and never leaves nothing. */
static double
get_factor (int size, double growth)
{
  return (size + growth == 0 ? 1 : size + growth) / size;
}

static FlAffine
get_scaling (const Handle *handle, FlVector offset)
{
  const FlPoint side = handle->side;
  double x = get_factor (handle->box.width, side.x * offset.x);
  double y = get_factor (handle->box.height, side.y * offset.y);

  if (handle->pointer.modifiers & FL_MODIFIER_SHIFT)
    x = y = fabs (x - 1) > fabs (y - 1) ? x : y;
  return fl_affine_scale (get_box_point (handle->box, -side.x, -side.y), x, y);
}

static FlAffine
get_skew (const Handle *handle, FlVector offset)
{
  const FlPoint side = handle->side;

  return fl_affine_skew (get_box_point (handle->box, -side.x, -side.y),
                         side.y * offset.x / handle->box.height,
                         side.x * offset.y / handle->box.width);
}

static void
apply (FlStroke *stroke)
{
  Handle *handle = stroke->state;
  const FlVector offset = { round (handle->pointer.x - stroke->first.x),
                            round (handle->pointer.y - stroke->first.y) };

  if (!handle->has_moved)
    return;
  handle->has_moved = FALSE;
  fl_drawing_editor_show_transform (
      stroke->drawing_editor,
      fl_affine_then (handle->start, rotates (stroke) ? get_rotation (handle, &stroke->first)
                                     : skews (stroke) ? get_skew (handle, offset)
                                                      : get_scaling (handle, offset)));
}

static FlGestureState
press (FlStroke *stroke, const FlSample *sample)
{
  return FL_GESTURE_OPEN;
}

static void
move (FlStroke *stroke, const FlSample *sample)
{
  Handle *handle = stroke->state;

  stroke->is_dragging |=
      get_distance (sample, (FlVector){ stroke->first.x, stroke->first.y }) > sample->reach / 2;
  handle->pointer = *sample;
  handle->has_moved = stroke->is_dragging;
}

static FlGestureState
release (FlStroke *stroke, const FlSample *sample)
{
  move (stroke, sample);
  return FL_GESTURE_COMPLETE;
}

static const FlGesture gesture = { .press = press, .move = move, .release = release };
static const FlToolInk ink = { .begin = begin, .apply = apply };

const FlToolDef fl_tool_def_transform = { .id = FL_TOOL_MOVE, .gesture = &gesture, .ink = &ink };
