#include "fl-viewport.h"

#include "fl-even-pixels.h"

#include <math.h>

#define LABEL_FONT "Sans Bold 8"
#define MAX_LABEL_STEPS 3
#define LABEL_PADDING 3
/* An edge can fall on the middle of a screen pixel. Cairo would then show the pixel before it,
 * while the pointer aims at the one after. In the drawing's pixels. */
#define TIE_BREAK (1.0 / 512)

double
fl_viewport_map_x (const FlViewport *self, double x)
{
  g_return_val_if_fail (self != NULL, 0);
  return ceil (self->x + FL_PIXEL_ASPECT * self->zoom * x - 0.5);
}

double
fl_viewport_map_y (const FlViewport *self, double y)
{
  g_return_val_if_fail (self != NULL, 0);
  return ceil (self->y + self->zoom * y - 0.5);
}

FlPoint
fl_viewport_get_middle (const FlViewport *self)
{
  return (FlPoint){ floor ((self->width / 2.0 - self->x) / (FL_PIXEL_ASPECT * self->zoom)),
                    floor ((self->height / 2.0 - self->y) / self->zoom) };
}

FlRect
fl_viewport_map_rect (const FlViewport *self, FlRect rect)
{
  const int left = fl_viewport_map_x (self, rect.x), top = fl_viewport_map_y (self, rect.y);

  return (FlRect){ left, top, fl_viewport_map_x (self, rect.x + rect.width) - left,
                   fl_viewport_map_y (self, rect.y + rect.height) - top };
}

static void
add_grown_rect (const FlViewport *self, FlRect rect, double margin)
{
  const double left = fl_viewport_map_x (self, rect.x) - margin;
  const double top = fl_viewport_map_y (self, rect.y) - margin;

  cairo_rectangle (self->cr, left, top,
                   fl_viewport_map_x (self, rect.x + rect.width) + margin - left,
                   fl_viewport_map_y (self, rect.y + rect.height) + margin - top);
}

void
fl_viewport_add_rect (const FlViewport *self, FlRect rect)
{
  add_grown_rect (self, rect, 0);
}

void
fl_viewport_fill (const FlViewport *self, FlRect rect, guint32 colour, double alpha)
{
  g_return_if_fail (self != NULL);

  fl_viewport_add_rect (self, rect);
  fl_cairo_set_colour (self->cr, colour, alpha);
  cairo_fill (self->cr);
}

void
fl_viewport_frame (const FlViewport *self, FlRect rect, guint32 colour)
{
  g_return_if_fail (self != NULL);

  cairo_set_line_width (self->cr, 1);
  add_grown_rect (self, rect, 1.5);
  fl_cairo_set_colour (self->cr, 0x000000, 0.6);
  cairo_stroke (self->cr);
  add_grown_rect (self, rect, 0.5);
  fl_cairo_set_colour (self->cr, colour, 1);
  cairo_stroke (self->cr);
}

static PangoLayout *
lay_out_label (const FlViewport *self, FlPoint at, const char *text, graphene_rect_t *bounds)
{
  PangoLayout *layout = pango_cairo_create_layout (self->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (LABEL_FONT);
  int width, height;
  double x, y;

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  width += 2 * LABEL_PADDING;
  x = fl_viewport_map_x (self, at.x);
  y = fl_viewport_map_y (self, at.y) - height;
  if (x < self->width && y >= -height)
    {
      x = MIN (x, self->width - width);
      y = MAX (y, 0);
    }
  *bounds = GRAPHENE_RECT_INIT (x, y, width, height);
  return layout;
}

static gboolean
meets_any (const graphene_rect_t *bounds, const GArray *others)
{
  for (guint i = 0; i < others->len; i++)
    if (graphene_rect_intersection (bounds, &g_array_index (others, graphene_rect_t, i), NULL))
      return TRUE;
  return FALSE;
}

void
fl_viewport_label (
    const FlViewport *self, FlPoint at, const char *text, guint32 colour, GArray *taken)
{
  g_return_if_fail (self != NULL);

  graphene_rect_t bounds;
  g_autoptr (PangoLayout) layout = lay_out_label (self, at, text, &bounds);

  if (taken != NULL)
    {
      for (int i = 0; i < MAX_LABEL_STEPS && meets_any (&bounds, taken); i++)
        bounds.origin.y += bounds.size.height;
      g_array_append_val (taken, bounds);
    }
  cairo_rectangle (self->cr, bounds.origin.x, bounds.origin.y, bounds.size.width,
                   bounds.size.height);
  fl_cairo_set_colour (self->cr, colour, 1);
  cairo_fill (self->cr);
  cairo_move_to (self->cr, bounds.origin.x + LABEL_PADDING, bounds.origin.y);
  fl_cairo_set_colour (self->cr, fl_colour_get_contrast (colour), 1);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
paint_even (const FlViewport *self, cairo_surface_t *image, FlPoint at, double alpha)
{
  const double zoom_y = self->zoom * self->density, zoom_x = FL_PIXEL_ASPECT * zoom_y;

  cairo_save (self->cr);
  cairo_scale (self->cr, 1.0 / self->density, 1.0 / self->density);
  fl_even_pixels_paint (self->cr, image, self->x * self->density + zoom_x * at.x,
                        self->y * self->density + zoom_y * at.y, zoom_x, zoom_y, alpha);
  cairo_restore (self->cr);
}

void
fl_viewport_paint (const FlViewport *self, cairo_surface_t *image, FlPoint at, double alpha)
{
  g_return_if_fail (self != NULL);

  if (self->density > 0 && fl_even_pixels_get_enabled ())
    {
      paint_even (self, image, at, alpha);
      return;
    }
  cairo_save (self->cr);
  /* Padded and clipped, an image has no transparent surround, and an opaque one is just copied. */
  fl_viewport_add_rect (self, (FlRect){ at.x, at.y, cairo_image_surface_get_width (image),
                                        cairo_image_surface_get_height (image) });
  cairo_clip (self->cr);
  cairo_translate (self->cr, self->x, self->y);
  cairo_scale (self->cr, FL_PIXEL_ASPECT * self->zoom, self->zoom);
  cairo_set_source_surface (self->cr, image, at.x - TIE_BREAK, at.y - TIE_BREAK);
  cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (self->cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (self->cr, alpha);
  cairo_restore (self->cr);
}

void
fl_cairo_set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0, alpha);
}

int
fl_colour_get_lightness (guint32 colour)
{
  return (30 * (colour >> 16 & 0xFF) + 59 * (colour >> 8 & 0xFF) + 11 * (colour & 0xFF)) / 100;
}

guint32
fl_colour_get_contrast (guint32 colour)
{
  return fl_colour_get_lightness (colour) > 125 ? 0x000000 : 0xFFFFFF;
}
