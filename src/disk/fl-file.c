#include "fl-file.h"

#include "fl-descriptor.h"
#include "fl-error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void
fl_error_prefix_path (const char *path, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", shown);
}

gboolean
fl_file_fail (const char *path, GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  fl_error_prefix_path (path, error);
  return FALSE;
}

static GBytes *
read_contents (int fd, gsize size, const char *path, GError **error)
{
  g_autofree char *data = g_malloc (size + 1);
  gsize done = 0;
  gssize count;

  while (done < size && (count = read (fd, data + done, size - done)) != 0)
    {
      if (count < 0 && errno != EINTR)
        {
          fl_file_fail (path, error);
          return NULL;
        }
      done += MAX (count, 0);
    }
  return g_bytes_new_take (g_steal_pointer (&data), done);
}

static gboolean
check_ordinary (const struct stat *status, const char *path, GError **error)
{
  if (S_ISREG (status->st_mode))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               S_ISDIR (status->st_mode) ? _ ("It is a folder, not a file")
                                         : _ ("It is not an ordinary file"));
  fl_error_prefix_path (path, error);
  return FALSE;
}

static gboolean
check_size (const struct stat *status, const char *path, GError **error)
{
  if (status->st_size <= FL_MAX_FILE_SIZE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It is larger than the limit of %d MiB"),
               FL_MAX_FILE_SIZE >> 20);
  fl_error_prefix_path (path, error);
  return FALSE;
}

gboolean
fl_file_check_opened (int fd, const char *path, struct stat *status, GError **error)
{
  if (fd >= 0 && fstat (fd, status) == 0)
    return check_ordinary (status, path, error) && check_size (status, path, error);
  fl_file_fail (path, error);
  return FALSE;
}

GBytes *
fl_file_read_opened (int fd, const char *path, GError **error)
{
  GBytes *bytes = NULL;
  struct stat status;

  if (fl_file_check_opened (fd, path, &status, error))
    bytes = read_contents (fd, status.st_size, path, error);
  if (fd >= 0)
    close (fd);
  return bytes;
}

GBytes *
fl_file_read (const char *path, GError **error)
{
  /* Without O_NONBLOCK, opening a named pipe would wait for ever. */
  return fl_file_read_opened (open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), path, error);
}

gboolean
fl_file_sync (int fd)
{
  /* Some file systems have no way to sync a folder. */
  return fsync (fd) == 0 || errno == EINVAL;
}

void
fl_file_inherit_access (int fd, const struct stat *old)
{
  /* Neither works on every file system, and the group only for its members. */
  G_GNUC_UNUSED const int regrouped = fchown (fd, -1, old->st_gid);

  fchmod (fd, old->st_mode & ACCESSPERMS);
}

/* Syncs @path, having given it the access of @old if that is not NULL. */
static gboolean
settle (const char *path, const struct stat *old, GError **error)
{
  g_auto (FlDescriptor) fd = open (path, O_RDONLY | O_CLOEXEC);

  /* What may be written but not read cannot be synced. */
  if (fd < 0)
    return errno == EACCES || fl_file_fail (path, error);
  if (old != NULL)
    fl_file_inherit_access (fd, old);
  return fl_file_sync (fd) || fl_file_fail (path, error);
}

gboolean
fl_file_sync_path (const char *path, GError **error)
{
  return settle (path, NULL, error);
}

gboolean
fl_file_make_folder (const char *path, int mode, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (!g_str_equal (parent, path) && !g_file_test (parent, G_FILE_TEST_EXISTS) &&
      !fl_file_make_folder (parent, mode, error))
    return FALSE;
  if (g_mkdir_with_parents (path, mode) != 0)
    return fl_file_fail (path, error);
  return fl_file_sync_path (parent, error);
}

static gboolean
replace_contents (const char *path, GBytes *bytes, int mode, GError **error)
{
  static const int usual_causes[] = { EACCES, EDQUOT, EFBIG, ENOSPC, EROFS };
  g_autoptr (GError) failure = NULL;

  if (g_file_set_contents_full (
          path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &failure))
    return TRUE;
  /* GLib's message names a system call and a temporary file, which mean nothing to the user. */
  for (guint i = 0; i < G_N_ELEMENTS (usual_causes); i++)
    if (g_str_has_suffix (failure->message, g_strerror (usual_causes[i])))
      {
        errno = usual_causes[i];
        return fl_file_fail (path, error);
      }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
fl_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  char target[PATH_MAX];
  struct stat status;

  if (!fl_file_make_folder (folder, ACCESSPERMS, error))
    return FALSE;
  if (stat (path, &status) != 0)
    return replace_contents (path, bytes, DEFFILEMODE, error);
  /* Replacing is renaming, which would pay no heed to a link, a device or a read-only file. */
  if (!check_ordinary (&status, path, error))
    return FALSE;
  if (access (path, W_OK) != 0 || realpath (path, target) == NULL)
    return fl_file_fail (path, error);
  /* The new file is made with the umask applied, so its mode is set again. */
  return replace_contents (target, bytes, (int) (status.st_mode & ACCESSPERMS), error) &&
         settle (target, &status, error);
}

gboolean
fl_file_check_absent (const char *path, GError **error)
{
  struct stat status;

  if (lstat (path, &status) != 0)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_EXISTS, _ ("It exists already"));
  fl_error_prefix_path (path, error);
  return FALSE;
}

char *
fl_file_find (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *wanted = g_path_get_basename (path);
  g_autoptr (GDir) listing = NULL;
  const char *name;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup (path);
  listing = g_dir_open (folder, 0, NULL);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_ascii_strcasecmp (name, wanted) == 0)
      return g_build_filename (folder, name, NULL);
  return NULL;
}

gboolean
fl_file_has_suffix (const char *path, const char *suffix)
{
  const gsize length = strlen (path), suffix_length = strlen (suffix);

  return length >= suffix_length && g_ascii_strcasecmp (path + length - suffix_length, suffix) == 0;
}

char *
fl_file_resolve (const char *path)
{
  char resolved[PATH_MAX];

  return realpath (path, resolved) != NULL ? g_strdup (resolved)
                                           : g_canonicalize_filename (path, NULL);
}
