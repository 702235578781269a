#pragma once

#include "fl-surface.h"

/*
 * Figures as pixels. Each outline holds a four-way fill, and a mirrored figure has mirrored
 * pixels. @fill goes inside the outline, and @ink on it.
 */
void fl_raster_lines (FlSurface *surface, const FlPoint *points, guint n_points, FlInk ink);
void fl_raster_polygon (
    FlSurface *surface, const FlPoint *points, guint n_points, FlInk ink, FlInk fill);
void fl_raster_rectangle (FlSurface *surface, FlRect box, FlInk ink, FlInk fill);
void fl_raster_ellipse (FlSurface *surface, FlRect box, FlInk ink, FlInk fill);
