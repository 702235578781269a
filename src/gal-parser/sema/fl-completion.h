#pragma once

#include "fl-names.h"
#include "fl-summary.h"

typedef struct
{
  char *text;
  const char *detail; /* the rest of a phrase's pattern, or what a name is; static */
} FlCompletion;

/*
 * Returns an array of FlCompletion: every word that begins with @typed and could follow @before, in
 * the logic of @room, or the game's for NULL. It is empty if @typed is such a word itself. @summary
 * is the whole game's.
 */
GArray *fl_complete (const char *before,
                     const char *typed,
                     const FlRoom *room,
                     const FlNames *names,
                     const FlSummary *summary);
