#pragma once

#include "fl-drawing-editor.h"

/* Runs gestures: chooses the tool for a press, and feeds it samples until it is done. */

/* @n_presses is 2 for the second press of a double click. */
void fl_drawing_editor_press (FlDrawingEditor *self,
                              const FlSample *sample,
                              FlButton button,
                              int n_presses);
/* Every sample since the last call, oldest first, whether or not a button is down. */
void fl_drawing_editor_move (FlDrawingEditor *self, const FlSample *samples, guint n_samples);
void fl_drawing_editor_release (FlDrawingEditor *self, const FlSample *sample);

/* Whether such a press would use the picker, whichever tool is in hand. */
gboolean
fl_drawing_editor_would_pick (FlDrawingEditor *self, const FlSample *sample, FlButton button);
/* The pixels that the brush covers at @pointer; NULL if the tool has no brush. */
FlMask *fl_drawing_editor_dup_tip (FlDrawingEditor *self, const FlSample *pointer);
/* Where the stabiliser holds the brush; NULL unless it is smoothing a stroke. */
const FlSample *fl_drawing_editor_get_stabilised (FlDrawingEditor *self);
