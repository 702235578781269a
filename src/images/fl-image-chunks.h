#pragma once

#include <glib.h>

/* What gdk-pixbuf does not say about an image file, and only its layout can. */

/* Whether @file is a PNG, JPEG, BMP or WebP that lacks its end. Loaders make the rest up. */
gboolean fl_image_is_cut_short (GBytes *file);
/* The EXIF orientation of a PNG or WebP, from 1 to 8, or 0 if it has none. */
int fl_image_find_orientation (GBytes *file);
