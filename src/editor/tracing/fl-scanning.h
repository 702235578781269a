#pragma once

#include "fl-photo.h"

#include <cairo.h>

/* fl_photo_scan() in the background. @callback is given a reference to @owner as its data. */
void fl_scan_async (
    gpointer owner, FlPhoto *photo, const FlQuad *quad, FlPoint size, GAsyncReadyCallback callback);
/* The scan as an image, which holds it for fl_scan_from_image(). */
cairo_surface_t *fl_scan_finish (GAsyncResult *result);
const FlScan *fl_scan_from_image (cairo_surface_t *image);
