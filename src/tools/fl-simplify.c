#include "fl-simplify.h"

#include "fl-sample.h"

static FlPoint
point_at (const GArray *path, guint index)
{
  return g_array_index (path, FlPoint, index % path->len);
}

double
fl_segment_get_distance (FlPoint from, FlPoint to, FlPoint point)
{
  double along_x = (to.x - from.x) * FL_PIXEL_ASPECT, along_y = to.y - from.y;
  double x = (point.x - from.x) * FL_PIXEL_ASPECT, y = point.y - from.y;
  double square = along_x * along_x + along_y * along_y;
  double share = square > 0 ? CLAMP ((x * along_x + y * along_y) / square, 0, 1) : 0;

  return hypot (x - share * along_x, y - share * along_y);
}

/* The index between @first and @last whose point is farthest from the line that joins them. */
static guint
find_farthest (const GArray *path, guint first, guint last, double *distance)
{
  guint farthest = first;

  *distance = 0;
  for (guint i = first + 1; i < last; i++)
    {
      double here = fl_segment_get_distance (point_at (path, first), point_at (path, last),
                                             point_at (path, i));

      if (here > *distance)
        {
          *distance = here;
          farthest = i;
        }
    }
  return farthest;
}

gboolean
fl_path_is_loop (const GArray *path, double distance)
{
  FlPoint start = point_at (path, 0);
  double extent;

  if (fl_segment_get_distance (start, start, point_at (path, path->len - 1)) > distance)
    return FALSE;
  find_farthest (path, 0, path->len, &extent);
  return extent > 2 * distance;
}

/* Ramer, Douglas and Peucker's method. A closed path ends at index len, which is its start. */
GArray *
fl_path_simplify (const GArray *path, double tolerance, gboolean is_closed)
{
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));
  guint first = 0, end = is_closed ? path->len : path->len - 1;

  g_array_append_val (ends, end);
  while (first < end)
    {
      guint last = g_array_index (ends, guint, ends->len - 1);
      double distance;
      guint farthest = find_farthest (path, first, last, &distance);

      if (distance > tolerance)
        {
          g_array_append_val (ends, farthest);
          continue;
        }
      g_array_append_val (corners, g_array_index (path, FlPoint, first));
      g_array_set_size (ends, ends->len - 1);
      first = last;
    }
  if (!is_closed)
    g_array_append_val (corners, g_array_index (path, FlPoint, end));
  return corners;
}
