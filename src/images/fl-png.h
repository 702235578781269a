#pragma once

#include "fl-image.h"

/* Pixel index = value, and FL_CLEAR is transparent. Each pixel becomes a block of @scale. */
GBytes *fl_png_encode (const guint8 *pixels, int width, int height, FlPoint scale);
/* Backs up a file at @path that this function did not write, and adds that to @notes (nullable). */
gboolean fl_png_save (const char *path,
                      const guint8 *pixels,
                      int width,
                      int height,
                      GPtrArray *notes,
                      GError **error);
