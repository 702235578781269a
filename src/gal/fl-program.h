#pragma once

#include "fl-error.h"
#include "fl-names.h"
#include "fl-summary.h"

/* One of logic's own names, and where the running game keeps it. */
typedef struct
{
  const char *name;
  gboolean is_flag;
  guint8 number;
} FlVariable;

/* What was found in the source of one logic. */
typedef struct
{
  FlDiagnostics *diagnostics; /* nullable; all but the warnings that depend on other logics */
  const FlSummary *summary;   /* NULL if it has errors */
} FlUnitResult;

/* A project's compiled logic. It is immutable, so it can be read during the next compile. */
typedef struct
{
  const FlProject *project; /* later ones may differ from it in their pixels */
  GBytes *logics[FL_N_RESOURCE_NUMBERS];
  GBytes *words, *items; /* NULL if they have never been fit to encode */
  GBytes *symbols;       /* from fl_symbols_encode() */

  const FlNames *names;
  const FlSummary *summary;
  GArray *variables;         /* of FlVariable, in alphabetical order */
  GHashTable *word_problems; /* from fl_vocabulary_get_problems() */
  FlUnitResult rooms[FL_N_RESOURCE_NUMBERS], game;
} FlProgram;

/* An empty one for the compiler to fill in. */
FlProgram *fl_program_new (const FlProject *project);
const FlProgram *fl_program_ref (const FlProgram *self);
void fl_program_unref (const FlProgram *self);

/* Fails with the first error in any logic. */
gboolean fl_program_check (const FlProgram *self, GError **error);
/* @room is NULL for the game's logic. Diagnostics point into source that the program holds. */
gboolean fl_program_has_errors (const FlProgram *self, const FlRoom *room);
FlDiagnostics *fl_program_diagnose (const FlProgram *self, const FlRoom *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlProgram, fl_program_unref)
