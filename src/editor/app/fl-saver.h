#pragma once

#include "fl-save-cache.h"
#include "fl-shell.h"

/*
 * Saves a window's project, on another thread, and asks before anything is lost or overwritten.
 * Takes in what other programs do to its files. Adds win.save and win.save-as.
 */
#define FL_TYPE_SAVER (fl_saver_get_type ())
G_DECLARE_FINAL_TYPE (FlSaver, fl_saver, FL, SAVER, GObject)

typedef void (*FlThenFunc) (gpointer owner);

FlSaver *fl_saver_new (FlShell *shell);

/* Makes @project the session's, as it is at @origin. @cache (nullable) is from opening it. */
void fl_saver_begin (FlSaver *self,
                     const FlProject *project,
                     const FlOrigin *origin,
                     FlSaveCache *cache);
/* The same for work that was begun from @base (nullable) at @origin, and has not been saved. */
void fl_saver_recover (FlSaver *self,
                       const FlProject *project,
                       const FlOrigin *origin,
                       const FlProject *base);
/* Lends the cache of the present project. */
FlSaveCache *fl_saver_get_cache (FlSaver *self);
/* Calls @then once the work is saved or given up, and never if the artist cancels. */
void fl_saver_confirm_discard (FlSaver *self, FlThenFunc then, gpointer owner);

/* Merges the edits on disk. Returns FALSE if they conflict, and asks the artist what to do. */
gboolean fl_saver_merge_disk_changes (FlSaver *self);
