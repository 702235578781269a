/* The ink that drags the mirror's axes and the vanishing points. */

#include "fl-drawing-aids.h"
#include "fl-inks.h"

#include <glib/gi18n.h>

typedef struct
{
  FlMirror axes; /* those that are dragged; with none, a vanishing point is */
  guint point;
} Grip;

static FlMirror
find_axes (const FlStroke *stroke)
{
  const FlRect box = fl_drawing_editor_get_mirror_box (stroke->drawing_editor);
  const FlSample *sample = &stroke->first;
  guint axes = FL_MIRROR_NONE;

  if (fabs (sample->x - box.width / 2.0) * FL_PIXEL_ASPECT <= MAX (sample->reach, 1))
    axes |= FL_MIRROR_LEFT_RIGHT;
  if (fabs (sample->y - box.height / 2.0) <= MAX (sample->reach, 1))
    axes |= FL_MIRROR_TOP_BOTTOM;
  return axes & stroke->options.mirror;
}

/* A drag anywhere takes the nearest vanishing point, for that may lie far outside the pane. */
static gboolean
guides_begin (FlStroke *stroke)
{
  const FlSample *sample = &stroke->first;
  const guint n_points = fl_drawing_editor_count_vanishing_points (stroke->drawing_editor);
  const FlPoint *points = n_points > 0 ? (FlPoint *) stroke->before->vanishing_points->data : NULL;
  Grip grip = { find_axes (stroke), 0 };

  if (n_points == 0 && grip.axes == FL_MIRROR_NONE)
    {
      fl_drawing_editor_refuse (
          stroke->drawing_editor,
          _ ("There is no guide here. Choose a perspective or a mirror in the tool’s options."));
      return FALSE;
    }
  for (guint i = 1; i < n_points; i++)
    if (fl_sample_get_distance (sample, points[i]) <
        fl_sample_get_distance (sample, points[grip.point]))
      grip.point = i;
  if (n_points > 0 && fl_sample_reaches (sample, points[grip.point]))
    grip.axes = FL_MIRROR_NONE;
  stroke->state = g_memdup2 (&grip, sizeof grip);
  stroke->free_state = g_free;
  return TRUE;
}

static void
move_axes (FlStroke *stroke, FlMirror axes)
{
  FlDrawingEditor *drawing_editor = stroke->drawing_editor;
  const FlPoint at = fl_stroke_get_last (stroke)->at;

  if (!stroke->is_dragging)
    return;
  /* An axis keeps to the pixels' edges, or to their middles, as the drawing's own middle does. */
  if (axes & FL_MIRROR_LEFT_RIGHT)
    drawing_editor->mirror_shift.x = 2 * (at.x - stroke->before->width / 2);
  if (axes & FL_MIRROR_TOP_BOTTOM)
    drawing_editor->mirror_shift.y = 2 * (at.y - stroke->before->height / 2);
  fl_drawing_editor_emit_marks_changed (drawing_editor);
}

/* All vanishing points lie on one horizon. */
static void
move_vanishing_point (FlStroke *stroke, guint index)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);
  const FlPoint offset = fl_stroke_get_offset (stroke);
  GArray *points = g_array_copy (drawing->vanishing_points);

  for (guint i = 0; i < points->len; i++)
    {
      FlPoint *point = &g_array_index (points, FlPoint, i);
      const FlPoint moved = { point->x + (i == index ? offset.x : 0), point->y + offset.y };

      point->x = CLAMP (moved.x, -FL_MAX_COORDINATE, FL_MAX_COORDINATE);
      point->y = CLAMP (moved.y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE);
    }
  g_array_unref (drawing->vanishing_points);
  drawing->vanishing_points = points;
  fl_drawing_editor_show (stroke->drawing_editor, drawing);
  fl_drawing_editor_emit_marks_changed (stroke->drawing_editor);
}

static void
guides_apply (FlStroke *stroke)
{
  const Grip *grip = stroke->state;

  if (grip->axes != FL_MIRROR_NONE)
    move_axes (stroke, grip->axes);
  else
    move_vanishing_point (stroke, grip->point);
}

const FlToolInk fl_tool_ink_guides = { guides_begin, guides_apply };
