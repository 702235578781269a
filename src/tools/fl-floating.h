#pragma once

#include "fl-easel-private.h"

/* Selected pixels that are not yet part of their object for good. */
struct _FlFloating
{
  const FlDrawing *base; /* without them */
  int object;
  FlSurface *pixels;       /* over the same area as the selection */
  const FlDrawing *result; /* with them; they float for as long as this is the easel's drawing */
};

void fl_floating_free (FlFloating *self);

/* Takes @selection, which may be NULL or empty, and lets floating pixels settle. */
void fl_easel_take_selection (FlEasel *self, FlMask *selection);
/* The visible object that shows on most of the selection; in a tie, the lowest; if none, the
 * background. */
int fl_easel_find_most_seen (FlEasel *self, FlLayer layer);
/* The selected pixels, whose object becomes the selected one. NULL, having said why, if none. */
FlSurface *fl_easel_dup_selected (FlEasel *self);
/* Makes @pixels float over @base, in the selected object. */
void fl_easel_float (FlEasel *self, const FlDrawing *base, const FlSurface *pixels);
/* Makes the selected pixels float, unless they do. Returns FALSE, having said why, if it cannot. */
gboolean fl_easel_lift (FlEasel *self);
/* Moves the selection's corner to @corner, and returns the drawing with the floating pixels there.
 */
FlDrawing *fl_easel_place_floating (FlEasel *self, FlPoint corner);
