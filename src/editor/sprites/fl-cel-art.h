#pragma once

#include "fl-sample.h"
#include "fl-view.h"
#include "fl-viewport.h"

/* Between the two EGA greys, so that every colour shows on it. */
#define FL_TILE_COLOUR 0x8A9199

/* Paints @cel with the left end of its foot-line at the pixel @foot. */
void fl_cel_paint (const FlCel *cel, const FlViewport *view, FlPoint foot);
/*
 * Aims a viewport so that @size pixels stand at the bottom middle of @box. They are as large as
 * they can be, up to @max_zoom, and of even size unless they must shrink.
 */
FlViewport fl_cel_fit (cairo_t *cr, FlRect box, FlPoint size, int max_zoom);
/* Paints @cel on a tile. @size is the largest that it stands for. */
void fl_cel_paint_tile (const FlCel *cel, cairo_t *cr, FlRect box, FlPoint size);
/* Such as "Loop 1: left (mirror of loop 0)". */
char *fl_loop_describe (const FlView *view, int loop);
