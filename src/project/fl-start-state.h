#pragma once

#include "fl-node.h"

typedef enum
{
  FL_VALUE_VARIABLE,
  FL_VALUE_FLAG,
  FL_VALUE_ITEM, /* the room in which it lies, or FL_ITEM_CARRIED */
} FlValueKind;

/* By name, since the numbers that logic compiles to change as it is edited. */
typedef struct
{
  FlNode node;
  FlValueKind kind;
  const char *name;
  int item; /* the id of one; 0 in version 1, which had only its name as the game shows it */
  int value;
} FlSavedValue;

/* A state of the game from which a playtest can begin. */
typedef struct
{
  FlNode node;
  int id;
  const char *name;
  int room;
  FlPoint position;   /* ego's */
  GPtrArray *values;  /* of FlSavedValue */
  GBytes *saved_game; /* nullable; in place of the rest, for an imported game's own logic */
} FlStartState;

FL_DECLARE_NODE (FlSavedValue, fl_saved_value)
FL_DECLARE_NODE (FlStartState, fl_start_state)
