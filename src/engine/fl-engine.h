#pragma once

#include "fl-game.h"
#include "fl-view.h"

enum
{
  FL_SCREEN_WIDTH = 320,
  FL_SCREEN_HEIGHT = 200,
  FL_EGO = 0,
};

typedef enum
{
  FL_DIRECTION_NONE,
  FL_DIRECTION_N,
  FL_DIRECTION_NE,
  FL_DIRECTION_E,
  FL_DIRECTION_SE,
  FL_DIRECTION_S,
  FL_DIRECTION_SW,
  FL_DIRECTION_W,
  FL_DIRECTION_NW,
} FlDirection;

/* Why an actor's last step was refused. */
typedef enum
{
  FL_STOP_NONE,
  FL_STOP_WALL,
  FL_STOP_GATE,
  FL_STOP_WATER, /* it must stay on land */
  FL_STOP_LAND,  /* it must stay on water */
  FL_STOP_HORIZON,
  FL_STOP_EDGE,
  FL_STOP_ACTOR,
  FL_STOP_BLOCK,
} FlStop;

/* As AGI's set.key has it: an ASCII code in the low byte, or a PC scan code in the high one. */
typedef guint16 FlKey;

typedef struct
{
  FlPoint position; /* the left end of the foot-line */
  const FlCel *cel; /* borrowed until the engine next changes */
  guint8 priority;
  guint8 step_size;
  FlDirection direction;
  FlStop stop; /* kept until the actor next moves or is placed */
  gboolean on_water, on_trigger, hidden;
} FlActorState;

/* A running game, after AGI 2.936. Equal games, seeds and inputs give equal frames. */
typedef struct _FlEngine FlEngine;

/* Keeps a reference to @game and runs it as far as its first room; no actor has moved yet. */
FlEngine *fl_engine_new (FlGame *game, guint32 seed, GError **error);
void fl_engine_free (FlEngine *self);

/* Runs one cycle; the front end decides when. After a fault in the game, every call fails. */
gboolean fl_engine_tick (FlEngine *self, GError **error);
guint64 fl_engine_get_cycle (const FlEngine *self);
/* How long the game wants a cycle to take, in milliseconds. */
guint fl_engine_get_cycle_time (const FlEngine *self);
/* Whether further cycles would change nothing until there is input. */
gboolean fl_engine_is_idle (const FlEngine *self);

/* Input, which takes effect in the next cycle. Steering sets the direction; it is no toggle. */
void fl_engine_steer (FlEngine *self, FlDirection direction);
void fl_engine_press_key (FlEngine *self, FlKey key);
void fl_engine_enter_sentence (FlEngine *self, const char *text);

/* The room as seen, with its actors: 160 x 168 colours. All three are borrowed. */
const guint8 *fl_engine_get_frame (FlEngine *self);
/* The whole display, with its text: 320 x 200 colours. */
const guint8 *fl_engine_get_screen (FlEngine *self);
/* The scenery without actors, as separate planes. */
const FlPlanes *fl_engine_get_scenery (FlEngine *self);

/* Returns FALSE if the actor is not on screen. */
gboolean fl_engine_get_actor (const FlEngine *self, guint8 number, FlActorState *state);
guint8 fl_engine_get_room (const FlEngine *self);
guint8 fl_engine_get_score (const FlEngine *self);
/* The open window's text in UTF-8, unwrapped; NULL if none is open. */
const char *fl_engine_get_message (const FlEngine *self);
void fl_engine_close_message (FlEngine *self);

/* What an editor or a playtest may do. These redraw at once, and no cycle passes. */
gboolean fl_engine_enter_room (FlEngine *self, guint8 number, GError **error);
/* Puts ego exactly there, even on a wall, though never off the screen. */
void fl_engine_place_ego (FlEngine *self, FlPoint position);
/* Moves ego to the nearest legal place, unless it stands on one. */
void fl_engine_free_ego (FlEngine *self);
/* Takes up a resource that changed in the game. Variables and actors keep their state. */
gboolean fl_engine_reload (FlEngine *self, FlResourceKind kind, guint8 number, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlEngine, fl_engine_free)
