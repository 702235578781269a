#pragma once

#include "fl-easel.h"

/*
 * An easel's selection keeps paint in, and says which pixels are copied or moved: those of the
 * selected object on all three layers, or if it has none there, of the object that shows most.
 * Pixels that were moved or pasted float, so what lies under them comes back if they move on.
 *
 * Each edit is one undo step. Functions that return FALSE found nothing selected to work on.
 */

/* Returns NULL if nothing is selected. Pixels that were dragged over the edge stay selected. */
const FlMask *fl_easel_get_selection (FlEasel *self);
void fl_easel_select_all (FlEasel *self);
gboolean fl_easel_select_none (FlEasel *self);
void fl_easel_invert_selection (FlEasel *self);
/* Adds the pixels that share an edge with it, which are the outline of a filled area. */
gboolean fl_easel_grow_selection (FlEasel *self);

/* Returns NULL, having said why, if the selection holds no pixels. */
FlSurface *fl_easel_copy_pixels (FlEasel *self);
/* Puts @pixels into the selected object, where they were if that is in the drawing. */
void fl_easel_paste_pixels (FlEasel *self, const FlSurface *pixels);
gboolean fl_easel_delete_pixels (FlEasel *self);
gboolean fl_easel_flip_pixels (FlEasel *self, gboolean horizontally, gboolean vertically);
/*
 * Takes the selected pixels out of the object that shows most of them, as a new object with depth
 * from its base. The hole is filled from its sides, so the new object can be moved away.
 */
gboolean fl_easel_make_object (FlEasel *self);

/* These two work on the chosen point or shape under the points tool, else on the selection. */
gboolean fl_easel_delete (FlEasel *self);
/* Under the move tool, with no selection, this moves the selected object. */
gboolean fl_easel_nudge (FlEasel *self, FlPoint offset);
