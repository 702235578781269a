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

/* A @width is in rows. A line spreads to both sides of its points, and a box's outline inwards. */
void fl_raster_wide_lines (
    FlSurface *surface, const FlPoint *points, guint n_points, int width, FlInk ink);
void fl_raster_wide_rectangle (FlSurface *surface, FlRect box, int width, FlInk ink, FlInk fill);
void fl_raster_wide_ellipse (FlSurface *surface, FlRect box, int width, FlInk ink, FlInk fill);
/* The box, round the origin, of a pen that is @width rows high and looks as wide. */
FlRect fl_raster_get_tip (int width);
FlRect fl_raster_get_line_bounds (const FlPoint *points, guint n_points, int width);
