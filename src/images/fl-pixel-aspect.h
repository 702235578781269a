#pragma once

#include "fl-image.h"

/* Whether its columns come in equal pairs, as in a picture of pixels that are twice as wide. */
gboolean fl_image_has_wide_pixels (const FlImage *self);
/*
 * Art with square pixels, in pixels twice as wide as tall and with the same proportions. Equal
 * pairs of columns become one. Other art keeps all its detail by doubling its rows if it then fits
 * in @space, and else is halved in width.
 */
FlImage *fl_image_convert_square_pixels (const FlImage *self, FlPoint space);
