#pragma once

/*
 * The logic that every game gets without asking. In each cycle logic 0 looks after ego, timers and
 * the actors that change rooms, calls the room's logic and the game's, and answers what is left of
 * the player's sentence. A function that returns a test may emit code first, and the test is good
 * until the scratch variables and flag are next used.
 */

#include "fl-generator.h"

enum
{
  FL_NO_LEGAL_START = -1, /* as a room's start: ego can stand nowhere in it, and is left out */
  FL_NEAR_DISTANCE = 20,
};

void fl_generate_main_logic (FlGenerator *self);
/* The start of a room's logic, for every phase. */
void fl_generate_room_logic (FlGenerator *self, const FlRoom *room);

/* Where things are */

/* The FlActorUse bits from logic, and those that the actor's own settings imply. */
FlActorUse fl_actor_get_uses (FlGenerator *self, guint8 actor);
gboolean fl_actor_roams (const FlActor *actor);
FlTestOp fl_test_op_shown (FlGenerator *self, guint8 actor);
FlTestOp fl_test_op_in_room (FlGenerator *self, FlActorOrItem thing, FlOperand room);
/* @position is NULL, or variables for x and y. */
void fl_emit_put (FlGenerator *self, FlActorOrItem thing, FlOperand room, const guint8 *position);
void fl_emit_take (FlGenerator *self, FlActorOrItem item);
void fl_emit_erase (FlGenerator *self, FlActorOrItem thing);
/* Gives an item's actor ego's position, at which it next appears. */
void fl_emit_put_at_ego (FlGenerator *self, guint8 actor);
/* Each cycle: shows, hides and animates the actor as it should be. */
void fl_emit_update_actor (FlGenerator *self, const FlActor *actor);
void fl_emit_follow_into_room (FlGenerator *self, const FlActor *actor);
void fl_emit_roam (FlGenerator *self, const FlActor *actor);
/* Moves the position in two variables from @edge to the one opposite, below @horizon. */
void fl_emit_cross_edge (
    FlGenerator *self, FlEdgeCode edge, FlSpriteExtent extent, int horizon, guint8 x, guint8 y);

/* How actors move, ego included */

typedef enum
{
  FL_ACTOR_FOLLOWING,
  FL_ACTOR_CAUGHT_UP,
  FL_ACTOR_POSING,
  FL_ACTOR_MOVE_ENDED, /* AGI sets these two at any time; the next two hold for one whole cycle */
  FL_ACTOR_PLAY_ENDED,
  FL_ACTOR_ARRIVED,
  FL_ACTOR_FINISHED,
} FlActorFlag;

/* Returns FL_FLAG_DISCARD if the actor's uses call for no such flag. */
guint8 fl_actor_get_flag (FlGenerator *self, guint8 actor, FlActorFlag flag);
FlTestOp fl_test_op_actor_flag (FlGenerator *self, guint8 actor, FlActorFlag flag);
void fl_emit_actor_flag (FlGenerator *self, guint8 actor, FlActorFlag flag, gboolean value);
int fl_actor_get_sprite (const FlGenerator *self, guint8 actor);
/* Ends whatever motion it has. */
void fl_emit_halt (FlGenerator *self, guint8 actor);
void fl_emit_end_pose (FlGenerator *self, guint8 actor);
void fl_emit_follow (FlGenerator *self, guint8 actor);
void fl_emit_set_habitat (FlGenerator *self, guint8 actor, FlHabitat habitat);
void fl_emit_face (FlGenerator *self, guint8 actor, FlOperand direction);
/* Each cycle, for every actor and before any statement. */
void fl_emit_latch_endings (FlGenerator *self, guint8 actor);
/* Each cycle, for an actor on screen. It stands while that variable is 0. */
void fl_emit_animate (FlGenerator *self, guint8 actor, guint8 direction_variable);

/* Ego */

void fl_emit_set_up_ego (FlGenerator *self);
void fl_emit_ego_before_statements (FlGenerator *self);
void fl_emit_ego_after_statements (FlGenerator *self);
void fl_emit_jump (FlGenerator *self);
void fl_emit_duck (FlGenerator *self);
gboolean fl_generator_has_sprite (const FlGenerator *self, int sprite);

/* Regions that set ego's priority or open gates */

void fl_emit_set_up_regions (FlGenerator *self, const FlRoom *room);
/* Each cycle, before the room's statements. */
void fl_emit_watch_regions (FlGenerator *self, const FlRoom *room);
/* Records what logic does to ego's gates, so that leaving a region does not close them on it. */
void fl_emit_note_gates (FlGenerator *self, gboolean open);

/* Timers */

typedef struct
{
  guint8 seconds, cycles; /* variables */
  guint8 done;            /* a flag */
} FlTimer;

FlTimer fl_timer_get (FlGenerator *self, const char *name);
FlTestOp fl_test_op_running (FlGenerator *self, FlTimer timer);
void fl_emit_start_timer (FlGenerator *self, FlTimer timer, FlOperand length, gboolean in_seconds);
void fl_emit_cancel_timer (FlGenerator *self, FlTimer timer);
void fl_emit_count_down (FlGenerator *self, FlTimer timer);

/* The player's sentences and keys */

void fl_emit_set_up_input (FlGenerator *self);
void fl_emit_name_unknown_word (FlGenerator *self);
void fl_emit_answers (FlGenerator *self);
void fl_emit_end_game (FlGenerator *self);
