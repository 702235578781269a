#pragma once

/* The numbers to which the interpreter itself gives a meaning. */

enum
{
  FL_N_VARIABLES = 256,
  FL_N_FLAGS = 256,
  FL_N_STRINGS = 24,
  FL_STRING_SIZE = 40, /* with the terminator */
  FL_STRING_PROMPT = 0,
};

typedef enum
{
  FL_VAR_ROOM,
  FL_VAR_PREVIOUS_ROOM,
  FL_VAR_EGO_EDGE, /* an FlEdgeCode */
  FL_VAR_SCORE,
  FL_VAR_EDGE_ACTOR, /* the other actor that met an edge */
  FL_VAR_ACTOR_EDGE, /* and its FlEdgeCode */
  FL_VAR_EGO_DIRECTION,
  FL_VAR_MAX_SCORE,
  FL_VAR_FREE_MEMORY,  /* in pages of 256 bytes */
  FL_VAR_UNKNOWN_WORD, /* its place in the sentence, from 1 */
  FL_VAR_CYCLE_DELAY,  /* in twentieths of a second */
  FL_VAR_SECONDS,
  FL_VAR_MINUTES,
  FL_VAR_HOURS,
  FL_VAR_DAYS,
  FL_VAR_JOYSTICK_DELAY,
  FL_VAR_EGO_VIEW, /* at the last change of room */
  FL_VAR_ERROR_CODE,
  FL_VAR_ERROR_DETAIL,
  FL_VAR_KEY,
  FL_VAR_COMPUTER,
  FL_VAR_WINDOW_TIMEOUT, /* in half seconds */
  FL_VAR_SOUND_CHANNELS,
  FL_VAR_VOLUME,
  FL_VAR_INPUT_LIMIT,
  FL_VAR_CHOSEN_ITEM,
  FL_VAR_MONITOR,
  FL_N_RESERVED_VARIABLES,
} FlReservedVariable;

typedef enum
{
  FL_FLAG_EGO_ON_WATER,
  FL_FLAG_EGO_HIDDEN,
  FL_FLAG_SENTENCE_ENTERED,
  FL_FLAG_EGO_ON_TRIGGER,
  FL_FLAG_SENTENCE_MATCHED,
  FL_FLAG_NEW_ROOM,
  FL_FLAG_RESTARTED,
  FL_FLAG_SCRIPT_SUSPENDED,
  FL_FLAG_JOYSTICK_DOUBLE_CLICK,
  FL_FLAG_SOUND_ON,
  FL_FLAG_TRACE_ALLOWED,
  FL_FLAG_NOISE_CHANNEL,
  FL_FLAG_RESTORED,
  FL_FLAG_CHOOSE_ITEM,
  FL_FLAG_MENU_ALLOWED,
  FL_FLAG_WINDOW_STAYS, /* the next window does not wait */
  FL_FLAG_RESTART_UNASKED,
  FL_FLAG_TURN_MANY_LOOPS = 20,
  FL_N_RESERVED_FLAGS,
} FlReservedFlag;

typedef enum
{
  FL_EDGE_CODE_NONE,
  FL_EDGE_CODE_TOP, /* or the horizon */
  FL_EDGE_CODE_RIGHT,
  FL_EDGE_CODE_BOTTOM,
  FL_EDGE_CODE_LEFT,
} FlEdgeCode;
