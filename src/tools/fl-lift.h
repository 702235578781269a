#pragma once

#include "fl-drawing-editor-private.h"

/* Takes the selected pixels out of their object, so that they float. */

/* The object that shows on most of the selection: the lowest in a tie, else the background. */
int fl_drawing_editor_find_most_visible (FlDrawingEditor *self, FlLayer layer);
/* The selected pixels; selects their object. If there are none, emits "refused" and gives NULL. */
FlSurface *fl_drawing_editor_dup_selected (FlDrawingEditor *self);
/* Makes @pixels float over @base, in the selected object. */
void
fl_drawing_editor_float (FlDrawingEditor *self, const FlDrawing *base, const FlSurface *pixels);
/* Makes the selected pixels float. If it cannot, emits "refused" and returns FALSE. */
gboolean fl_drawing_editor_lift (FlDrawingEditor *self);
/* Moves the selection's corner to @corner, and returns the drawing with its pixels there. */
FlDrawing *fl_drawing_editor_place_floating (FlDrawingEditor *self, FlPoint corner);
