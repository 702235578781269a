#pragma once

#include "fl-generator.h"
#include "fl-symbols.h"

/* The symbols of the project's things and of the flags and variables in use, but for any WHEN's. */
FlSymbols *fl_symbol_table_new (const FlProject *project,
                                const FlSummary *summary,
                                const FlRegisterAllocator *flags,
                                const FlRegisterAllocator *variables);
/* Adds @whens, an array of FlWhen, from the logic of @room, or the game's for 0. */
void fl_symbol_table_add_whens (FlSymbols *self, const GArray *whens, guint8 room);

/* A hash of what a resolved condition tests. Layout and renaming make no difference to it. */
guint32 fl_condition_hash (const FlAstNode *condition, const FlRoom *room, const FlNames *names);
