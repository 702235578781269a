#pragma once

#include "fl-audio.h"
#include "fl-engine.h"

#include <glib-object.h>

/*
 * An engine with a clock. No timer runs while the game is idle, paused or out of sight.
 *
 * Properties:
 *   paused, speed (1.0 is the game's own)
 *   draws-rooms   each new picture is drawn instruction by instruction before the game goes on
 *   muted         the game is not heard, by the user's choice
 *   stopped       the game has met a fault or ended, as stop-reason tells
 *
 * Signals, the first three of which tell of everything that the engine is given:
 *   steered (FlDirection)
 *   key-pressed (FlKey)
 *   ticked ()     a cycle has passed
 *   changed ()    what is on screen may be different
 */
#define FL_TYPE_PLAYBACK (fl_playback_get_type ())
G_DECLARE_FINAL_TYPE (FlPlayback, fl_playback, FL, PLAYBACK, GObject)

FlPlayback *fl_playback_new (void);

/* For the games that are started after this. Both arguments must outlive them. */
void fl_playback_set_save_slots (FlPlayback *self, const FlSaveSlots *slots, gpointer user_data);
/* Plays @game from its beginning. If it cannot start, there is no engine, and a stop reason. */
void fl_playback_start (FlPlayback *self, FlGame *game, guint32 seed);
/* Nullable. After changing the engine directly, call fl_playback_wake(). */
FlEngine *fl_playback_get_engine (FlPlayback *self);
void fl_playback_wake (FlPlayback *self);
/* Stops the game for an error that came from changing the engine directly. */
void fl_playback_fail (FlPlayback *self, const GError *error);
/* Whether there is an engine, and it has neither met a fault nor ended. */
gboolean fl_playback_is_alive (FlPlayback *self);
/* The colours of the room while it is still being drawn; NULL at other times. */
const guint8 *fl_playback_get_partial_picture (FlPlayback *self);

/* Where the game is heard. Others may play on it while the game is out of sight. */
FlAudio *fl_playback_get_audio (FlPlayback *self);
/* Keeps the game from being heard, until it is steered or given a key. */
void fl_playback_set_quiet (FlPlayback *self, gboolean is_quiet);
void fl_playback_set_visible (FlPlayback *self, gboolean visible);
/* Pauses, and runs one cycle. */
void fl_playback_step (FlPlayback *self);

/* However soon a stop follows, ego takes one step first. */
void fl_playback_steer (FlPlayback *self, FlDirection direction);
void fl_playback_press_key (FlPlayback *self, FlKey key);
/* Tells that no arrow key is down any more, which stops ego in a game that uses AGI's hold.key. */
void fl_playback_release_arrows (FlPlayback *self);
