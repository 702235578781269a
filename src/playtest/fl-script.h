#pragma once

#include "fl-state.h"

enum
{
  FL_MAX_SCRIPT_CYCLES = 1000000, /* in one command */
};

typedef enum
{
  FL_VERB_ROOM,
  FL_VERB_EGO,
  FL_VERB_WALK,
  FL_VERB_STEER,
  FL_VERB_WAIT,
  FL_VERB_KEY,
  FL_VERB_TYPE,
  FL_VERB_STATE,
  FL_VERB_LOG,
  FL_VERB_EXPECT,
  FL_VERB_FRAME,
  FL_VERB_SCREEN,
} FlVerb;

/* One line of a playtest script. Each verb uses the fields that its arguments need. */
typedef struct
{
  guint line;
  FlVerb verb;
  FlDirection direction;
  int n_cycles;
  FlPoint position;
  FlStateField field;
  char *text; /* a room, a sentence, a value, a path or the names of keys */
} FlScriptLine;

/* An array of FlScriptLine that frees their texts. */
GArray *fl_script_new (void);
/* Errors begin with the line. */
GArray *fl_script_parse (GBytes *source, GError **error);
char *fl_script_write (const GArray *script);
