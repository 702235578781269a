#pragma once

#include "fl-ledger.h"

/* What putting a project's edits into a game came to. Each is a list of resources, or NULL. */
typedef struct
{
  char *written;
  char *kept;      /* changed by another tool, and left so */
  char *overruled; /* changed by another tool, and written all the same */
} FlAgiEdits;

/* Puts the pictures and views in which @edited differs from @imported into @present and @ledger. */
FlAgiEdits fl_agi_edits_apply (const FlGame *imported,
                               const FlGame *edited,
                               FlGame *present,
                               FlLedger *ledger);
void fl_agi_edits_clear (FlAgiEdits *self);

/* The first few of @names, for a sentence; NULL if there are none. */
char *fl_agi_list_resources (const GPtrArray *names);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlAgiEdits, fl_agi_edits_clear)
