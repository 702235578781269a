#pragma once

#include "fl-facts.h"
#include "fl-names.h"

typedef struct
{
  char *text;
  const char *detail; /* the rest of a phrase's pattern, or what a name is; static */
} FlProposal;

/*
 * Returns an array of FlProposal: every word that could stand at byte @start of @source, which is
 * the logic of @room, or the game's for NULL. @facts are the whole game's.
 */
GArray *fl_propose (const char *source,
                    guint start,
                    const FlRoom *room,
                    const FlNames *names,
                    const FlFacts *facts);
