#pragma once

#include "fl-script.h"

/* Writes down what an engine is given, from its start with seed 0, as a playtest script. */
typedef struct _FlRecorder FlRecorder;

FlRecorder *fl_recorder_new (void);
void fl_recorder_free (FlRecorder *self);

/* Add steering and keys before @engine gets them; add the other events after they happen. */
void fl_recorder_add_steering (FlRecorder *self, const FlEngine *engine, FlDirection direction);
void fl_recorder_add_key (FlRecorder *self, const FlEngine *engine, FlKey key);
void fl_recorder_add_cycle (FlRecorder *self);
void fl_recorder_add_room (FlRecorder *self, const FlEngine *engine);
void fl_recorder_add_position (FlRecorder *self, const FlEngine *engine);
/* The script will end by expecting the state that @engine is in. */
void fl_recorder_finish (FlRecorder *self, const FlEngine *engine);

/*
 * The script's text. @replays tells whether it passes on @game, which it need not if the game was
 * edited or its values changed meanwhile. That takes a whole replay.
 */
char *fl_recorder_write (const FlRecorder *self, FlGame *game, gboolean *replays);

/* Called before each cycle, and once after the last. Returning FALSE ends the replay. */
typedef gboolean (*FlRecorderFrameFunc) (FlEngine *engine,
                                         gboolean is_last,
                                         gpointer user_data,
                                         GError **error);

/* Plays the recording on a new engine. @replays tells whether it ends in the same state. */
gboolean fl_recorder_replay (const FlRecorder *self,
                             FlGame *game,
                             FlRecorderFrameFunc show,
                             gpointer user_data,
                             gboolean *replays,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRecorder, fl_recorder_free)
