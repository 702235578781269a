#pragma once

#include "fl-node.h"

/* The AGI game that a project was imported from. */
typedef struct
{
  FlNode node;
  GBytes *game; /* its resources, as fl_game_pack() gives them */
} FlAgiSource;

FL_DECLARE_NODE (FlAgiSource, fl_agi_source)
