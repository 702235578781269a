#pragma once

#include "fl-program.h"

/*
 * Finds the problems that a compile cannot, as it does not look at pixels or across logics:
 * positions where nobody can stand, and commands to actors that are never there.
 */
typedef struct _FlLinter FlLinter;

FlLinter *fl_linter_new (void);
void fl_linter_free (FlLinter *self);

/*
 * All that is wrong with the logic of @room, or the game's for NULL. The pixels are those of
 * @project, which may be newer than @program. A room is drawn again only after it has changed.
 */
FlDiagnostics *fl_linter_diagnose (FlLinter *self,
                                   const FlProgram *program,
                                   const FlProject *project,
                                   const FlRoom *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLinter, fl_linter_free)
