#include "fl-folder.h"

#include "fl-error.h"
#include "fl-file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT ".footline-saving"
#define JOURNAL ".footline-saved"
#define FOLDER_FLAGS (O_RDONLY | O_DIRECTORY | O_CLOEXEC)
#define READ_FLAGS (O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)

/* A journal entry's name is one of these, then the file's name escaped as in a URI. */
enum
{
  MARK_PUT = '+',
  MARK_REMOVE = '-',
};

/* A file descriptor that g_auto() closes, without disturbing errno. */
typedef int Descriptor;

static void
close_descriptor (Descriptor fd)
{
  const int code = errno;

  close (fd);
  errno = code;
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (Descriptor, close_descriptor, -1)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DIR, closedir)

struct _FlFolder
{
  char *path;
  Descriptor fd;
};

static gboolean
fail (const FlFolder *self, const char *name, GError **error)
{
  const int code = errno;
  g_autofree char *path = g_build_filename (self->path, name, NULL);

  errno = code;
  if (code != ELOOP)
    return fl_file_fail (path, error);
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("It is reached by a symbolic link, which Footline does not follow"));
  fl_file_blame (path, error);
  return FALSE;
}

static const char *
get_leaf (const char *name)
{
  const char *slash = strchr (name, '/');

  return slash != NULL ? slash + 1 : name;
}

static gboolean
is_safe_name (const char *name)
{
  const char *leaf = get_leaf (name);

  return *name != '.' && *name != '/' && *leaf != '.' && *leaf != '\0' &&
         strchr (leaf, '/') == NULL;
}

static Descriptor
open_subfolder (const FlFolder *self, const char *name)
{
  struct stat status;

  if (fstatat (self->fd, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK (status.st_mode))
    {
      errno = ELOOP;
      return -1;
    }
  return openat (self->fd, name, FOLDER_FLAGS | O_NOFOLLOW);
}

/* Opens the folder that holds the file @name. */
static Descriptor
open_parent (const FlFolder *self, const char *name, gboolean create)
{
  const char *leaf = get_leaf (name);
  g_autofree char *parent = leaf == name ? g_strdup (".") : g_strndup (name, leaf - name - 1);

  if (!is_safe_name (name))
    {
      errno = EINVAL;
      return -1;
    }
  if (create && leaf != name && mkdirat (self->fd, parent, ACCESSPERMS) != 0 && errno != EEXIST)
    return -1;
  return open_subfolder (self, parent);
}

static char *
name_entry (char mark, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);

  return g_strdup_printf ("%c%s", mark, escaped);
}

static Descriptor
open_file (const FlFolder *self, const char *name)
{
  g_auto (Descriptor) journal = open_subfolder (self, JOURNAL);
  g_auto (Descriptor) parent = -1;

  if (journal >= 0)
    {
      g_autofree char *entry = name_entry (MARK_PUT, name);
      g_autofree char *removal = name_entry (MARK_REMOVE, name);
      const Descriptor fd = openat (journal, entry, READ_FLAGS);

      if (fd >= 0)
        return fd;
      if (faccessat (journal, removal, F_OK, 0) == 0)
        {
          errno = ENOENT;
          return -1;
        }
    }
  parent = open_parent (self, name, FALSE);
  return parent >= 0 ? openat (parent, get_leaf (name), READ_FLAGS) : -1;
}

GBytes *
fl_folder_read (FlFolder *self, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);
  const Descriptor fd = open_file (self, name);

  if (fd >= 0)
    return fl_file_read_opened (fd, path, error);
  fail (self, name, error);
  return NULL;
}

gboolean
fl_folder_has (FlFolder *self, const char *name)
{
  g_auto (Descriptor) fd = open_file (self, name);

  return fd >= 0 || errno == ELOOP || errno == EACCES;
}

static gboolean
apply_entry (const FlFolder *self, Descriptor journal, const char *entry, GError **error)
{
  g_autofree char *name = g_uri_unescape_string (entry + 1, NULL);
  g_auto (Descriptor) parent = -1;

  if (name == NULL || !is_safe_name (name))
    return unlinkat (journal, entry, 0) == 0 || fail (self, JOURNAL, error);
  parent = open_parent (self, name, TRUE);
  if (parent < 0)
    return fail (self, name, error);
  if (entry[0] == MARK_PUT)
    return renameat (journal, entry, parent, get_leaf (name)) == 0 || fail (self, name, error);
  if (entry[0] == MARK_REMOVE && unlinkat (parent, get_leaf (name), 0) != 0 && errno != ENOENT)
    return fail (self, name, error);
  return unlinkat (journal, entry, 0) == 0 || fail (self, JOURNAL, error);
}

/* Empties and removes a journal, if there is one, by applying its entries or dropping them. */
static gboolean
clear_journal (const FlFolder *self, const char *name, gboolean apply, GError **error)
{
  const Descriptor fd = open_subfolder (self, name);
  g_autoptr (DIR) listing = fd >= 0 ? fdopendir (fd) : NULL;
  const struct dirent *entry;

  if (listing == NULL)
    return errno == ENOENT || fail (self, name, error);
  while ((entry = readdir (listing)) != NULL)
    if (!apply)
      unlinkat (fd, entry->d_name, 0);
    else if (!g_str_equal (entry->d_name, ".") && !g_str_equal (entry->d_name, "..") &&
             !apply_entry (self, fd, entry->d_name, error))
      return FALSE;
  return unlinkat (self->fd, name, AT_REMOVEDIR) == 0 || fail (self, name, error);
}

static FlFolder *
open_locked (const char *path, int lock, GError **error)
{
  const Descriptor fd = open (path, FOLDER_FLAGS);
  FlFolder *self;

  if (fd < 0)
    {
      fl_file_fail (path, error);
      return NULL;
    }
  /* Some network file systems cannot lock. A lone writer is safe there all the same. */
  flock (fd, lock);
  self = g_new (FlFolder, 1);
  *self = (FlFolder){ g_strdup (path), fd };
  return self;
}

FlFolder *
fl_folder_open (const char *path, GError **error)
{
  return open_locked (path, LOCK_SH, error);
}

FlFolder *
fl_folder_open_to_write (const char *path, GError **error)
{
  g_autoptr (FlFolder) self = NULL;

  if (g_mkdir_with_parents (path, ACCESSPERMS) != 0)
    {
      fl_file_fail (path, error);
      return NULL;
    }
  self = open_locked (path, LOCK_EX, error);
  if (self == NULL || !clear_journal (self, JOURNAL, TRUE, error) ||
      !clear_journal (self, DRAFT, FALSE, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
fl_folder_close (FlFolder *self)
{
  /* A child that was forked meanwhile would otherwise keep the lock. */
  flock (self->fd, LOCK_UN);
  close (self->fd);
  g_free (self->path);
  g_free (self);
}

static gboolean
write_durably (Descriptor fd, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      const gssize count = write (fd, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return FALSE;
      done += MAX (count, 0);
    }
  return fsync (fd) == 0;
}

/* Also finds out now, while nothing is committed, whether the file could be put in its place. */
static gboolean
draft_entry (const FlFolder *self, Descriptor draft, const char *name, GBytes *bytes)
{
  g_autofree char *entry = name_entry (bytes != NULL ? MARK_PUT : MARK_REMOVE, name);
  g_auto (Descriptor) parent = open_parent (self, name, TRUE);
  g_auto (Descriptor) fd = -1;
  struct stat old;

  if (parent < 0 || faccessat (parent, ".", W_OK, 0) != 0)
    return FALSE;
  fd = openat (draft, entry, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
  if (fd < 0)
    return FALSE;
  if (fstatat (parent, get_leaf (name), &old, AT_SYMLINK_NOFOLLOW) == 0)
    {
      errno = S_ISLNK (old.st_mode) ? ELOOP : EISDIR;
      if (!S_ISREG (old.st_mode) || faccessat (parent, get_leaf (name), W_OK, 0) != 0)
        return FALSE;
      fchmod (fd, old.st_mode & ACCESSPERMS);
    }
  return bytes == NULL || write_durably (fd, bytes);
}

static gboolean
write_journal (const FlFolder *self, GHashTable *files, const GPtrArray *names, GError **error)
{
  g_auto (Descriptor) draft = -1;

  if (mkdirat (self->fd, DRAFT, ACCESSPERMS) != 0 || (draft = open_subfolder (self, DRAFT)) < 0)
    return fail (self, NULL, error);
  for (guint i = 0; i < names->len; i++)
    if (!draft_entry (self, draft, names->pdata[i], g_hash_table_lookup (files, names->pdata[i])))
      return fail (self, names->pdata[i], error);
  fsync (draft);
  if (renameat (self->fd, DRAFT, self->fd, JOURNAL) != 0)
    return fail (self, NULL, error);
  fsync (self->fd);
  return TRUE;
}

static gboolean
is_up_to_date (FlFolder *self, const char *name, GBytes *bytes)
{
  g_autoptr (GBytes) present = NULL;

  if (bytes == NULL)
    return !fl_folder_has (self, name);
  present = fl_folder_read (self, name, NULL);
  return present != NULL && g_bytes_equal (present, bytes);
}

gboolean
fl_folder_commit (FlFolder *self, GHashTable *files, GError **error)
{
  g_autoptr (GPtrArray) names = fl_files_list (files);

  for (guint i = names->len; i-- > 0;)
    if (is_up_to_date (self, names->pdata[i], g_hash_table_lookup (files, names->pdata[i])))
      g_ptr_array_remove_index (names, i);
  if (names->len == 0)
    return TRUE;
  if (write_journal (self, files, names, error))
    return clear_journal (self, JOURNAL, TRUE, error);
  clear_journal (self, DRAFT, FALSE, NULL);
  return FALSE;
}
