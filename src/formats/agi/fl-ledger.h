#pragma once

#include "fl-agi-source.h"
#include "fl-folder.h"

/*
 * A small file in a game's folder, with a hash of each picture and view that a project has written
 * there. Without it, an earlier write-back would look like the work of another tool, and undoing
 * an edit could never be written back.
 */
#define FL_LEDGER_FILE "footline-edits.ini"

typedef struct _FlLedger FlLedger;

/* One resource, as the project's source has it. */
typedef struct
{
  FlResourceKind kind;
  guint8 number;
  GBytes *base; /* nullable */
} FlLedgerKey;

/* The part of @folder's ledger that is about @source and @writer. NULL for @folder starts one. */
FlLedger *fl_ledger_read (FlFolder *folder, const FlAgiSource *source, const char *writer);
void fl_ledger_free (FlLedger *self);
/* The whole file, or NULL if it has nothing to say. */
GBytes *fl_ledger_dup_bytes (const FlLedger *self);

/* Whether @present, the folder's game, is a version of @imported rather than another altogether. */
gboolean fl_ledger_recognises (const FlLedger *self, const FlGame *imported, const FlGame *present);
gboolean fl_ledger_has_entry (const FlLedger *self, FlLedgerKey key);
/* Whether the writer last left @resource (nullable) there. With no entry, that is the base. */
gboolean fl_ledger_expects (const FlLedger *self, FlLedgerKey key, GBytes *resource);
void fl_ledger_record (FlLedger *self, FlLedgerKey key, GBytes *resource);

/* Both may be NULL. */
gboolean fl_resource_equal (GBytes *a, GBytes *b);
/* Whether @other has at least half of the resources of @game, of the kinds from @first to @last. */
gboolean fl_game_shares_half (const FlGame *game,
                              const FlGame *other,
                              FlResourceKind first,
                              FlResourceKind last);
/* The same for its pictures and views. */
gboolean fl_game_resembles (const FlGame *game, const FlGame *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLedger, fl_ledger_free)
