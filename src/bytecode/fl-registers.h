#pragma once

/* The logics, variables and flags that the prelude keeps for itself, after AGI's own. */

#include "fl-reserved.h"

enum
{
  FL_MAIN_LOGIC = 0,
  FL_GAME_LOGIC = 255, /* the whole game's statements; logic N is room N's */
  FL_CYCLES_PER_SECOND = 20,
  FL_FIRST_FIXED_SIGNAL = 160, /* see fl_generator_get_signal() */
};

typedef enum
{
  /* ScummVM writes the mouse's state into the three after AGI's own, for any fan-made game. */
  FL_VAR_SCRATCH = FL_N_RESERVED_VARIABLES + 3, /* scratch lasts a few instructions */
  FL_VAR_SCRATCH_2,
  FL_VAR_REVISION, /* of the settings with which the room was set up; 0 if it has not been */
  FL_VAR_PHASE,    /* an FlPhase */
  FL_VAR_NEXT_ROOM,
  FL_VAR_ARRIVAL_X,
  FL_VAR_ARRIVAL_Y,
  FL_VAR_LAST_X, /* the LAST values are ego's, in the cycle before */
  FL_VAR_LAST_Y,
  FL_VAR_LAST_DIRECTION,
  FL_VAR_FACING,     /* ego's loop before it took on another sprite */
  FL_VAR_EGO_SPRITE, /* the one that logic has chosen */
  FL_VAR_EGO_HABITAT,
  FL_VAR_JUMP_TIME,
  FL_VAR_N_ACTORS,       /* on screen, with ego */
  FL_VAR_ROOM_BEYOND,    /* the edge that another actor has just met, or 0 */
  FL_VAR_WIDEST_ON_LAND, /* this and the next: the room's FlMaxActorWidth */
  FL_VAR_WIDEST_ON_WATER,
  FL_FIRST_FREE_VARIABLE,
} FlPreludeVariable;

typedef enum
{
  FL_FLAG_SCRATCH = FL_N_RESERVED_FLAGS,
  FL_FLAG_DISCARD, /* for an action that must name a flag, when nobody will read it */
  FL_FLAG_RUNNING,
  FL_FLAG_FIRST_CYCLE,
  FL_FLAG_ENDED,
  FL_FLAG_LEAVING,     /* for the next room, at the end of this cycle */
  FL_FLAG_HAS_ARRIVAL, /* else ego begins the next room at its start */
  FL_FLAG_IN_DOOR,
  FL_FLAG_SWIMMING,
  FL_FLAG_JUMPING,
  FL_FLAG_DUCKING,
  FL_FLAG_LOCKED,
  FL_FLAG_EGO_CHANGED, /* logic has chosen its sprite */
  FL_FIRST_FREE_FLAG,
} FlPreludeFlag;

/* What logic 0 calls a room's logic for. */
typedef enum
{
  FL_PHASE_SET_UP, /* before ego is drawn */
  FL_PHASE_ACTORS,
  FL_PHASE_STATEMENTS,
  FL_PHASE_MUSIC,
} FlPhase;
