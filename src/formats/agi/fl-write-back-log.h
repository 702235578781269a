#pragma once

#include "fl-agi-source.h"
#include "fl-folder.h"

/*
 * A small file in a game's folder, with a hash of each picture and view that a project has written
 * there. Without it, an earlier write-back would look like the work of another tool, and undoing
 * an edit could never be written back.
 */
#define FL_WRITE_BACK_LOG_FILE "footline-edits.ini"

typedef struct _FlWriteBackLog FlWriteBackLog;

/* One resource, as the project's source has it. */
typedef struct
{
  FlResourceKind kind;
  guint8 number;
  GBytes *base; /* nullable */
} FlWriteBackLogKey;

/* The part of @folder's ledger that is about @source and @writer. NULL for @folder starts one. */
FlWriteBackLog *
fl_write_back_log_read (FlFolder *folder, const FlAgiSource *source, const char *writer);
void fl_write_back_log_free (FlWriteBackLog *self);
/* The whole file, or NULL if it has nothing to say. */
GBytes *fl_write_back_log_dup_bytes (const FlWriteBackLog *self);

/* Whether @present, the folder's game, is a version of @imported rather than another altogether. */
gboolean fl_write_back_log_recognises (const FlWriteBackLog *self,
                                       const FlGame *imported,
                                       const FlGame *present);
gboolean fl_write_back_log_has_entry (const FlWriteBackLog *self, FlWriteBackLogKey key);
/* Whether the writer last left @resource (nullable) there. With no entry, that is the base. */
gboolean
fl_write_back_log_expects (const FlWriteBackLog *self, FlWriteBackLogKey key, GBytes *resource);
void fl_write_back_log_record (FlWriteBackLog *self, FlWriteBackLogKey key, GBytes *resource);

/* Both may be NULL. */
gboolean fl_resource_equal (GBytes *a, GBytes *b);
/* Whether @other has at least half of the resources of @game, of the kinds from @first to @last. */
gboolean fl_game_shares_half (const FlGame *game,
                              const FlGame *other,
                              FlResourceKind first,
                              FlResourceKind last);
/* The same for its pictures and views. */
gboolean fl_game_resembles (const FlGame *game, const FlGame *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlWriteBackLog, fl_write_back_log_free)
