#pragma once

#include "fl-save-cache.h"
#include "fl-session.h"

/*
 * A spare copy of unsaved work, in a folder of its own among the user's state files. Whoever holds
 * one has its folder locked, and the system unlocks it however the holder ends. So a folder that
 * can be locked was left by a crash. One thread may use a spare at a time.
 */
typedef struct _FlAutosave FlAutosave;

typedef struct
{
  FlOrigin origin;
  char *title;
  int room;    /* the number of the one being edited */
  gint64 time; /* of writing, in seconds since 1970 */
} FlAutosaveLabel;

void fl_autosave_label_clear (FlAutosaveLabel *self);

/* Touches the disk only when it is first written. */
FlAutosave *fl_autosave_new (void);
/* Of FlAutosave, newest first. */
GPtrArray *fl_autosave_find_abandoned (void);
/* Leaves the copy on disk. */
void fl_autosave_free (FlAutosave *self);

/* Of a spare that was found abandoned. */
const FlAutosaveLabel *fl_autosave_get_label (const FlAutosave *self);
FlProject *fl_autosave_read (FlAutosave *self, GError **error);
/* @base and @cache are nullable; see fl_recovery_copy_write(). */
gboolean fl_autosave_write (FlAutosave *self,
                            const FlProject *project,
                            const FlProject *base,
                            const FlAutosaveLabel *label,
                            FlSaveCache *cache,
                            GError **error);
/* Returns NULL if no base was kept for the label's etag. */
FlProject *fl_autosave_read_base (FlAutosave *self);
/* The copy is no longer offered, but its files stay, so that the next write has little to do. */
void fl_autosave_withdraw (FlAutosave *self);
gboolean fl_autosave_is_on_disk (const FlAutosave *self);
/* Removes the copy. The spare may be written again. */
void fl_autosave_erase (FlAutosave *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlAutosave, fl_autosave_free)
