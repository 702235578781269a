#pragma once

#include "fl-sound.h"

/* The steps of one voice from @start up to @end. */
typedef struct
{
  int voice;
  int start, end;
} FlPassage;

int fl_sound_get_steps_per_bar (const FlSound *self);
gboolean fl_sound_scale_has (const FlSound *self, int pitch);
/* Finds the note that sounds at @step. */
gboolean fl_sound_find_note (const FlSound *self, int voice, int step, FlSoundNote *note);
/* The FlSoundNote that begin in @passage, timed from its start and cut off at its end. */
GArray *fl_sound_copy_passage (const FlSound *self, FlPassage passage);

/*
 * The rest change a draft. This one replaces @passage with @notes, which are timed from its start,
 * or with silence if that is NULL. The sound grows by whole bars to hold them.
 */
void fl_sound_set_passage (FlSound *self, FlPassage passage, const GArray *notes);
void fl_sound_put_note (FlSound *self, int voice, FlSoundNote note);
/*
 * Moves the notes by so many notes of the scale, and by whole octaves. Returns FALSE, and changes
 * nothing, if the chip could not play one of them.
 */
gboolean fl_sound_transpose (FlSound *self, FlPassage passage, int degrees, int octaves);
/* No note becomes silent by it. */
void fl_sound_change_volume (FlSound *self, FlPassage passage, int change);
