#include "fl-floor-wall.h"

#include "fl-mask.h"

static gboolean
is_open (const FlSurface *marks, FlPoint point)
{
  return !fl_rect_contains (marks->area, point) ||
         fl_floor_mark_is_open (*fl_surface_at (marks, FL_LAYER_CONTROL, point));
}

static gboolean
is_on_rim (const FlSurface *marks, FlPoint at)
{
  return is_open (marks, at) && !(is_open (marks, (FlPoint){ at.x - 1, at.y }) &&
                                  is_open (marks, (FlPoint){ at.x + 1, at.y }) &&
                                  is_open (marks, (FlPoint){ at.x, at.y - 1 }) &&
                                  is_open (marks, (FlPoint){ at.x, at.y + 1 }));
}

static void
add_wall_near (FlSurface *marks, FlPoint at, int step)
{
  const FlRect near = fl_rect_intersect (
      (FlRect){ at.x - step, at.y - step, 2 * step + 1, 2 * step + 1 }, marks->area);

  FL_FOR_EACH_PIXEL (point, near)
    if (!is_open (marks, point))
      *fl_surface_at (marks, FL_LAYER_CONTROL, point) = FL_CONTROL_WALL;
}

FlSurface *
fl_floor_enclose (const FlSurface *marks, FlRect area, int step)
{
  g_return_val_if_fail (marks != NULL && step > 0, NULL);

  FlSurface *result = fl_surface_copy_area (marks, area);
  guint8 *control = result->layer[FL_LAYER_CONTROL];
  const gsize n_pixels = (gsize) area.width * area.height;

  if (memchr (control, FL_CONTROL_NONE, n_pixels) == NULL)
    return result;
  FL_FOR_EACH_PIXEL (point, area)
    if (is_on_rim (result, point))
      add_wall_near (result, point, step);
  for (gsize i = 0; i < n_pixels; i++)
    if (control[i] == FL_CONTROL_NONE)
      control[i] = FL_CLEAR;
  return result;
}
