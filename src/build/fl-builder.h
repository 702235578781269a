#pragma once

#include "fl-compiler.h"
#include "fl-program.h"

typedef struct
{
  FlResourceKind kind;
  guint8 number;
} FlResourceId;

/* Compiles a project to a game, and from one version of it to the next redoes only what changed. */
typedef struct _FlBuilder FlBuilder;

/* The slow part of an update, which shares nothing with the builder while it runs. */
typedef struct
{
  FlCompiler *compiler;
  const FlProject *project;
  const FlProgram *program; /* the result */
} FlCompilation;

FlBuilder *fl_builder_new (void);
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
 * An update in steps, so that the compilation can run on another thread. Pictures and sprites come
 * at once, and the game runs its old logic until the last step. One compilation may run at a time;
 * it is of no use once the builder has another game.
 */
void fl_builder_update_art (FlBuilder *self, const FlProject *project, GArray *changed);
/* Returns FALSE if there is nothing new to compile. */
gboolean fl_builder_begin_compilation (FlBuilder *self, FlCompilation *compilation);
void fl_compilation_run (FlCompilation *self);
void
fl_builder_finish_compilation (FlBuilder *self, const FlCompilation *compilation, GArray *changed);
void fl_compilation_clear (FlCompilation *self);

/* The live game, borrowed. It is replaced only if the rules or the imported game change. */
FlGame *fl_builder_get_game (const FlBuilder *self);
gboolean fl_builder_runs_imported_logic (const FlBuilder *self);
/* The running program, borrowed. NULL for imported logic, and before the first compile. */
const FlProgram *fl_builder_get_program (const FlBuilder *self);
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
