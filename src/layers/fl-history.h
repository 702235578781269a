#pragma once

#include "fl-node.h"

/*
 * Undo and redo without limit, as a list of versions of a document's root node. Those far from the
 * current one are kept as deltas, and come back equal to what was given but as other pointers.
 */
typedef struct _FlHistory FlHistory;

FlHistory *fl_history_new (gconstpointer root);
void fl_history_free (FlHistory *self);

/* The current version, borrowed. */
gconstpointer fl_history_get (const FlHistory *self);
/* Makes @root current, as one step. Returns FALSE, and does nothing, if it changes nothing. */
gboolean fl_history_commit (FlHistory *self, gconstpointer root, const char *label);
/* Replaces the last step's result, so that a run of typing is one step. */
void fl_history_amend (FlHistory *self, gconstpointer root);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *fl_history_get_undo_label (const FlHistory *self);
const char *fl_history_get_redo_label (const FlHistory *self);
gboolean fl_history_undo (FlHistory *self);
gboolean fl_history_redo (FlHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlHistory, fl_history_free)
