#pragma once

#include "fl-sound-editor.h"

#include <gtk/gtk.h>

/*
 * A sound's notes, with time across and pitch upwards, under a ruler that shows the loop. It
 * belongs in a GtkScrolledWindow.
 *
 * Signals:
 *   touched (pitch)    a note of the selected voice was put or dragged there, and should be heard
 */
#define FL_TYPE_NOTE_GRID (fl_note_grid_get_type ())
G_DECLARE_FINAL_TYPE (FlNoteGrid, fl_note_grid, FL, NOTE_GRID, GtkWidget)

void fl_note_grid_setup (FlNoteGrid *self, FlSoundEditor *editor);
/* Marks the step that is playing, and keeps it in sight. Less than 0 is none. */
void fl_note_grid_set_playhead (FlNoteGrid *self, double step);
/* Widens the steps by @factor. */
void fl_note_grid_zoom (FlNoteGrid *self, double factor);
