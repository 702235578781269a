#pragma once

#include "fl-node-merge.h"

/* What came of taking in the changes that others have made to an imported game. */
typedef struct
{
  FlProject *project; /* NULL if nothing was taken in */
  char *summary;      /* a sentence on what was, or on why nothing can be; nullable */
  char *conflicts;    /* lists what was also edited here in another way; nullable */
} FlAgiSync;

/*
 * Merges into @project what has changed at the place that its game was imported from. @origin
 * (nullable) is the project's own path. Does nothing if there is no such game, or it has gone.
 * May be called from any thread, and changes nothing on disk.
 */
FlAgiSync fl_agi_sync (const FlProject *project, const char *origin, FlPrefer prefer);
void fl_agi_sync_clear (FlAgiSync *self);

/* The same for callers that cannot ask: the project wins, and @notes gains what there is to say. */
void fl_agi_sync_in_place (FlProject **project, const char *origin, GPtrArray *notes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlAgiSync, fl_agi_sync_clear)
