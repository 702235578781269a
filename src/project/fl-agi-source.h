#pragma once

#include "fl-game.h"
#include "fl-node.h"

/* The AGI game that a project was imported from. */
typedef struct
{
  FlNode node;
  const char *id;     /* tells what this project wrote back from what another one did */
  const char *folder; /* where the game was, which may be a zip */
  GBytes *game;       /* its resources, as fl_game_pack() gives them */
  GBytes *files;      /* what lay beside it; nullable. See fl_agi_source_dup_files() */
} FlAgiSource;

FL_DECLARE_NODE (FlAgiSource, fl_agi_source)

FlAgiSource *fl_agi_source_new (const FlGame *game, const char *folder);

typedef struct
{
  gboolean has[FL_N_RESOURCE_NUMBERS];
} FlResourceNumbers;

/*
 * The numbers of the game's resources of a @kind, damaged ones included; none if @self is NULL.
 * Its logic may ask for any of them, so they are neither deleted nor given to something new.
 */
FlResourceNumbers fl_agi_source_list (const FlAgiSource *self, FlResourceKind kind);
