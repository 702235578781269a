#pragma once

#include "fl-project.h"

/* Changes to a whole room of a draft project, which is given by its number. */

/* How much of a neighbour is shown and continued: about as much on screen each way. */
enum
{
  FL_EDGE_COLUMNS = 24,
  FL_EDGE_ROWS = 32,
};

/*
 * Swaps left and right: its objects, doors and regions, and the places where ego and actors begin
 * or arrive in it. Its exits, its underlay and numbers in logic stay.
 */
void fl_project_mirror_room (FlProject *self, int number);

/* The part of @neighbour's @planes that adjoins a room's @side, placed beside that room. */
FlSurface *fl_room_cut_edge (const FlRoom *neighbour,
                             const FlPlanes *planes,
                             const FlRules *rules,
                             FlSide side);
/*
 * Adds an object above the background that reflects the edge of the neighbour on @side, so that
 * the two meet pixel for pixel. Returns its id, or FL_NO_ID if there is no neighbour or no space.
 */
int fl_project_continue_edge (FlProject *self, int number, FlSide side);
