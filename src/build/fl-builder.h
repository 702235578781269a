#pragma once

#include "fl-program.h"

typedef struct
{
  FlResourceKind kind;
  guint8 number;
} FlResourceId;

/* Compiles a project to a game, and from one version of it to the next redoes only what changed. */
typedef struct _FlBuilder FlBuilder;

/* @changed has the FlResourceId of each resource that the game has just been given. */
typedef void (*FlCompiledFunc) (const GArray *changed, gpointer user_data);

FlBuilder *fl_builder_new (void);
/*
 * One whose updates bring pictures and sprites at once, but compile on another thread and report no
 * errors in logic. The game runs its old logic until the main loop calls @on_compiled.
 */
FlBuilder *fl_builder_new_threaded (FlCompiledFunc on_compiled, gpointer user_data);
void fl_builder_free (FlBuilder *self);

/*
 * For an imported project, chooses between the game's own logic and one that only lets ego walk
 * picture N as room N. The next update then makes another game.
 */
void fl_builder_set_stand_in (FlBuilder *self, gboolean stand_in);

/*
 * Brings the live game up to date with @project, and appends the FlResourceId of each resource that
 * changed to @changed (nullable). Its pictures are rendered planes: nothing is encoded. Logic that
 * does not compile keeps its last good code; that sets @error, but the game still runs.
 */
gboolean
fl_builder_update (FlBuilder *self, const FlProject *project, GArray *changed, GError **error);
/*
 * The live game, borrowed. It stays the same object unless the rules or the imported game change.
 */
FlGame *fl_builder_get_game (const FlBuilder *self);
gboolean fl_builder_runs_imported_logic (const FlBuilder *self);
/*
 * The program that the game runs, borrowed; NULL for imported logic, and until a new game has been
 * compiled.
 */
const FlProgram *fl_builder_get_program (const FlBuilder *self);
/* Whether a newer program is on its way. */
gboolean fl_builder_is_compiling (const FlBuilder *self);
/* A reference to the program's variables; empty if there is no program. */
GArray *fl_builder_list_variables (const FlBuilder *self);

/*
 * Builds a game once, with rendered planes, and fails if any logic does not compile. It draws every
 * room to find where ego can start, which a builder does for the first room only.
 */
FlGame *fl_build_game (const FlProject *project, GError **error);
/* Like fl_build_game(), with a new builder, which can then be asked for the program. */
FlGame *fl_builder_build (FlBuilder *self, const FlProject *project, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBuilder, fl_builder_free)
