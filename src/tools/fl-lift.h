#pragma once

#include "fl-easel-private.h"

/* Takes the selected pixels out of their object, so that they float. */

/* The visible object that shows on most of the selection; in a tie, the lowest; if none, the
 * background. */
int fl_easel_find_most_seen (FlEasel *self, FlLayer layer);
/* The selected pixels, whose object becomes the selected one. NULL, having said why, if none. */
FlSurface *fl_easel_dup_selected (FlEasel *self);
/* Makes @pixels float over @base, in the selected object. */
void fl_easel_float (FlEasel *self, const FlDrawing *base, const FlSurface *pixels);
/* Makes the selected pixels float, unless they do. Returns FALSE, having said why, if it cannot. */
gboolean fl_easel_lift (FlEasel *self);
/* Moves the selection's corner to @corner, and returns the drawing with its pixels there. */
FlDrawing *fl_easel_place_floating (FlEasel *self, FlPoint corner);
