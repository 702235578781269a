#include "fl-curve.h"

enum
{
  MAX_STEPS = 512, /* of one segment; a longer one has straight pieces between them */
};

static FlPoint
get_wrapped (const GArray *points, guint index)
{
  return g_array_index (points, FlPoint, index % points->len);
}

/* Halves round away from zero, so that a mirrored curve has mirrored pixels. */
static int
divide_rounding (gint64 dividend, gint64 divisor)
{
  return (int) ((2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor));
}

/* Catmull-Rom: the tangent at an anchor is parallel to the line between its two neighbours. */
static FlPoint
get_tangent (const GArray *anchors, guint index, gboolean is_closed)
{
  const guint n = anchors->len;
  const gboolean is_first = !is_closed && index == 0, is_last = !is_closed && index == n - 1;
  const FlPoint from = get_wrapped (anchors, is_first ? index : index + n - 1);
  const FlPoint to = get_wrapped (anchors, is_last ? index : index + 1);
  const int share = is_first || is_last ? FL_CURVE_STRIDE : 2 * FL_CURVE_STRIDE;

  return (FlPoint){ divide_rounding (to.x - from.x, share),
                    divide_rounding (to.y - from.y, share) };
}

GArray *
fl_curve_new_through (const GArray *anchors, gboolean is_closed)
{
  g_return_val_if_fail (anchors != NULL && anchors->len > 0, NULL);

  GArray *points = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  for (guint i = 0; i < anchors->len - !is_closed; i++)
    {
      const FlPoint from = get_wrapped (anchors, i), to = get_wrapped (anchors, i + 1);
      const FlPoint out = get_tangent (anchors, i, is_closed);
      const FlPoint in = get_tangent (anchors, i + 1, is_closed);
      const FlPoint segment[] = { from,
                                  { from.x + out.x, from.y + out.y },
                                  { to.x - in.x, to.y - in.y } };

      g_array_append_vals (points, segment, G_N_ELEMENTS (segment));
    }
  if (!is_closed)
    g_array_append_val (points, g_array_index (anchors, FlPoint, anchors->len - 1));
  return points;
}

static int
count_pixels (FlPoint from, FlPoint to)
{
  return MAX (ABS (to.x - from.x), ABS (to.y - from.y));
}

/* Drops the corner of an L, as a pixel artist would. */
static void
append_pixel (GArray *line, FlPoint next)
{
  if (line->len >= 2 && count_pixels (get_wrapped (line, line->len - 2), next) == 1)
    {
      const FlPoint previous = get_wrapped (line, line->len - 2);

      if (previous.x != next.x && previous.y != next.y &&
          count_pixels (get_wrapped (line, line->len - 1), previous) == 1)
        g_array_set_size (line, line->len - 1);
    }
  if (line->len == 0 || !fl_point_equal (get_wrapped (line, line->len - 1), next))
    g_array_append_val (line, next);
}

static void
append_segment (GArray *line, const GArray *points, guint segment)
{
  const guint first = segment * FL_CURVE_STRIDE;
  const FlPoint a = get_wrapped (points, first), b = get_wrapped (points, first + 1);
  const FlPoint c = get_wrapped (points, first + 2), d = get_wrapped (points, first + 3);
  const int longest = MAX (MAX (count_pixels (a, b), count_pixels (b, c)), count_pixels (c, d));
  const gint64 n = CLAMP (FL_CURVE_STRIDE * longest, 1, MAX_STEPS);

  for (gint64 t = 0; t <= n; t++)
    {
      const gint64 s = n - t, to_b = 3 * s * s * t, to_c = 3 * s * t * t, to_d = t * t * t;
      const gint64 x = to_b * (b.x - a.x) + to_c * (c.x - a.x) + to_d * (d.x - a.x);
      const gint64 y = to_b * (b.y - a.y) + to_c * (c.y - a.y) + to_d * (d.y - a.y);

      append_pixel (line, (FlPoint){ a.x + divide_rounding (x, n * n * n),
                                     a.y + divide_rounding (y, n * n * n) });
    }
}

GArray *
fl_curve_flatten (const GArray *points)
{
  g_return_val_if_fail (points != NULL && points->len > 0, NULL);

  GArray *line = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  append_pixel (line, get_wrapped (points, 0));
  for (guint segment = 0; segment < fl_curve_count_segments (points); segment++)
    append_segment (line, points, segment);
  return line;
}

GArray *
fl_curve_flatten_segment (const GArray *points, guint segment)
{
  g_return_val_if_fail (points != NULL && segment < fl_curve_count_segments (points), NULL);

  GArray *line = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  append_segment (line, points, segment);
  return line;
}
