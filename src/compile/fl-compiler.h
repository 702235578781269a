#pragma once

#include "fl-completion.h"
#include "fl-generator.h"
#include "fl-resource-id.h"

/* An error in logic. Its code is the number of that logic's room, or 0 for the game's. */
#define FL_LOGIC_ERROR (fl_logic_error_quark ())
GQuark fl_logic_error_quark (void);

/* Keeps a game's logics, words and items up to date with a project. */
typedef struct _FlCompiler FlCompiler;

/* One of logic's own names, and where the running game keeps it. */
typedef struct
{
  const char *name;
  gboolean is_flag;
  guint8 number;
} FlVariable;

/* Keeps a reference to @game. */
FlCompiler *fl_compiler_new (FlGame *game);
void fl_compiler_free (FlCompiler *self);
/* Only before the first update. A room that has not been measured has space for anyone. */
void fl_compiler_set_leeway (FlCompiler *self, guint8 room, FlLeeway leeway);

/*
 * Appends the FlResourceId of each resource that changed to @changed (nullable). Fails with the
 * first error in any logic, but the game is still brought up to date as far as it can be.
 */
gboolean
fl_compiler_update (FlCompiler *self, const FlProject *project, GArray *changed, GError **error);

/*
 * The rest tell of the project that was given last, and their results last until the next.
 * @room is one of its rooms, or NULL for the game's logic.
 */
gboolean fl_compiler_has_errors (const FlCompiler *self, const FlRoom *room);
FlDiagnostics *fl_compiler_diagnose (const FlCompiler *self, const FlRoom *room);
/* fl_propose(), for a @source that may be newer than the project's. */
GArray *
fl_compiler_propose (const FlCompiler *self, const FlRoom *room, const char *source, guint start);
const FlNames *fl_compiler_get_names (const FlCompiler *self);
const FlVocabulary *fl_compiler_get_vocabulary (const FlCompiler *self);
/* An array of FlVariable, in alphabetical order. Another compiler may give other numbers. */
GArray *fl_compiler_list_variables (const FlCompiler *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCompiler, fl_compiler_free)
