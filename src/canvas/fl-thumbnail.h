#pragma once

#include "fl-drawing.h"

#include <gtk/gtk.h>

/* For a GtkPicture or GtkImage. It has the right aspect, and stays crisp when it is enlarged. */
GdkPaintable *fl_thumbnail_new (const guint8 *colours, int width, int height);
/* A room's visual layer. Drawing it takes about as long as opening it, so keep the result. */
GdkPaintable *fl_thumbnail_new_for_drawing (const FlDrawing *drawing, const FlRules *rules);

/* A room's @colours at exactly @size, which then costs a frame nothing to scale. For any thread. */
GdkTexture *fl_thumbnail_new_texture (const guint8 *colours, FlPoint size);
