#include "fl-smooth-text.h"

#include <math.h>
#include <string.h>

#define OPAQUE 0xFF000000

enum
{
  EVEN_ENOUGH_ZOOM = 3, /* from here on, a pixel more or less in a stroke is hardly seen */
};

struct _FlSmoothText
{
  cairo_surface_t *enlarged; /* NULL at first */
  guint8 text[FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT];
  double zoom;
};

FlSmoothText *
fl_smooth_text_new (void)
{
  return g_new0 (FlSmoothText, 1);
}

void
fl_smooth_text_free (FlSmoothText *self)
{
  cairo_surface_destroy (self->enlarged);
  g_free (self);
}

gboolean
fl_smooth_text_is_useful (double zoom)
{
  return zoom > 1 && zoom < EVEN_ENOUGH_ZOOM && zoom != floor (zoom);
}

static cairo_surface_t *
render (const guint8 *text)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT; i++)
    pixels[i] = text[i] == FL_CLEAR ? 0 : OPAQUE | fl_palette[text[i]];
  cairo_surface_mark_dirty (image);
  return image;
}

/* Takes @image. */
static cairo_surface_t *
scale (cairo_surface_t *image, double factor, cairo_filter_t filter)
{
  cairo_surface_t *scaled = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (cairo_image_surface_get_width (image) * factor),
      (int) ceil (cairo_image_surface_get_height (image) * factor));
  cairo_t *cr = cairo_create (scaled);

  cairo_scale (cr, factor, factor);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return scaled;
}

cairo_surface_t *
fl_smooth_text_enlarge (FlSmoothText *self, const guint8 *text, double zoom)
{
  const double whole = ceil (zoom);

  if (zoom == self->zoom && memcmp (text, self->text, sizeof self->text) == 0)
    return self->enlarged;

  self->zoom = zoom;
  memcpy (self->text, text, sizeof self->text);
  cairo_surface_destroy (self->enlarged);
  /* Going past the size in whole pixels, and then back, blends only those on a stroke's edge. */
  self->enlarged = scale (scale (render (text), whole, CAIRO_FILTER_NEAREST), zoom / whole,
                          CAIRO_FILTER_BILINEAR);
  return self->enlarged;
}
