#pragma once

#include "fl-drawing.h"

/* Selected pixels that are not yet part of their object for good. */
typedef struct
{
  const FlDrawing *base; /* without them */
  int object;
  FlSurface *pixels; /* over the same area as the selection */
  const FlDrawing
      *result; /* with them; they float for as long as this is the drawing editor's drawing */
} FlFloatingSelection;

FlFloatingSelection *fl_floating_selection_new (const FlDrawing *base,
                                                int object,
                                                const FlSurface *pixels,
                                                const FlDrawing *result);
void fl_floating_selection_free (FlFloatingSelection *self);
/* Moves the pixels' top left corner to @corner, and returns the new result. */
FlDrawing *fl_floating_selection_place (FlFloatingSelection *self, FlPoint corner);
