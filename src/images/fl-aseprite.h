#pragma once

#include "fl-layered-image.h"

gboolean fl_aseprite_recognise (GBytes *file);
/* Fills the empty @image. Use fl_layered_image_read() instead. */
gboolean
fl_aseprite_read (GBytes *file, FlReadExtent extent, FlLayeredImage *image, GError **error);
