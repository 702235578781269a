#include "fl-raster.h"

#include <math.h>

static void
draw_line (FlSurface *surface, FlPoint from, FlPoint to, FlInk ink)
{
  FlLine line = fl_line_start (from, to);

  if (fl_rect_is_empty (fl_rect_intersect (fl_rect_from_corners (from, to), surface->area)))
    return;
  do
    if (fl_rect_contains (surface->area, line.at))
      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        if (ink.layer[layer] != FL_CLEAR)
          *fl_surface_at (surface, layer, line.at) = ink.layer[layer];
  while (fl_line_next (&line));
}

/* Fills the columns from @left to @right, both included. */
static void
draw_span (FlSurface *surface, int y, int left, int right, FlInk ink)
{
  fl_surface_fill (surface, (FlRect){ left, y, right - left + 1, 1 }, ink);
}

void
fl_raster_lines (FlSurface *surface, const FlPoint *points, guint n_points, FlInk ink)
{
  for (guint i = 0; i < n_points; i++)
    draw_line (surface, points[i > 0 ? i - 1 : 0], points[i], ink);
}

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

/* Fills the pixels whose centres are inside, by the even-odd rule. */
static void
fill_polygon (FlSurface *surface, const FlPoint *points, guint n_points, FlInk fill)
{
  g_autofree double *crossings = g_new (double, n_points);
  FlRect rows = { 0 };

  for (guint i = 0; i < n_points; i++)
    rows = fl_rect_union (rows, fl_rect_from_corners (points[i], points[i]));
  rows = fl_rect_intersect (rows, surface->area);

  for (int y = rows.y; y < rows.y + rows.height; y++)
    {
      guint n = 0;

      for (guint i = 0; i < n_points; i++)
        {
          FlPoint a = points[i > 0 ? i - 1 : n_points - 1], b = points[i];

          if ((a.y <= y) != (b.y <= y))
            crossings[n++] = a.x + (double) ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
        }
      qsort (crossings, n, sizeof *crossings, compare_crossings);
      for (guint i = 0; i + 1 < n; i += 2)
        draw_span (surface, y, (int) ceil (crossings[i]), (int) floor (crossings[i + 1]), fill);
    }
}

void
fl_raster_polygon (FlSurface *surface, const FlPoint *points, guint n_points, FlInk ink, FlInk fill)
{
  if (!fl_ink_is_empty (fill))
    fill_polygon (surface, points, n_points, fill);
  fl_raster_lines (surface, points, n_points, ink);
  if (n_points > 2)
    draw_line (surface, points[n_points - 1], points[0], ink);
}

void
fl_raster_rectangle (FlSurface *surface, FlRect box, FlInk ink, FlInk fill)
{
  fl_surface_fill (surface, box, fill);
  fl_surface_fill (surface, (FlRect){ box.x, box.y, box.width, 1 }, ink);
  fl_surface_fill (surface, (FlRect){ box.x, box.y + box.height - 1, box.width, 1 }, ink);
  fl_surface_fill (surface, (FlRect){ box.x, box.y, 1, box.height }, ink);
  fl_surface_fill (surface, (FlRect){ box.x + box.width - 1, box.y, 1, box.height }, ink);
}

/* How many columns on each side of @row are outside the ellipse. It always touches its box. */
static int
get_ellipse_inset (FlRect box, int row)
{
  const int off_centre = ABS (2 * row + 1 - box.height), most = (box.width - 1) / 2;
  double reach;

  if (row < 0 || row >= box.height)
    return most + 1;
  if (off_centre <= 1)
    return 0;
  reach = box.width * sqrt (box.height * box.height - off_centre * off_centre) / box.height;
  return MIN ((int) ceil ((box.width - 1 - reach) / 2), most);
}

void
fl_raster_ellipse (FlSurface *surface, FlRect box, FlInk ink, FlInk fill)
{
  const FlRect clip = fl_rect_intersect (box, surface->area);
  const int left = box.x, right = box.x + box.width - 1;

  for (int y = clip.y; y < clip.y + clip.height; y++)
    {
      int row = y - box.y, inset = get_ellipse_inset (box, row);
      int narrower = MAX (get_ellipse_inset (box, row - 1), get_ellipse_inset (box, row + 1));
      int outline_end = MAX (inset, narrower - 1);

      draw_span (surface, y, left + inset, right - inset, fill);
      draw_span (surface, y, left + inset, left + outline_end, ink);
      draw_span (surface, y, right - outline_end, right - inset, ink);
    }
}
