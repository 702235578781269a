#include "fl-subfolder.h"

#include "fl-error.h"
#include "fl-file.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

gboolean
fl_folder_fail (const FlFolder *self, const char *name, GError **error)
{
  const int code = errno;
  g_autofree char *path = g_build_filename (self->path, name, NULL);

  errno = code;
  if (code != ELOOP)
    return fl_file_fail (path, error);
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("It is reached by a symbolic link, which Footline does not follow"));
  fl_error_prefix_path (path, error);
  return FALSE;
}

char *
fl_folder_name_entry (FlMark mark, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);

  return g_strdup_printf ("%c%s", mark, escaped);
}

FlDescriptor
fl_folder_open_subfolder (const FlFolder *self, const char *name)
{
  struct stat status;

  /* O_NOFOLLOW alone would call a link “not a directory”. */
  if (fstatat (self->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK (status.st_mode))
    {
      errno = ELOOP;
      return -1;
    }
  return openat (self->fd, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

DIR *
fl_folder_list_subfolder (const FlFolder *self, const char *name)
{
  const FlDescriptor fd = fl_folder_open_subfolder (self, name);

  return fd >= 0 ? fdopendir (fd) : NULL;
}

gboolean
fl_folder_drop_subfolder (const FlFolder *self, const char *name, GError **error)
{
  g_autoptr (DIR) listing = fl_folder_list_subfolder (self, name);
  const struct dirent *entry;

  if (listing == NULL)
    return errno == ENOENT || fl_folder_fail (self, name, error);
  while ((entry = readdir (listing)) != NULL)
    unlinkat (dirfd (listing), entry->d_name, 0);
  return unlinkat (self->fd, name, AT_REMOVEDIR) == 0 || fl_folder_fail (self, name, error);
}
