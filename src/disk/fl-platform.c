#include "fl-platform.h"

#include "fl-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

struct _FlLock
{
  int fd;
};

FlLock *
fl_lock_new (const char *path, FlLockMode mode, GError **error)
{
  const gboolean waits = mode != FL_LOCK_TRY_EXCLUSIVE;
  const int operation = (mode == FL_LOCK_SHARED ? LOCK_SH : LOCK_EX) | (waits ? 0 : LOCK_NB);
  FlLock lock;

  g_return_val_if_fail (path != NULL, NULL);

  lock.fd = open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC | (waits ? 0 : O_NOFOLLOW));
  /* Some network file systems cannot lock. A lone writer is safe there all the same. */
  if (lock.fd >= 0 && (flock (lock.fd, operation) == 0 || waits))
    return g_memdup2 (&lock, sizeof lock);
  fl_file_fail (path, error);
  if (lock.fd >= 0)
    close (lock.fd);
  return NULL;
}

void
fl_lock_free (FlLock *self)
{
  /* A child that was forked meanwhile would otherwise keep the lock. */
  flock (self->fd, LOCK_UN);
  close (self->fd);
  g_free (self);
}

gboolean
fl_file_sync_path (const char *path, GError **error)
{
  const int fd = open (path, O_RDONLY | O_CLOEXEC);
  gboolean is_synced;

  /* What may be written but not read cannot be synced, nor can a folder on some file systems. */
  if (fd < 0)
    return errno == EACCES || fl_file_fail (path, error);
  is_synced = fsync (fd) == 0 || errno == EINVAL || fl_file_fail (path, error);
  close (fd);
  return is_synced;
}

char *
fl_file_resolve (const char *path)
{
  char resolved[PATH_MAX];

  return realpath (path, resolved) != NULL ? g_strdup (resolved)
                                           : g_canonicalize_filename (path, NULL);
}

gboolean
fl_file_link (GFileInputStream *stream, const char *path)
{
  g_autofree char *source = g_strdup_printf (
      "/proc/self/fd/%d", g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)));

  /* A save would refuse to remove a link to a read-only file. Plain link() cannot follow @source.
   */
  return access (source, W_OK) == 0 &&
         linkat (AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}
