#include "fl-raster.h"

#include <math.h>

FlRect
fl_raster_get_tip (int width)
{
  const int columns = (width + FL_PIXEL_ASPECT - 1) / FL_PIXEL_ASPECT;

  return (FlRect){ -((columns - 1) / 2), -((width - 1) / 2), columns, width };
}

FlRect
fl_raster_get_line_bounds (const FlPoint *points, guint n_points, int width)
{
  const FlRect tip = fl_raster_get_tip (width);
  FlPoint low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };

  g_return_val_if_fail (n_points > 0, (FlRect){ 0 });

  for (guint i = 0; i < n_points; i++)
    {
      low = (FlPoint){ MIN (low.x, points[i].x), MIN (low.y, points[i].y) };
      high = (FlPoint){ MAX (high.x, points[i].x), MAX (high.y, points[i].y) };
    }
  return (FlRect){ low.x + tip.x, low.y + tip.y, high.x - low.x + tip.width,
                   high.y - low.y + tip.height };
}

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
fl_raster_wide_rectangle (FlSurface *surface, FlRect box, int width, FlInk ink, FlInk fill)
{
  const int columns = MIN (fl_raster_get_tip (width).width, box.width);
  const int rows = MIN (width, box.height);

  fl_surface_fill (surface, box, fill);
  fl_surface_fill (surface, (FlRect){ box.x, box.y, box.width, rows }, ink);
  fl_surface_fill (surface, (FlRect){ box.x, box.y + box.height - rows, box.width, rows }, ink);
  fl_surface_fill (surface, (FlRect){ box.x, box.y, columns, box.height }, ink);
  fl_surface_fill (surface, (FlRect){ box.x + box.width - columns, box.y, columns, box.height },
                   ink);
}

void
fl_raster_rectangle (FlSurface *surface, FlRect box, FlInk ink, FlInk fill)
{
  fl_raster_wide_rectangle (surface, box, 1, ink, fill);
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
fl_raster_wide_ellipse (FlSurface *surface, FlRect box, int width, FlInk ink, FlInk fill)
{
  const int columns = fl_raster_get_tip (width).width;
  const FlRect hole = { 0, 0, box.width - 2 * columns, box.height - 2 * width };
  const FlRect clip = fl_rect_intersect (box, surface->area);
  const int left = box.x, right = box.x + box.width - 1;

  for (int y = clip.y; y < clip.y + clip.height; y++)
    {
      int row = y - box.y, inset = get_ellipse_inset (box, row);
      int narrower = MAX (get_ellipse_inset (box, row - 1), get_ellipse_inset (box, row + 1));
      int outline_end = MAX (inset, narrower - 1);

      if (width > 1 && (fl_rect_is_empty (hole) || row < width || row >= width + hole.height))
        outline_end = (box.width - 1) / 2;
      else if (width > 1)
        outline_end = MAX (outline_end, columns + get_ellipse_inset (hole, row - width) - 1);
      draw_span (surface, y, left + inset, right - inset, fill);
      draw_span (surface, y, left + inset, left + outline_end, ink);
      draw_span (surface, y, right - outline_end, right - inset, ink);
    }
}

void
fl_raster_ellipse (FlSurface *surface, FlRect box, FlInk ink, FlInk fill)
{
  fl_raster_wide_ellipse (surface, box, 1, ink, fill);
}

static void
draw_wide_line (FlSurface *surface, FlLine line, FlRect tip, const int *insets, FlInk ink)
{
  do
    {
      const FlRect box = { line.at.x + tip.x, line.at.y + tip.y, tip.width, tip.height };
      const FlRect clip = fl_rect_intersect (box, surface->area);

      for (int y = clip.y; y < clip.y + clip.height; y++)
        draw_span (surface, y, box.x + insets[y - box.y], box.x + box.width - 1 - insets[y - box.y],
                   ink);
    }
  while (fl_line_next (&line));
}

void
fl_raster_wide_lines (
    FlSurface *surface, const FlPoint *points, guint n_points, int width, FlInk ink)
{
  const FlRect tip = fl_raster_get_tip (width);
  g_autofree int *insets = NULL;

  if (width == 1)
    {
      fl_raster_lines (surface, points, n_points, ink);
      return;
    }
  insets = g_new0 (int, width);
  for (int row = 0; row < width; row++)
    insets[row] = get_ellipse_inset (tip, row);
  for (guint i = 0; i < n_points; i++)
    draw_wide_line (surface, fl_line_start (points[i > 0 ? i - 1 : 0], points[i]), tip, insets,
                    ink);
}
