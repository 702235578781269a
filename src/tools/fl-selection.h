#pragma once

#include "fl-drawing-editor.h"

/*
 * A drawing editor's selection keeps paint in, and says which pixels are copied or moved: those of
 * the selected object on all three layers, or if it has none there, of the object that shows most.
 * Pixels that were moved or pasted float, so what lies under them comes back if they move on.
 *
 * Each edit is one undo step. Functions that return FALSE found nothing selected to work on.
 */

/* Returns NULL if nothing is selected. Pixels that were dragged over the edge stay selected. */
const FlMask *fl_drawing_editor_get_selection (FlDrawingEditor *self);
void fl_drawing_editor_select_all (FlDrawingEditor *self);
gboolean fl_drawing_editor_select_none (FlDrawingEditor *self);
void fl_drawing_editor_invert_selection (FlDrawingEditor *self);
/* Adds the pixels that share an edge with it, which are the outline of a filled area. */
gboolean fl_drawing_editor_grow_selection (FlDrawingEditor *self);

/* Returns NULL, having emitted "refused", if the selection holds no pixels. */
FlSurface *fl_drawing_editor_copy_pixels (FlDrawingEditor *self);
/* Puts @pixels into the selected object, where they were if that is in the drawing. */
void fl_drawing_editor_paste_pixels (FlDrawingEditor *self, const FlSurface *pixels);
gboolean fl_drawing_editor_delete_pixels (FlDrawingEditor *self);
gboolean
fl_drawing_editor_flip_pixels (FlDrawingEditor *self, gboolean horizontally, gboolean vertically);
/*
 * Takes the selected pixels out of the object that shows most of them, as a new object with depth
 * from its base. The hole is filled from its sides, so the new object can be moved away.
 */
gboolean fl_drawing_editor_make_object (FlDrawingEditor *self);

/* Deletes the chosen point or shape under the points tool, and else the selected pixels. */
gboolean fl_drawing_editor_delete (FlDrawingEditor *self);
/* Moves what Delete would remove; under the move tool with no selection, the selected object. */
gboolean fl_drawing_editor_nudge (FlDrawingEditor *self, FlPoint offset);
