#pragma once

#include "fl-drawing.h"
#include "fl-viewport.h"

/* @colours are row by row; FL_CLEAR is transparent. */
cairo_surface_t *fl_image_new_colours (const guint8 *colours, int width, int height);
/* The priority or control layer of @pixels, over a pale ghost of the art if that is wanted. */
cairo_surface_t *fl_image_new_depth (const FlSurface *pixels, FlLayer layer, gboolean with_ghost);
