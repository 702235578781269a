#include "fl-gestures.h"

#include "fl-curve.h"
#include "fl-drawing-aids.h"

/* The stabiliser pulls the brush on a string of this many rows. */
#define STRING_LENGTH 6.0

static void
add_dab (FlStroke *stroke, FlPoint at, int size)
{
  FlDab dab = { at, size };

  g_array_append_val (stroke->path, dab);
}

static FlGestureState
click_press (FlStroke *stroke, const FlSample *sample)
{
  add_dab (stroke, fl_sample_get_pixel (sample), 1);
  return FL_GESTURE_COMPLETE;
}

const FlGesture fl_gesture_click = { .press = click_press };

/* Corners: the last dab follows the pointer, and those before it are fixed. */

static FlPoint
place_corner (const FlStroke *stroke, const FlSample *sample)
{
  const FlToolShape *shape = stroke->def->shape;
  FlPoint at = fl_sample_get_pixel (sample);

  if (shape == NULL)
    return at;
  if (shape->build != NULL)
    at.y = fl_stroke_snap_row (stroke, at.y);
  if (stroke->path->len > 0 && shape->constrain != NULL && (sample->modifiers & FL_MODIFIER_SHIFT))
    at = shape->constrain (fl_stroke_get_last (stroke)->at, at);
  else if (stroke->path->len > 0 && shape->build != NULL && stroke->options.snap_to_guides &&
           !(sample->modifiers & FL_MODIFIER_CONTROL))
    at = fl_perspective_snap (stroke->before->vanishing_points,
                              stroke->path->len > 1 ? &fl_stroke_get_dab (stroke, 0)->at : NULL,
                              fl_stroke_get_last (stroke)->at, at);
  return at;
}

static void
corner_move (FlStroke *stroke, const FlSample *sample)
{
  fl_stroke_rewind (stroke, stroke->path->len - 1);
  add_dab (stroke, place_corner (stroke, sample), 1);
}

static FlGestureState
corner_press (FlStroke *stroke, const FlSample *sample)
{
  if (stroke->path->len > 0)
    {
      corner_move (stroke, sample);
      return FL_GESTURE_OPEN;
    }
  add_dab (stroke, place_corner (stroke, sample), 1);
  add_dab (stroke, fl_stroke_get_last (stroke)->at, 1);
  return FL_GESTURE_OPEN;
}

/* A hand is never quite still in a click, which must not move what it chooses. */
static void
drag_move (FlStroke *stroke, const FlSample *sample)
{
  const FlSample *first = &stroke->first;

  stroke->is_dragging |=
      hypot ((sample->x - first->x) * FL_PIXEL_ASPECT, sample->y - first->y) > sample->reach / 2;
  if (stroke->is_dragging)
    corner_move (stroke, sample);
}

static FlGestureState
drag_release (FlStroke *stroke, const FlSample *sample)
{
  drag_move (stroke, sample);
  return FL_GESTURE_COMPLETE;
}

const FlGesture fl_gesture_drag = { corner_press, drag_move, drag_release, NULL };

static void
fix_corner (FlStroke *stroke)
{
  FlPoint at = fl_stroke_get_last (stroke)->at;

  if (!fl_point_equal (at, fl_stroke_get_dab (stroke, stroke->path->len - 2)->at))
    add_dab (stroke, at, 1);
}

static void
drop_loose_corner (FlStroke *stroke)
{
  fl_stroke_rewind (stroke, stroke->path->len - 1);
}

static gboolean
is_at_start (const FlStroke *stroke, const FlSample *sample)
{
  return fl_sample_reaches (sample, fl_stroke_get_first_pixel (stroke));
}

/* A drag draws one line. A click begins a polyline, to which each further click adds a corner. */
static FlGestureState
polyline_release (FlStroke *stroke, const FlSample *sample)
{
  gboolean is_first = stroke->n_releases++ == 0;

  corner_move (stroke, sample);
  if (is_first && is_at_start (stroke, sample))
    return FL_GESTURE_OPEN;
  fix_corner (stroke);
  return is_first ? FL_GESTURE_COMPLETE : FL_GESTURE_OPEN;
}

const FlGesture fl_gesture_polyline = { corner_press, corner_move, polyline_release,
                                        drop_loose_corner };

static FlGestureState
polygon_release (FlStroke *stroke, const FlSample *sample)
{
  enum
  {
    TRIANGLE = 3
  };
  gboolean is_first = stroke->n_releases++ == 0;

  corner_move (stroke, sample);
  stroke->is_closed = is_at_start (stroke, sample) && stroke->path->len > TRIANGLE;
  if (stroke->is_closed)
    return FL_GESTURE_COMPLETE;
  if (!is_first || !is_at_start (stroke, sample))
    fix_corner (stroke);
  return FL_GESTURE_OPEN;
}

const FlGesture fl_gesture_polygon = { corner_press, corner_move, polygon_release,
                                       drop_loose_corner };

/* A drag draws one segment. Clicks place anchors, as they place a polygon's corners. */
static FlGestureState
curve_release (FlStroke *stroke, const FlSample *sample)
{
  if (stroke->n_releases == 0)
    return polyline_release (stroke, sample);
  if (stroke->path->len * FL_CURVE_STRIDE >= FL_MAX_CURVE_POINTS)
    return FL_GESTURE_COMPLETE;
  return polygon_release (stroke, sample);
}

const FlGesture fl_gesture_curve = { corner_press, corner_move, curve_release, drop_loose_corner };

/* Text: a press places or drags it, and the gesture stays open for typing until the next press. */

static FlGestureState
text_press (FlStroke *stroke, const FlSample *sample)
{
  return stroke->path->len > 0 ? FL_GESTURE_COMPLETE : corner_press (stroke, sample);
}

static void
text_move (FlStroke *stroke, const FlSample *sample)
{
  if (stroke->is_pressed)
    drag_move (stroke, sample);
}

static FlGestureState
text_release (FlStroke *stroke, const FlSample *sample)
{
  drag_move (stroke, sample);
  return FL_GESTURE_OPEN;
}

const FlGesture fl_gesture_text = { text_press, text_move, text_release, NULL };

/* Freehand: the path has a dab for every pixel that the pointer passes. */

static int
get_size (const FlStroke *stroke, const FlSample *sample)
{
  int size = stroke->options.size;

  if (!stroke->options.pressure || sample->pressure < 0)
    return size;
  return CLAMP ((int) ceil (sample->pressure * size), 1, size);
}

/* Whether the last dab would be the corner of an L, were @next added. */
static gboolean
ends_in_doubled_corner (const FlStroke *stroke, FlPoint next)
{
  FlPoint corner, previous;

  if (stroke->path->len < 2)
    return FALSE;
  corner = fl_stroke_get_last (stroke)->at;
  previous = fl_stroke_get_dab (stroke, stroke->path->len - 2)->at;
  return ABS (next.x - previous.x) == 1 && ABS (next.y - previous.y) == 1 &&
         (corner.x == previous.x || corner.y == previous.y) &&
         (corner.x == next.x || corner.y == next.y);
}

static void
draw_to (FlStroke *stroke, FlPoint to, int size)
{
  FlDab from = *fl_stroke_get_last (stroke);
  FlLine line = fl_line_start (from.at, to);

  if (line.length == 0 && size != from.size)
    add_dab (stroke, to, size);
  while (fl_line_next (&line))
    {
      if (stroke->options.pixel_perfect && ends_in_doubled_corner (stroke, line.at))
        fl_stroke_rewind (stroke, stroke->path->len - 1);
      add_dab (stroke, line.at, size + (from.size - size) * line.remaining / line.length);
    }
}

static void
pull_brush (FlSample *brush, const FlSample *pointer)
{
  double distance = hypot ((pointer->x - brush->x) * FL_PIXEL_ASPECT, pointer->y - brush->y);
  double share = distance > STRING_LENGTH ? 1 - STRING_LENGTH / distance : 0;

  brush->x += (pointer->x - brush->x) * share;
  brush->y += (pointer->y - brush->y) * share;
}

/* Shift at the press makes a brush draw one straight line, from where the last stroke ended. */
static gboolean
is_straight (const FlStroke *stroke)
{
  return (fl_tool_get_options (stroke->def->id) & FL_OPTION_PAINT) &&
         (stroke->first.modifiers & FL_MODIFIER_SHIFT);
}

static void
freehand_move (FlStroke *stroke, const FlSample *sample)
{
  if (is_straight (stroke))
    fl_stroke_rewind (stroke, 1);
  if (stroke->options.stabiliser && !is_straight (stroke))
    pull_brush (&stroke->stabilised, sample);
  else
    stroke->stabilised = *sample;
  draw_to (stroke, fl_sample_get_pixel (&stroke->stabilised), get_size (stroke, sample));
}

static FlGestureState
freehand_press (FlStroke *stroke, const FlSample *sample)
{
  gboolean joins = is_straight (stroke) && stroke->drawing_editor->has_last_pixel;

  add_dab (stroke, joins ? stroke->drawing_editor->last_pixel : fl_sample_get_pixel (sample),
           get_size (stroke, sample));
  freehand_move (stroke, sample);
  return FL_GESTURE_OPEN;
}

/* A stabilised brush catches up. A pen that lifts has no pressure left, so the size stays. */
static FlGestureState
freehand_release (FlStroke *stroke, const FlSample *sample)
{
  int size = fl_stroke_get_last (stroke)->size;

  if (is_straight (stroke))
    fl_stroke_rewind (stroke, 1);
  draw_to (stroke, fl_sample_get_pixel (sample), size);
  return FL_GESTURE_COMPLETE;
}

static void
freehand_finish (FlStroke *stroke)
{
  stroke->drawing_editor->has_last_pixel = TRUE;
  stroke->drawing_editor->last_pixel = fl_stroke_get_last (stroke)->at;
}

const FlGesture fl_gesture_freehand = { freehand_press, freehand_move, freehand_release,
                                        freehand_finish };
