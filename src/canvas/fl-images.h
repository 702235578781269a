#pragma once

#include "fl-drawing.h"
#include "fl-viewport.h"

/* @colours are row by row; FL_CLEAR is transparent. */
cairo_surface_t *fl_image_new_colours (const guint8 *colours, int width, int height);
/* The priority or control layer of @pixels, over a pale ghost of the art if that is wanted. */
cairo_surface_t *fl_image_new_depth (const FlSurface *pixels, FlLayer layer, gboolean with_ghost);

/* For a GtkPicture or GtkImage. It has the right aspect, and stays crisp when it is enlarged. */
GdkPaintable *fl_thumbnail_new (const guint8 *colours, int width, int height);
/* A room's visual layer. Drawing it takes about as long as opening it, so keep the result. */
GdkPaintable *fl_thumbnail_new_for_drawing (const FlDrawing *drawing, const FlRules *rules);
