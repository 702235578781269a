#pragma once

#include "fl-builder.h"
#include "fl-playback.h"
#include "fl-session.h"
#include "fl-start-state.h"

typedef enum
{
  FL_MOVE_RESTART,
  FL_MOVE_ROOM,
  FL_MOVE_EGO,
} FlLiveMove;

/*
 * The session's project as a running game, which takes up every edit and keeps its state.
 * Pixels reach it at once, and all else when another thread has compiled it.
 *
 * Properties:
 *   follows     while the user plays, the editor goes to the picture that the game shows
 *   real-game   an imported game runs its own logic, and not a stand-in ego
 *
 * Signals:
 *   moved (FlLiveMove)   the game was restarted, or ego was put somewhere, by other means than play
 *   hold-room ()         asks before the editor follows; a handler returns TRUE to forbid it
 */
#define FL_TYPE_LIVE_GAME (fl_live_game_get_type ())
G_DECLARE_FINAL_TYPE (FlLiveGame, fl_live_game, FL, LIVE_GAME, GObject)

FlSession *fl_live_game_get_session (FlLiveGame *self);
FlPlayback *fl_live_game_get_playback (FlLiveGame *self);
const FlBuilder *fl_live_game_get_builder (FlLiveGame *self);

/* Whether the logic is an imported game's own, whose rooms need not match its pictures. */
gboolean fl_live_game_is_real (FlLiveGame *self);
/* Returns FALSE unless ego is on the picture that is being edited. */
gboolean fl_live_game_get_ego (FlLiveGame *self, FlActorState *ego);

/*
 * The user has turned to the game, so the editor follows it until the next edit, change of room or
 * aim at a pane. Keys and gamepads need not say so.
 */
void fl_live_game_begin_play (FlLiveGame *self);

/* Tells that the artist aims at @pixel of the room. */
void fl_live_game_point_at (FlLiveGame *self, FlPoint pixel);

/* Both forget all progress. This one begins as the player would. */
void fl_live_game_restart (FlLiveGame *self);
/* This one stays in the room, with ego where it is. */
void fl_live_game_restart_here (FlLiveGame *self);
gboolean fl_live_game_start_from (FlLiveGame *self, const FlStartState *state, GError **error);
void fl_live_game_enter_room (FlLiveGame *self, guint8 number);
/* Puts ego at the legal place nearest to @position. */
void fl_live_game_place_ego (FlLiveGame *self, FlPoint position);
/* Comes to the room that is being edited, if the game is elsewhere and can be sent there. */
void fl_live_game_visit (FlLiveGame *self);
