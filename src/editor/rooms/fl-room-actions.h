#pragma once

#include "fl-shell.h"

/* Adds the actions that add, duplicate, delete and switch rooms. */
void fl_room_actions_add (FlShell *shell);

/* Adds a blank room in @cell, or off the map if that is NULL, and goes to it. */
void fl_room_actions_add_blank (FlSession *session, const FlPoint *cell);
/* Adds a room like @model, beside the current one if that is on the map, and goes to it. */
void fl_room_actions_add_copy (FlSession *session, const FlRoom *model);
