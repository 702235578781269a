#pragma once

#include "fl-write-back-log.h"

/* What putting a project's edits into a game came to. Each is a list of resources, or NULL. */
typedef struct
{
  char *written;
  char *kept;      /* changed by another tool, and left so */
  char *overruled; /* changed by another tool, and written all the same */
} FlWriteBackResult;

/* Puts the pictures and views in which @edited differs from @imported into @present and @ledger. */
FlWriteBackResult fl_agi_edits_apply (const FlGame *imported,
                                      const FlGame *edited,
                                      FlGame *present,
                                      FlWriteBackLog *ledger);
void fl_agi_edits_clear (FlWriteBackResult *self);

/* The first few of @names, for a sentence; NULL if there are none. */
char *fl_agi_list_resources (const GPtrArray *names);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlWriteBackResult, fl_agi_edits_clear)
