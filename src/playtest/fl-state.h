#pragma once

#include "fl-engine.h"

/* What a playtest can ask of a running game. */
typedef enum
{
  FL_STATE_CYCLE,
  FL_STATE_ROOM,
  FL_STATE_X,
  FL_STATE_Y,
  FL_STATE_PRIORITY,
  FL_STATE_SCORE,
  FL_STATE_PICTURE,
  FL_STATE_VIEW,
  FL_STATE_MESSAGE,
  FL_STATE_DIRECTION,
  FL_STATE_STOP,
  FL_STATE_WATER,
  FL_STATE_HIDDEN,
  FL_STATE_ENDED,
} FlStateField;

/* As scripts spell them, indexed by FlStateField and FlDirection; NULL-terminated. */
extern const char *const fl_state_names[];
extern const char *const fl_direction_names[];

/* Every field, as one line of JSON. */
char *fl_state_to_json (const FlEngine *engine);
/* One field, as “expect” compares it. */
char *fl_state_to_text (const FlEngine *engine, FlStateField field);
/* Makes each run of spaces and line breaks one space, and drops those at the ends. */
char *fl_state_tidy_text (const char *text);
