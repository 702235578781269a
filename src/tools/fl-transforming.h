#pragma once

#include "fl-affine.h"
#include "fl-drawing-editor.h"

/*
 * Scales, rotates and skews the selected pixels, or with none the selected objects or the whole
 * cel. Until something else is edited, each transform is made from the original, so that a series
 * of them loses no more detail than one.
 */

/* Each is one undo step. Scaling and skewing keep the middle of the bottom edge in place. */
void fl_drawing_editor_scale (FlDrawingEditor *self, double x, double y);
void fl_drawing_editor_rotate (FlDrawingEditor *self, double degrees);
/* The top goes right by @slope of the height, as seen on screen. */
void fl_drawing_editor_skew (FlDrawingEditor *self, double slope);

/* Makes dragged objects shrink towards the first vanishing point, or the top of the room. */
void fl_drawing_editor_set_scales_with_distance (FlDrawingEditor *self, gboolean scales);

/* The box whose handles the move tool can drag; empty under another tool, or if there is none. */
FlRect fl_drawing_editor_get_transform_box (FlDrawingEditor *self);
/* Where the handle that rotates @box is. */
FlVector fl_drawing_editor_get_rotation_handle (FlDrawingEditor *self, FlRect box);
