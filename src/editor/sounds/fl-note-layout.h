#pragma once

#include "fl-sound-edit.h"

#include <graphene.h>

/* Where the steps and pitches of one voice lie in the note grid. */
typedef struct
{
  guint8 pitches[FL_MAX_PITCH + 1]; /* of the rows, from the top */
  int n_rows;
  double step_width, row_height;
  double scroll_x, scroll_y;
} FlNoteLayout;

enum
{
  FL_NOTE_NAMES_WIDTH = 92, /* left of the grid */
  FL_NOTE_RULER_HEIGHT = 24,
  FL_NO_PITCH_ROW = -1,
};

/* Gives a row to each pitch of the scale, and to any other that one of the @voices plays. */
void fl_note_layout_set_rows (FlNoteLayout *self,
                              const FlSound *sound,
                              int voice,
                              GArray *const *voices);
/* Returns FL_NO_PITCH_ROW if it has none. */
int fl_note_layout_find_row (const FlNoteLayout *self, int pitch);

double fl_note_layout_get_x (const FlNoteLayout *self, double step);
double fl_note_layout_get_y (const FlNoteLayout *self, int row);
graphene_rect_t fl_note_layout_get_box (const FlNoteLayout *self, const FlSoundNote *note);
/* Both give the nearest that there is. */
int fl_note_layout_get_step_at (const FlNoteLayout *self, double x);
int fl_note_layout_get_row_at (const FlNoteLayout *self, double y);

/* Such as "C♯4" or "High hiss". */
char *fl_pitch_dup_name (int voice, int pitch);
