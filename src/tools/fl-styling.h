#pragma once

#include "fl-drawing-editor.h"

/* Commands that restyle what is drawn. Each is one undo step, or emits "refused". */

/*
 * Sets an ink, as a swatch does. That also recolours text that is being typed, or the figure that
 * the points tool has chosen: the first ink is its outline's, and the second its fill's.
 */
void
fl_drawing_editor_choose_ink (FlDrawingEditor *self, FlInkSlot slot, FlLayer layer, guint8 value);
/* Gives the figure that the points tool has chosen, if any, the editor's line width. */
void fl_drawing_editor_apply_line_width (FlDrawingEditor *self);
/* Paints the first ink round the selection, or if there is none, round the object's colours. */
void fl_drawing_editor_outline (FlDrawingEditor *self);
/* Makes the selected pixels the custom brush, and takes that tool. It changes no pixels. */
void fl_drawing_editor_make_brush (FlDrawingEditor *self);
