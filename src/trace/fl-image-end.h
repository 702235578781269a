#pragma once

#include <glib.h>

/* Whether @file is a PNG or JPEG that lacks its end. Their loaders take those without an error. */
gboolean fl_image_is_cut_short (GBytes *file);
