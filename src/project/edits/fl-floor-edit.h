#pragma once

#include "fl-mask.h"
#include "fl-project.h"

/* Marks a room's floor from scribbles on its art. The marks are kept in its floor object. */

typedef enum
{
  FL_FLOOR_KIND_FLOOR,
  FL_FLOOR_KIND_WATER,
  FL_FLOOR_KIND_NONE, /* takes either away */
} FlFloorKind;

/* Returns NULL if no floor has been marked. */
const FlObject *fl_room_get_floor (const FlRoom *self);

/*
 * The functions below change a draft. This grows @scribble, a mask of the room, over the ground
 * that it lies on and marks that as @kind. It adds the floor object if the room has none.
 */
void fl_project_mark_floor (FlProject *self, int room, const FlMask *scribble, FlFloorKind kind);
/* Makes the floor, if the room has one, lead into each door that is beside it. */
void fl_project_open_floor_to_doors (FlProject *self, int room);
