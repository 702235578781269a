#pragma once

#include "fl-project.h"
#include "fl-renderer.h"
#include "fl-terrain.h"

/*
 * Where ego can get to in a project. What it reaches in one room decides where it enters the
 * next, so linked rooms are explored together. Terrains are kept until their rooms change.
 */
typedef struct _FlExplorer FlExplorer;

/* A start point, or where a door leads. */
typedef struct
{
  FlPoint position;
  const FlRoom *from; /* NULL for the start */
  const FlDoor *door;
  gboolean implied; /* the room has no start point, so ego takes the nearest legal place */
} FlArrival;

FlExplorer *fl_explorer_new (void);
void fl_explorer_free (FlExplorer *self);

/* Keeps a reference to @project, whose rooms the rest take. */
void fl_explorer_explore (FlExplorer *self, const FlProject *project);
/* Lent. That of a room with no links lasts only until another such room is asked for. */
const FlTerrain *fl_explorer_get_terrain (FlExplorer *self, const FlRoom *room);
/* Lends the FlArrival of a room whose terrain was asked for. */
const GArray *fl_explorer_get_arrivals (FlExplorer *self, const FlRoom *room);
/* Lent until the next call. */
const FlRenderer *fl_explorer_render (FlExplorer *self, const FlRoom *room);

static inline FlSide
fl_side_get_opposite (FlSide side)
{
  return (side + FL_N_SIDES / 2) % FL_N_SIDES;
}
