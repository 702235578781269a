#pragma once

#include "fl-drawing-editor.h"

/*
 * A click with the text tool opens a gesture, in which the text shows as it is typed. Finishing
 * the gesture makes it one undo step; text that is left empty is removed.
 */

/* The text that is being typed, or NULL if none is. */
const char *fl_drawing_editor_get_typed_text (FlDrawingEditor *self);
/* Shows @text in the editor's font. What goes beyond FL_MAX_TEXT_LENGTH is a caller's error. */
void fl_drawing_editor_type (FlDrawingEditor *self, const char *text);
/* Gives the text that is being typed another ink. Returns FALSE if none is being typed. */
gboolean fl_drawing_editor_set_typed_ink (FlDrawingEditor *self, FlLayer layer, guint8 value);
