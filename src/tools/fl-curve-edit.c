#include "fl-curve-edit.h"

#include "fl-simplify.h"

enum
{
  N_SPLITS = 64, /* places along a segment at which an anchor can be added */
};

static FlPoint *
point_at (const GArray *points, guint index)
{
  return &g_array_index (points, FlPoint, index % points->len);
}

guint
fl_curve_get_anchor (const GArray *points, guint index)
{
  g_return_val_if_fail (index < points->len, 0);
  return (index + 1) / FL_CURVE_STRIDE * FL_CURVE_STRIDE % points->len;
}

void
fl_curve_move_point (GArray *points, guint index, FlPoint offset)
{
  for (guint i = 0; i < points->len; i++)
    if (i == index || fl_curve_get_anchor (points, i) == index)
      {
        point_at (points, i)->x += offset.x;
        point_at (points, i)->y += offset.y;
      }
}

int
fl_curve_find_segment (const GArray *points, FlPoint pixel, double distance)
{
  int nearest = -1;

  for (guint segment = 0; segment < fl_curve_count_segments (points); segment++)
    {
      g_autoptr (GArray) line = fl_curve_flatten_segment (points, segment);

      for (guint i = 1; i < line->len; i++)
        {
          const double away =
              fl_segment_get_distance (*point_at (line, i - 1), *point_at (line, i), pixel);

          if (away <= distance)
            {
              distance = away;
              nearest = (int) segment;
            }
        }
    }
  return nearest;
}

/* The polar form of a segment. Its values at 0, 1 and a split are the points of the two parts. */
static FlPoint
blossom (const GArray *points, guint first, double r, double s, double t)
{
  const double weights[] = {
    (1 - r) * (1 - s) * (1 - t),
    r * (1 - s) * (1 - t) + (1 - r) * s * (1 - t) + (1 - r) * (1 - s) * t,
    r * s * (1 - t) + r * (1 - s) * t + (1 - r) * s * t,
    r * s * t,
  };
  double x = 0, y = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      x += weights[i] * point_at (points, first + i)->x;
      y += weights[i] * point_at (points, first + i)->y;
    }
  return (FlPoint){ (int) lround (x), (int) lround (y) };
}

static double
find_split (const GArray *points, guint first, FlPoint at)
{
  double least = G_MAXDOUBLE, best = 0;

  for (int i = 1; i < N_SPLITS; i++)
    {
      const double t = (double) i / N_SPLITS;
      const FlPoint on = blossom (points, first, t, t, t);
      const double away = hypot ((on.x - at.x) * FL_PIXEL_ASPECT, on.y - at.y);

      if (away < least)
        {
          least = away;
          best = t;
        }
    }
  return best;
}

static void
split (GArray *points, guint first, FlPoint at)
{
  const double t = find_split (points, first, at);
  const FlPoint between[] = {
    blossom (points, first, 0, 0, t), blossom (points, first, 0, t, t),
    blossom (points, first, t, t, t), blossom (points, first, t, t, 1),
    blossom (points, first, t, 1, 1),
  };

  g_array_remove_range (points, first + 1, 2);
  g_array_insert_vals (points, first + 1, between, G_N_ELEMENTS (between));
}

/* The new handle is opposite the last one, so that there is no kink. */
static void
extend (GArray *points, FlPoint to)
{
  const FlPoint end = *point_at (points, points->len - 1);
  const FlPoint handle = *point_at (points, MAX (points->len, 2) - 2);
  const FlPoint segment[] = {
    { 2 * end.x - handle.x, 2 * end.y - handle.y },
    { to.x + (end.x - to.x) / FL_CURVE_STRIDE, to.y + (end.y - to.y) / FL_CURVE_STRIDE },
    to,
  };

  g_array_append_vals (points, segment, G_N_ELEMENTS (segment));
}

guint
fl_curve_insert_anchor (GArray *points, guint segment, FlPoint at)
{
  g_return_val_if_fail (segment < fl_curve_count_segments (points) + !fl_curve_is_closed (points),
                        0);

  if (segment < fl_curve_count_segments (points))
    split (points, segment * FL_CURVE_STRIDE, at);
  else
    extend (points, at);
  return (segment + 1) * FL_CURVE_STRIDE;
}

void
fl_curve_remove_point (GArray *points, guint index)
{
  const guint anchor = fl_curve_get_anchor (points, index);

  if (anchor != index)
    *point_at (points, index) = *point_at (points, anchor);
  else if (points->len <= FL_CURVE_STRIDE)
    g_array_set_size (points, 0);
  else if (index > 0)
    g_array_remove_range (points, MIN (index - 1, points->len - FL_CURVE_STRIDE), FL_CURVE_STRIDE);
  else
    {
      if (fl_curve_is_closed (points))
        *point_at (points, points->len - 1) = *point_at (points, 2);
      g_array_remove_range (points, 0, FL_CURVE_STRIDE);
    }
}
