#pragma once

#include "fl-program.h"

/*
 * Rewrites the logic of @draft, in which a room, door, region, actor, sprite or item has been given
 * @new_name, wherever @old_name meant something in @before and no longer does. @program
 * (nullable) is from any version of the project, and saves parsing the logic that it has seen.
 */
void fl_rename_in_logic (FlProject *draft,
                         const FlProject *before,
                         const FlProgram *program,
                         const char *old_name,
                         const char *new_name);
