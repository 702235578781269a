#pragma once

#include "fl-project-merge.h"

#include <gio/gio.h>

/*
 * Watches a saved project, a folder or a room file, and merges what other programs do to it into
 * the work in hand. It remembers the version that was last read or written, which is the base of
 * that merge.
 *
 * Signals:
 *   changed ()   the files were written to or moved, and have been quiet for a moment
 */
#define FL_TYPE_PROJECT_MONITOR (fl_project_monitor_get_type ())
G_DECLARE_FINAL_TYPE (FlProjectMonitor, fl_project_monitor, FL, PROJECT_MONITOR, GObject)

/*
 * @base is what @path held when it had @etag. If it is NULL, as for work that was recovered after
 * a crash, it is read now, provided that the etag still holds.
 */
FlProjectMonitor *
fl_project_monitor_new (const char *path, const char *etag, const FlProject *base);

const char *fl_project_monitor_get_path (FlProjectMonitor *self);
const char *fl_project_monitor_get_etag (FlProjectMonitor *self);
/* NULL if it is not known. */
const FlProject *fl_project_monitor_get_base (FlProjectMonitor *self);

/* Follows the project if it has been renamed. Returns FALSE if it is nowhere to be found. */
gboolean fl_project_monitor_locate (FlProjectMonitor *self);

/*
 * Returns @work with the changes on disk, or @work itself if there are none. Only files that have
 * changed are read. The rest is as for fl_project_merge_full(). Fails if the files cannot
 * be read, or with FL_ERROR_CHANGED if they have changed and the base is not known.
 */
FlProject *fl_project_monitor_merge (FlProjectMonitor *self,
                                     const FlProject *work,
                                     FlPrefer prefer,
                                     GPtrArray *conflicts,
                                     GPtrArray *notes,
                                     GError **error);
/* Says that the result of the last merge is now the work, so that what it read is the base. */
void fl_project_monitor_accept (FlProjectMonitor *self);
