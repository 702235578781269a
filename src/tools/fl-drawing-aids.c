#include "fl-drawing-aids.h"

#include "fl-drawing-editor-private.h"

#include <glib/gi18n.h>

/* A point snaps from this many rows away, or from this share of the line's length. */
#define SNAP_DISTANCE 2.0
#define SNAP_SHARE 0.08
#define CROSSING_DISTANCE 5.0

enum
{
  MAX_GUIDES = FL_MAX_VANISHING_POINTS + 2,
};

FlRect
fl_drawing_editor_get_mirror_box (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), (FlRect){ 0 });

  const int width = self->drawing->width, height = self->drawing->height;

  return (FlRect){ 0, 0, CLAMP (width + self->mirror_shift.x, 1, 2 * width - 1),
                   CLAMP (height + self->mirror_shift.y, 1, 2 * height - 1) };
}

guint
fl_mirror_reflect (FlMirror mirror, FlRect box, FlPoint point, FlPoint images[FL_MAX_IMAGES])
{
  guint n = 0;

  for (guint axes = FL_MIRROR_NONE; axes <= mirror; axes++)
    if (fl_mirror_makes (mirror, axes))
      images[n++] = (FlPoint){ axes & FL_MIRROR_LEFT_RIGHT ? box.width - 1 - point.x : point.x,
                               axes & FL_MIRROR_TOP_BOTTOM ? box.height - 1 - point.y : point.y };
  return n;
}

guint
fl_drawing_editor_count_vanishing_points (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), 0);
  return self->drawing->vanishing_points != NULL ? self->drawing->vanishing_points->len : 0;
}

void
fl_drawing_editor_set_perspective (FlDrawingEditor *self, guint n)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self) && n <= FL_MAX_VANISHING_POINTS);

  const guint n_before = fl_drawing_editor_count_vanishing_points (self);
  g_autoptr (FlDrawing) drawing = NULL;
  int row;

  if (n == n_before)
    return;
  fl_drawing_editor_finish (self);
  drawing = fl_drawing_copy (self->drawing);
  row =
      n_before > 0 ? g_array_index (drawing->vanishing_points, FlPoint, 0).y : drawing->height / 3;
  g_clear_pointer (&drawing->vanishing_points, g_array_unref);
  if (n > 0)
    drawing->vanishing_points = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  for (int i = 0; i < (int) n; i++)
    {
      const FlPoint point = { n == 1 ? drawing->width / 2 : i * (drawing->width - 1), row };

      g_array_append_val (drawing->vanishing_points, point);
    }
  fl_drawing_editor_commit (self, drawing, _ ("Change Perspective"));
}

/* As seen on screen, in rows. */
typedef struct
{
  double x, y;
} Vector;

static Vector
get_vector (FlPoint from, FlPoint to)
{
  return (Vector){ (double) (to.x - from.x) * FL_PIXEL_ASPECT, to.y - from.y };
}

static double
cross (Vector a, Vector b)
{
  return a.x * b.y - a.y * b.x;
}

/* Fills @guides with the directions, of length 1, of those through @point, and counts them. */
static guint
get_guides (const GArray *vanishing_points, FlPoint point, Vector guides[MAX_GUIDES])
{
  guint n = 0;

  guides[n++] = (Vector){ 0, 1 };
  guides[n++] = (Vector){ 1, 0 };
  for (guint i = 0; i < vanishing_points->len; i++)
    {
      const Vector towards = get_vector (point, g_array_index (vanishing_points, FlPoint, i));
      const double length = hypot (towards.x, towards.y);

      if (length > 0)
        guides[n++] = (Vector){ towards.x / length, towards.y / length };
    }
  return n;
}

/* @distance along @guide from @from, or that of a crossing near there with a guide of @start. */
static double
stop_at_crossing (
    const GArray *vanishing_points, FlPoint start, FlPoint from, Vector guide, double distance)
{
  Vector others[MAX_GUIDES];
  const guint n = get_guides (vanishing_points, start, others);
  double least = CROSSING_DISTANCE, best = distance;

  for (guint i = 0; i < n; i++)
    {
      const double sine = cross (guide, others[i]);
      const double crossing =
          fabs (sine) > SNAP_SHARE ? cross (get_vector (from, start), others[i]) / sine : 0;

      if (fabs (crossing) >= 1 && fabs (crossing - distance) < least)
        {
          least = fabs (crossing - distance);
          best = crossing;
        }
    }
  return best;
}

FlPoint
fl_perspective_snap (const GArray *vanishing_points, const FlPoint *start, FlPoint from, FlPoint to)
{
  g_return_val_if_fail (
      vanishing_points != NULL && vanishing_points->len <= FL_MAX_VANISHING_POINTS, to);

  Vector guides[MAX_GUIDES];
  const guint n = get_guides (vanishing_points, from, guides);
  const Vector line = get_vector (from, to);
  Vector guide = guides[0];
  double distance;

  for (guint i = 1; i < n; i++)
    if (fabs (cross (guides[i], line)) < fabs (cross (guide, line)))
      guide = guides[i];
  if (fabs (cross (guide, line)) > MAX (SNAP_DISTANCE, SNAP_SHARE * hypot (line.x, line.y)))
    return to;
  distance = guide.x * line.x + guide.y * line.y;
  if (start != NULL)
    distance = stop_at_crossing (vanishing_points, *start, from, guide, distance);
  /* The column comes first, for rows are fine enough to follow the guide from there. */
  to.x = from.x + (int) lround (distance * guide.x / FL_PIXEL_ASPECT);
  if (fabs (guide.x) > fabs (guide.y))
    distance = (to.x - from.x) * FL_PIXEL_ASPECT / guide.x;
  return (FlPoint){ to.x, from.y + (int) lround (distance * guide.y) };
}
