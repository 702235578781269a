#pragma once

#include "fl-project.h"

/* How much differs between two versions of a project. Each value includes those before it. */
typedef enum
{
  FL_CHANGE_SCOPE_NONE,       /* drawings, and the like, on which no logic depends */
  FL_CHANGE_SCOPE_SOURCE,     /* the text of some rooms' logic or of the game's */
  FL_CHANGE_SCOPE_AREAS,      /* some rooms' doors, regions or starts */
  FL_CHANGE_SCOPE_WORLD,      /* something that any logic may name or lead to */
  FL_CHANGE_SCOPE_ROOM_SETUP, /* something that a running game applies only on setting a room up */
} FlChangeScope;

/* @before may be NULL. Sprites' cels are not compared, and a new drawing costs next to nothing. */
FlChangeScope fl_project_compare (const FlProject *before, const FlProject *after);
FlChangeScope fl_room_compare (const FlRoom *before, const FlRoom *after);
