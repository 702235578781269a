#pragma once

#include <gio/gio.h>

/* The file operations that GIO lacks. A port to another system replaces only fl-platform.c. */

typedef struct _FlLock FlLock;

typedef enum
{
  FL_LOCK_SHARED,
  FL_LOCK_EXCLUSIVE,
  FL_LOCK_TRY_EXCLUSIVE, /* fails instead of waiting, and does not follow a link */
} FlLockMode;

/* Locks the folder at @path against other threads and processes, until the lock is freed. */
FlLock *fl_lock_new (const char *path, FlLockMode mode, GError **error);
void fl_lock_free (FlLock *self);

/* Waits until the file or folder at @path is on the disk. */
gboolean fl_file_sync_path (const char *path, GError **error);
/* The absolute form of @path, with its links followed if it exists. */
char *fl_file_resolve (const char *path);
/* Makes @path a hard link to the file that @stream reads. Returns FALSE if that cannot be done. */
gboolean fl_file_link (GFileInputStream *stream, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLock, fl_lock_free)
