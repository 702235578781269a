#pragma once

#include "fl-node.h"

/* A state of the game from which a playtest can begin. */
typedef struct
{
  FlNode node;
  const char *name;
} FlStartState;

FL_DECLARE_NODE (FlStartState, fl_start_state)
