#pragma once

#include "fl-program.h"

/*
 * Finishes a rename. In @draft, one room, door, region, actor, sprite or item of @before has been
 * given @new_name in place of @old_name. Logic, starting states and the Words list follow it, and
 * so does whatever counts as the same thing: an actor and its item, or regions that share a name.
 *
 * Fails with the reason if logic would come to mean something else; @draft is then of no use.
 * @program (nullable) is from any version of the project, and saves parsing what it has seen.
 */
gboolean fl_rename_in_logic (FlProject *draft,
                             const FlProject *before,
                             const FlProgram *program,
                             const char *old_name,
                             const char *new_name,
                             GError **error);
