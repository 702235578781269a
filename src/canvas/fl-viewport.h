#pragma once

#include "fl-planes.h"

#include <gtk/gtk.h>

/* A pane as it is being drawn. The cairo context is in the pane's own pixels. */
typedef struct
{
  cairo_t *cr;
  FlLayer layer;
  double x, y; /* of the drawing's top left corner */
  double zoom; /* the height of a drawing's pixel, which is twice as wide */
  int width, height;
  int density; /* device pixels to one of the pane's; 0 where no camera has set it */
} FlViewport;

/* Where the pixel that begins at column @x, or row @y, begins in the pane: a whole number. */
double fl_viewport_map_x (const FlViewport *self, double x);
double fl_viewport_map_y (const FlViewport *self, double y);
FlRect fl_viewport_map_rect (const FlViewport *self, FlRect rect);
/* The pixel of the drawing that is in the middle of the pane. */
FlPoint fl_viewport_get_middle (const FlViewport *self);

/* Adds the outline of these pixels to the path, for filling. */
void fl_viewport_add_rect (const FlViewport *self, FlRect rect);
/* Colours are 0xRRGGBB. */
void fl_viewport_fill (const FlViewport *self, FlRect rect, guint32 colour, double alpha);
/* A line just outside @rect, edged in black so that it shows on any art. */
void fl_viewport_frame (const FlViewport *self, FlRect rect, guint32 colour);
/*
 * Plain text on a chip of @colour, with its bottom left corner at that pixel's top left. It steps
 * down to clear those in @taken, a nullable array of graphene_rect_t, and then joins them.
 */
void fl_viewport_label (
    const FlViewport *self, FlPoint at, const char *text, guint32 colour, GArray *taken);
/* Paints @image crisply, one of its pixels to one of the drawing's. */
void fl_viewport_paint (const FlViewport *self, cairo_surface_t *image, FlPoint at, double alpha);

void fl_cairo_set_colour (cairo_t *cr, guint32 colour, double alpha);
/* Black or white, whichever reads better on @colour. */
guint32 fl_colour_get_contrast (guint32 colour);
/* From 0 to 255. */
int fl_colour_get_lightness (guint32 colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
