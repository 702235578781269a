#pragma once

#include "fl-sound.h"

/*
 * A voice as files hold it, such as "C4:2 r:2 F#4:4v12 @250:1". Each word has a pitch, a rest, a
 * divisor or a noise (n0 to n7), then its steps, then its volume unless that is full.
 */

/* Returns an array of FlSoundNote. */
GArray *fl_voice_parse (const char *text, int voice, GError **error);
/* @notes are in order, and none overlap. */
char *fl_voice_print (const GArray *notes, int voice);
/* The pitch that is nearest to @divisor, with the divisor itself if it is not that pitch's. */
void fl_sound_note_set_divisor (FlSoundNote *note, int divisor);
