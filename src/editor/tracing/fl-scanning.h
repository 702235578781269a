#pragma once

#include "fl-job.h"
#include "fl-photo.h"

#include <cairo.h>

/* Takes @image, which holds the scan for fl_scan_from_image(). */
typedef void (*FlScannedFunc) (gpointer owner, cairo_surface_t *image);

/* fl_photo_scan() as a job. */
void fl_scan_start (FlJob **slot,
                    gpointer owner,
                    FlPhoto *photo,
                    const FlQuad *quad,
                    FlPoint size,
                    FlScannedFunc done);
const FlScan *fl_scan_from_image (cairo_surface_t *image);
