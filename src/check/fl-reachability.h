#pragma once

#include "fl-project.h"
#include "fl-renderer.h"
#include "fl-terrain.h"

/*
 * Where ego can get to in a project. What it reaches in one room decides where it enters the
 * next, so linked rooms are explored together. Terrains are kept until their rooms change.
 */
typedef struct _FlReachability FlReachability;

/* A start point, or where a door leads. */
typedef struct
{
  FlPoint position;
  const FlRoom *from; /* NULL for the start */
  const FlDoor *door;
  gboolean implied; /* the room has no start point, so ego takes the nearest legal place */
} FlArrival;

FlReachability *fl_reachability_new (void);
void fl_reachability_free (FlReachability *self);

/* Keeps a reference to @project, whose rooms the other functions take. */
void fl_reachability_explore (FlReachability *self, const FlProject *project);
/* The terrain of @room, with its planes; borrowed until another room is examined. */
const FlTerrain *fl_reachability_examine (FlReachability *self, const FlRoom *room);
/* Borrows the terrain of a room to which an edge leads, which may be without its planes. */
const FlTerrain *fl_reachability_get_neighbour (FlReachability *self, const FlRoom *room);
/* Borrows the FlArrival array of a room that was examined. */
const GArray *fl_reachability_get_arrivals (FlReachability *self, const FlRoom *room);
/* Borrowed until the next call. */
const FlRenderer *fl_reachability_render (FlReachability *self, const FlRoom *room);

static inline FlSide
fl_side_get_opposite (FlSide side)
{
  return (side + FL_N_SIDES / 2) % FL_N_SIDES;
}
