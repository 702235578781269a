#pragma once

#include "fl-project.h"

/* How far the difference between two versions of a project reaches. Each includes the last. */
typedef enum
{
  FL_REACH_NONE,   /* drawings, and the like, on which no logic depends */
  FL_REACH_SOURCE, /* the text of some rooms' logic or of the game's */
  FL_REACH_PLACES, /* some rooms' doors, regions or starts */
  FL_REACH_WORLD,  /* something that any logic may name or lead to */
  FL_REACH_STAGE,  /* something that a running game applies only on setting a room up */
} FlReach;

/* @before may be NULL. Sprites' cels are not compared, and a new drawing costs next to nothing. */
FlReach fl_project_compare (const FlProject *before, const FlProject *after);
FlReach fl_room_compare (const FlRoom *before, const FlRoom *after);
