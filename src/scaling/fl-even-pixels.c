#include "fl-even-pixels.h"

#include <math.h>
#include <string.h>

#define OPAQUE 0xFF000000
#define GAMMA 2.2

enum
{
  WHOLE = 256, /* the weight of a whole device pixel */
  MAX_LIGHT = 4095,
};

/* What a device pixel shows: one row or column of the image, and @weight of the next. */
typedef struct
{
  int index;
  guint weight;
} Sample;

static gboolean is_enabled;
static guint16 light_of_level[256];
static guint8 level_of_light[MAX_LIGHT + 1];

static void
queue_draw_all (gpointer widget, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    queue_draw_all (child, NULL);
}

void
fl_even_pixels_set_enabled (gboolean enabled)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  is_enabled = enabled;
  g_list_foreach (windows, queue_draw_all, NULL);
}

gboolean
fl_even_pixels_get_enabled (void)
{
  return is_enabled;
}

static void
ensure_gamma_tables (void)
{
  if (light_of_level[255] != 0)
    return;
  for (int i = 0; i < 256; i++)
    light_of_level[i] = (guint16) lround (MAX_LIGHT * pow (i / 255.0, GAMMA));
  for (int i = 0; i <= MAX_LIGHT; i++)
    level_of_light[i] = (guint8) lround (255 * pow ((double) i / MAX_LIGHT, 1 / GAMMA));
}

static guint
mix (guint a, guint b, guint weight)
{
  return (a * (WHOLE - weight) + b * weight) / WHOLE;
}

/* Opaque colours mix as light does, or shared pixels would be darker and show as bands. */
static guint32
blend (guint32 a, guint32 b, guint weight)
{
  const gboolean is_opaque = (a & b) >= OPAQUE;
  guint32 result = 0;

  if (weight == 0 || a == b)
    return a;
  for (int shift = 0; shift < 32; shift += 8)
    {
      const guint from = a >> shift & 0xFF, to = b >> shift & 0xFF;
      const guint level =
          is_opaque ? level_of_light[mix (light_of_level[from], light_of_level[to], weight)]
                    : mix (from, to, weight);

      result |= level << shift;
    }
  return result;
}

/* For the device pixel that begins @offset from the edge of an image @size long. */
static Sample
get_sample (double offset, double zoom, int size)
{
  const int index = CLAMP ((int) floor (offset / zoom), 0, size - 1);
  const double beyond = index < size - 1 ? offset + 1 - (index + 1) * zoom : 0;

  return (Sample){ index, (guint) lround (WHOLE * CLAMP (beyond, 0, 1)) };
}

static guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image) +
                      (gsize) y * cairo_image_surface_get_stride (image));
}

static void
widen_row (cairo_surface_t *image, int y, const Sample *columns, int width, guint32 *to)
{
  const guint32 alpha = cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24 ? OPAQUE : 0;
  const guint32 *from = get_row (image, y);

  for (int x = 0; x < width; x++)
    {
      const guint32 *pixel = from + columns[x].index;

      to[x] = columns[x].weight == 0
                  ? pixel[0] | alpha
                  : blend (pixel[0] | alpha, pixel[1] | alpha, columns[x].weight);
    }
}

/* Enlarged rows are mostly runs, so a pair of colours is blended once for each run. */
static void
blend_row (guint32 *row, const guint32 *below, int width, guint weight)
{
  guint32 a = 0, b = 0, blended = 0;

  for (int x = 0; x < width; x++)
    {
      if (row[x] != a || below[x] != b)
        {
          a = row[x];
          b = below[x];
          blended = blend (a, b, weight);
        }
      row[x] = blended;
    }
}

/* Fills @part, whose corner is (@left, @top) device pixels from that of @image. */
static void
enlarge (cairo_surface_t *image,
         cairo_surface_t *part,
         double left,
         double top,
         double zoom_x,
         double zoom_y)
{
  const int width = cairo_image_surface_get_width (part);
  const gsize row_size = width * sizeof (guint32);
  g_autofree Sample *columns = g_new0 (Sample, width);
  g_autofree guint32 *wide = g_malloc0 (row_size);
  int widened = -1;

  ensure_gamma_tables ();
  cairo_surface_flush (image);
  for (int x = 0; x < width; x++)
    columns[x] = get_sample (left + x, zoom_x, cairo_image_surface_get_width (image));
  for (int y = 0; y < cairo_image_surface_get_height (part); y++)
    {
      const Sample row = get_sample (top + y, zoom_y, cairo_image_surface_get_height (image));
      guint32 *to = get_row (part, y);

      if (widened != row.index)
        widen_row (image, row.index, columns, width, wide);
      widened = row.index;
      memcpy (to, wide, row_size);
      if (row.weight == 0)
        continue;
      widen_row (image, ++widened, columns, width, wide);
      blend_row (to, wide, width, row.weight);
    }
  cairo_surface_mark_dirty (part);
}

static void
set_enlarged_source (
    cairo_t *cr, cairo_surface_t *image, double x, double y, double zoom_x, double zoom_y)
{
  double left, top, right, bottom;
  cairo_surface_t *part;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = floor (left);
  top = floor (top);
  part = cairo_image_surface_create (cairo_image_surface_get_format (image),
                                     (int) ceil (right - left), (int) ceil (bottom - top));
  if (cairo_image_surface_get_data (part) != NULL && right > left)
    enlarge (image, part, left - x, top - y, zoom_x, zoom_y);
  cairo_set_source_surface (cr, part, left, top);
  cairo_surface_destroy (part);
}

void
fl_even_pixels_paint (cairo_t *cr,
                      cairo_surface_t *image,
                      double x,
                      double y,
                      double zoom_x,
                      double zoom_y,
                      double alpha)
{
  g_return_if_fail (cr != NULL && image != NULL);

  const gboolean is_whole = zoom_x == floor (zoom_x) && zoom_y == floor (zoom_y);
  const gboolean is_reduced = MIN (zoom_x, zoom_y) < 1;

  cairo_save (cr);
  cairo_rectangle (cr, round (x), round (y),
                   round (x + zoom_x * cairo_image_surface_get_width (image)) - round (x),
                   round (y + zoom_y * cairo_image_surface_get_height (image)) - round (y));
  cairo_clip (cr);
  if (is_whole || is_reduced)
    {
      cairo_translate (cr, x, y);
      cairo_scale (cr, zoom_x, zoom_y);
      cairo_set_source_surface (cr, image, 0, 0);
    }
  else
    set_enlarged_source (cr, image, x, y, zoom_x, zoom_y);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            is_reduced ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}
