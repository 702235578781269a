#pragma once

#include "fl-note-layout.h"

#include <gtk/gtk.h>

/* What one frame of the note grid shows. */
typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  const FlNoteLayout *layout;
  const FlSound *sound;
  GArray *const *voices; /* the sound's notes */
  FlPassage selection;
  int cursor_pitch;                    /* or -1 to leave the cursor out */
  const FlSoundNote *lifted, *dragged; /* nullable; a note's old and new place during a drag */
  double playhead;                     /* a step, or less than 0 */
} FlNotePainter;

void fl_note_painter_draw (const FlNotePainter *self);
