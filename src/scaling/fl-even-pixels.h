#pragma once

#include <gtk/gtk.h>

/*
 * At a zoom such as 1.3, hard pixels are one or two device pixels tall by turns, and dithers look
 * like plaid. Even pixels all have the same area: a device pixel on an edge is shared.
 */

/* Whether the program draws them. It is off at first, and a change redraws every window. */
void fl_even_pixels_set_enabled (gboolean enabled);
gboolean fl_even_pixels_get_enabled (void);

/*
 * Paints @image, which is RGB24 or ARGB32, with its corner at (@x, @y). The units of @cr must be
 * device pixels, and the zooms are device pixels to one of the image's.
 */
void fl_even_pixels_paint (cairo_t *cr,
                           cairo_surface_t *image,
                           double x,
                           double y,
                           double zoom_x,
                           double zoom_y,
                           double alpha);
