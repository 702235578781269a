#pragma once

#include "fl-drawing-editor.h"

/* Mirror painting and perspective guides. */

/*
 * The box whose middle the mirror's axes go through. It is the drawing's until the axes are
 * dragged, and its corner is always the origin.
 */
FlRect fl_drawing_editor_get_mirror_box (FlDrawingEditor *self);

enum
{
  FL_MAX_IMAGES = 4,
};

/* Whether @mirror makes an image that is reflected in just these @axes. The original has none. */
static inline gboolean
fl_mirror_makes (FlMirror mirror, FlMirror axes)
{
  return (mirror & axes) == axes;
}

/* Fills @images with @point and its reflections within @box, and returns their number. */
guint fl_mirror_reflect (FlMirror mirror, FlRect box, FlPoint point, FlPoint images[FL_MAX_IMAGES]);

guint fl_drawing_editor_count_vanishing_points (FlDrawingEditor *self);
/* Gives the drawing @n of them, on the row of those that it has, as one undo step. */
void fl_drawing_editor_set_perspective (FlDrawingEditor *self, guint n);

/*
 * Moves @to on to a guide through @from if it is close to one. Guides are upright, level, or lead
 * to a vanishing point. With @start, the first corner of a figure, it also stops where a guide
 * would lead back to that.
 */
FlPoint fl_perspective_snap (const GArray *vanishing_points,
                             const FlPoint *start,
                             FlPoint from,
                             FlPoint to);
