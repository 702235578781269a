#pragma once

/*
 * Effects and music. AGI plays one sound at a time, so an effect interrupts the music, which then
 * goes on from the nearest of its cues. A game that has no sounds gets none of this code.
 */

#include "fl-generator.h"

#define FL_KEY_SOUND_ENDED "sound ended"

void fl_emit_set_up_sound_key (FlGenerator *self);
void fl_emit_choose_music (FlGenerator *self, const FlRoom *room);
/* The room's part in FL_PHASE_MUSIC. */
void fl_emit_start_music (FlGenerator *self, const FlRoom *room);
void fl_emit_sound_before_statements (FlGenerator *self);
/* Returns a test of whether the room must now be called to start its music. */
FlTestOp fl_emit_sound_after_statements (FlGenerator *self);

void fl_emit_play_sound (FlGenerator *self, guint8 number);
void fl_emit_stop_sound (FlGenerator *self);
void fl_emit_stop_music (FlGenerator *self);
FlTestOp fl_test_op_sound_playing (FlGenerator *self, guint8 number);
FlTestOp fl_test_op_sound_finished (FlGenerator *self, guint8 number);
