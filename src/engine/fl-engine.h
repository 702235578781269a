#pragma once

#include "fl-game.h"
#include "fl-view.h"
#include "fl-walker.h"

enum
{
  FL_SCREEN_WIDTH = 320,
  FL_SCREEN_HEIGHT = 200,
  FL_EGO = 0,
  FL_N_SAVE_SLOTS = 12,
};

/* As AGI's set.key has it: an ASCII code in the low byte, or a PC scan code in the high one. */
typedef guint16 FlKey;

/* The keys to which the engine itself gives a meaning. */
enum
{
  FL_ENGINE_KEY_BACKSPACE = '\b',
  FL_ENGINE_KEY_ENTER = '\r',
  FL_ENGINE_KEY_ESCAPE = 0x1B,
  FL_ENGINE_KEY_HOME = 0x4700,
  FL_ENGINE_KEY_UP = 0x4800,
  FL_ENGINE_KEY_PAGE_UP = 0x4900,
  FL_ENGINE_KEY_LEFT = 0x4B00,
  FL_ENGINE_KEY_CENTRE = 0x4C00,
  FL_ENGINE_KEY_RIGHT = 0x4D00,
  FL_ENGINE_KEY_END = 0x4F00,
  FL_ENGINE_KEY_DOWN = 0x5000,
  FL_ENGINE_KEY_PAGE_DOWN = 0x5100,
};

/* Where a front end keeps the games that the player saves. Slots count from 0. */
typedef struct
{
  /* Returns NULL if the slot is empty. */
  GBytes *(*read) (guint slot, gpointer user_data);
  gboolean (*write) (guint slot, GBytes *state, gpointer user_data, GError **error);
} FlSaveSlots;

typedef struct
{
  FlPoint position; /* the left end of the foot-line */
  const FlCel *cel; /* borrowed until the engine next changes */
  guint8 view;
  guint8 priority;
  guint8 step_size;
  FlDirection direction;
  FlStop stop; /* kept until the actor next moves or is placed */
  gboolean on_water, on_trigger, hidden;
} FlActorState;

/*
 * A running game, after AGI 2.917 to 3.002.149. Equal games, seeds and inputs give equal frames.
 * It never blocks: while a window or menu waits for the player, the logic stays where it is and
 * ticks only let time pass.
 */
typedef struct _FlEngine FlEngine;

/* Keeps a reference to @game and runs it as far as its first room; no actor has moved yet. */
FlEngine *fl_engine_new (FlGame *game, guint32 seed, GError **error);
void fl_engine_free (FlEngine *self);

/* Runs one cycle; the front end decides when. After a fault, every tick fails. */
gboolean fl_engine_tick (FlEngine *self, GError **error);
/* A very long cycle is spread over several ticks. This runs the rest at once, and so finds out
 * whether it ever ends. */
gboolean fl_engine_catch_up (FlEngine *self, GError **error);
guint64 fl_engine_get_cycle (const FlEngine *self);
/* How long the game wants a cycle to take, in milliseconds. */
guint fl_engine_get_cycle_time (const FlEngine *self);
/* Whether further cycles would change nothing until there is input. */
gboolean fl_engine_is_idle (const FlEngine *self);
/* Whether a window, menu or question is waiting for the player. */
gboolean fl_engine_is_waiting (const FlEngine *self);
/* Whether the game has ended itself. Ticks then do nothing. */
gboolean fl_engine_has_quit (const FlEngine *self);

/*
 * Input, which takes effect in the next cycle. Steering sets the direction and is no toggle; in a
 * menu or list it moves the choice. Arrow keys start and stop ego, as they do in AGI. A sentence
 * also answers a question, and is dropped while the game accepts no input.
 */
void fl_engine_steer (FlEngine *self, FlDirection direction);
void fl_engine_press_key (FlEngine *self, FlKey key);
void fl_engine_enter_sentence (FlEngine *self, const char *text);
/* Whether the game wants ego stopped, by FL_ENGINE_KEY_CENTRE, when an arrow key is let go. */
gboolean fl_engine_holds_keys (const FlEngine *self);

/* The room as seen, with its actors: 160 x 168 colours. All four are borrowed. */
const guint8 *fl_engine_get_frame (FlEngine *self);
/* The whole display, with its text: 320 x 200 colours. */
const guint8 *fl_engine_get_screen (FlEngine *self);
/* What the display has besides the room, which is FL_CLEAR there; NULL while it shakes. */
const guint8 *fl_engine_get_text (const FlEngine *self);
/* The scenery without actors, as separate planes. */
const FlPlanes *fl_engine_get_scenery (FlEngine *self);
/* The row of the screen at which the frame begins, or -1 while text takes its place. */
int fl_engine_get_frame_top (const FlEngine *self);
/* The number of the picture on screen, or -1. */
int fl_engine_get_picture (const FlEngine *self);
/* The game's rules, with the bands as its logic has set them. */
const FlRules *fl_engine_get_rules (const FlEngine *self);

/* Returns FALSE if the actor is not on screen. */
gboolean fl_engine_get_actor (const FlEngine *self, guint8 number, FlActorState *state);
guint8 fl_engine_get_room (const FlEngine *self);
guint8 fl_engine_get_score (const FlEngine *self);
/* The open window's text in UTF-8, unwrapped; NULL if none is open. */
const char *fl_engine_get_message (const FlEngine *self);
/* Closes it and finishes the cycle that it interrupted, which may open another. */
void fl_engine_close_message (FlEngine *self);
/* What the logic's log() has written since the last call, a line each time, in UTF-8. */
char *fl_engine_take_log (FlEngine *self);

guint8 fl_engine_get_variable (const FlEngine *self, guint8 number);
void fl_engine_set_variable (FlEngine *self, guint8 number, guint8 value);
gboolean fl_engine_get_flag (const FlEngine *self, guint8 number);
void fl_engine_set_flag (FlEngine *self, guint8 number, gboolean value);
/* A room's number, FL_ITEM_CARRIED or FL_ITEM_NOWHERE. */
guint8 fl_engine_get_item_room (const FlEngine *self, guint8 item);
void fl_engine_set_item_room (FlEngine *self, guint8 item, guint8 room);

/* The game's state between cycles. A window that is open is not part of it. */
GBytes *fl_engine_save (const FlEngine *self);
/* Changes nothing if @state is damaged, or needs resources that the game lacks. */
gboolean fl_engine_restore (FlEngine *self, GBytes *state, GError **error);
/* Without @slots, saved games last as long as the engine. They and @user_data must outlive it. */
FlEngine *fl_engine_new_with_save_slots (
    FlGame *game, guint32 seed, const FlSaveSlots *slots, gpointer user_data, GError **error);

/* What an editor or a playtest may do. These redraw at once, and no cycle passes. */
gboolean fl_engine_enter_room (FlEngine *self, guint8 number, GError **error);
/* Puts ego exactly there, even on a wall, though never off the screen. */
void fl_engine_place_ego (FlEngine *self, FlPoint position);
/* Moves ego to the nearest legal place, unless it stands on one. */
void fl_engine_step_ego_aside (FlEngine *self);
/* Reloads a resource that changed in the game. Variables and actors keep their state. */
gboolean fl_engine_reload (FlEngine *self, FlResourceKind kind, guint8 number, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlEngine, fl_engine_free)
