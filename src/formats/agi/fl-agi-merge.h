#pragma once

#include "fl-agi-source.h"

/*
 * Decides what writing back changes, from three versions of a game: as it was imported, as it is
 * edited here, and as its folder has it now.
 *
 * The ledger is a small file in that folder, with a hash of each resource that a project has
 * written there. Without it, an earlier write-back would look like the work of another tool, and
 * undoing an edit could never be written back.
 */
#define FL_LEDGER_FILE "footline-edits.ini"

typedef struct _FlMerge FlMerge;

/* Whether @other has at least half of the pictures and views of @game. */
gboolean fl_game_resembles (const FlGame *game, const FlGame *other);

/* @ledger is the file's contents, or NULL. The arguments must outlive the result. */
FlMerge *
fl_merge_new (const FlAgiSource *source, const FlGame *edited, GBytes *ledger, GError **error);
void fl_merge_free (FlMerge *self);

/* Whether @present is a version of the imported game, rather than another game altogether. */
gboolean fl_merge_recognises (const FlMerge *self, const FlGame *present);
/*
 * Puts the pictures and views that were edited here into @present, and returns their names, or
 * NULL if there are none. @notes gains a sentence on what other tools have changed, if they have.
 */
char *fl_merge_apply (FlMerge *self, FlGame *present, GPtrArray *notes);
/* The ledger as it is after that, or NULL if it has nothing to say. */
GBytes *fl_merge_dup_ledger (const FlMerge *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMerge, fl_merge_free)
