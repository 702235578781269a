#pragma once

#include "fl-drawing-editor.h"

/* Selects a thing in a room's picture from scribbles over it and beside it. */
typedef struct _FlScribbleSelection FlScribbleSelection;

typedef enum
{
  FL_SCRIBBLE_BESIDE,
  FL_SCRIBBLE_OVER,
} FlScribbleSide;

/* Studies the picture as it is now. @drawing_editor must outlive the result. */
FlScribbleSelection *fl_scribble_selection_new (FlDrawingEditor *drawing_editor);
void fl_scribble_selection_free (FlScribbleSelection *self);

void fl_scribble_selection_add (FlScribbleSelection *self,
                                FlPoint from,
                                FlPoint to,
                                FlScribbleSide side);
/* Makes what the scribbles mark the drawing editor's selection. */
void fl_scribble_selection_apply (FlScribbleSelection *self);
/* An FlScribbleSide or FL_CLEAR for each of the room's pixels. */
const guint8 *fl_scribble_selection_get_seeds (const FlScribbleSelection *self);

/* Sets the pixels of @seeds, a room's, that a scribble from @from to @to covers. */
void
fl_scribble_draw_segment (guint8 seeds[FL_ROOM_PIXELS], FlPoint from, FlPoint to, guint8 label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScribbleSelection, fl_scribble_selection_free)
