#include "fl-folder.h"

#include "fl-file.h"
#include "fl-subfolder.h"
#include "fl-switch.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>

#define JOURNAL ".footline-saved"
#define READ_FLAGS (O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)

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

/* Opens the folder that holds the file @name. */
static FlDescriptor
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
  return fl_folder_open_subfolder (self, parent);
}

static FlDescriptor
open_file (const FlFolder *self, const char *name)
{
  g_auto (FlDescriptor) journal = fl_folder_open_subfolder (self, JOURNAL);
  g_auto (FlDescriptor) parent = -1;

  if (journal >= 0)
    {
      g_autofree char *entry = fl_folder_name_entry (FL_MARK_PUT, name);
      g_autofree char *removal = fl_folder_name_entry (FL_MARK_REMOVE, name);
      const FlDescriptor fd = openat (journal, entry, READ_FLAGS);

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
  const FlDescriptor fd = open_file (self, name);

  if (fd >= 0)
    return fl_file_read_opened (fd, path, error);
  fl_folder_fail (self, name, error);
  return NULL;
}

gboolean
fl_folder_has (FlFolder *self, const char *name)
{
  g_auto (FlDescriptor) fd = open_file (self, name);

  return fd >= 0 || errno == ELOOP || errno == EACCES;
}

static gboolean
apply_entry (const FlFolder *self, FlDescriptor journal, const char *entry, GError **error)
{
  g_autofree char *name = g_uri_unescape_string (entry + 1, NULL);
  g_auto (FlDescriptor) parent = -1;

  if (name == NULL || !is_safe_name (name))
    return unlinkat (journal, entry, 0) == 0 || fl_folder_fail (self, JOURNAL, error);
  parent = open_parent (self, name, TRUE);
  if (parent < 0)
    return fl_folder_fail (self, name, error);
  if (entry[0] == FL_MARK_PUT)
    return renameat (journal, entry, parent, get_leaf (name)) == 0 ||
           fl_folder_fail (self, name, error);
  if (entry[0] == FL_MARK_REMOVE && unlinkat (parent, get_leaf (name), 0) != 0 && errno != ENOENT)
    return fl_folder_fail (self, name, error);
  return unlinkat (journal, entry, 0) == 0 || fl_folder_fail (self, JOURNAL, error);
}

static gboolean
apply_journal (const FlFolder *self, GError **error)
{
  g_autoptr (DIR) listing = fl_folder_list_subfolder (self, JOURNAL);
  const struct dirent *entry;

  if (listing == NULL)
    return errno == ENOENT || fl_folder_fail (self, JOURNAL, error);
  while ((entry = readdir (listing)) != NULL)
    if (!g_str_equal (entry->d_name, ".") && !g_str_equal (entry->d_name, "..") &&
        !apply_entry (self, dirfd (listing), entry->d_name, error))
      return FALSE;
  return fl_folder_drop_subfolder (self, JOURNAL, error);
}

/* Finishes what has been committed, and drops what has not. */
static gboolean
tidy_up (const FlFolder *self, GError **error)
{
  return apply_journal (self, error) && fl_switch_settle (self, error) &&
         fl_folder_drop_subfolder (self, FL_DRAFT, error);
}

static FlFolder *
open_locked (const char *path, int lock, GError **error)
{
  const FlDescriptor fd = open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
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
  return self != NULL && tidy_up (self, error) ? g_steal_pointer (&self) : NULL;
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
write_durably (FlDescriptor fd, GBytes *bytes)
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
draft_entry (const FlFolder *self, FlDescriptor draft, const char *name, GBytes *bytes)
{
  g_autofree char *entry =
      fl_folder_name_entry (bytes != NULL ? FL_MARK_PUT : FL_MARK_REMOVE, name);
  g_auto (FlDescriptor) parent = open_parent (self, name, TRUE);
  g_auto (FlDescriptor) fd = -1;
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
write_draft (const FlFolder *self, GHashTable *files, const GPtrArray *names, GError **error)
{
  g_auto (FlDescriptor) draft = -1;

  if (mkdirat (self->fd, FL_DRAFT, ACCESSPERMS) != 0 ||
      (draft = fl_folder_open_subfolder (self, FL_DRAFT)) < 0)
    return fl_folder_fail (self, NULL, error);
  for (guint i = 0; i < names->len; i++)
    if (!draft_entry (self, draft, names->pdata[i], g_hash_table_lookup (files, names->pdata[i])))
      return fl_folder_fail (self, names->pdata[i], error);
  fsync (draft);
  return TRUE;
}

static gboolean
commit_by_journal (const FlFolder *self, const GPtrArray *names, GError **error)
{
  if (renameat (self->fd, FL_DRAFT, self->fd, JOURNAL) != 0)
    return fl_folder_fail (self, NULL, error);
  fsync (self->fd);
  return TRUE;
}

static gboolean
commit_by_switch (const FlFolder *self, const GPtrArray *names, GError **error)
{
  return fl_switch_prepare (self, names) ? fl_switch_throw (self, names, error)
                                         : commit_by_journal (self, names, error);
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

typedef gboolean (*CommitFunc) (const FlFolder *self, const GPtrArray *names, GError **error);

static gboolean
change_files (FlFolder *self, GHashTable *files, CommitFunc commit, GError **error)
{
  g_autoptr (GPtrArray) names = fl_files_list (files);

  for (guint i = names->len; i-- > 0;)
    if (is_up_to_date (self, names->pdata[i], g_hash_table_lookup (files, names->pdata[i])))
      g_ptr_array_remove_index (names, i);
  if (names->len == 0)
    return TRUE;
  if (write_draft (self, files, names, error) && commit (self, names, error))
    return tidy_up (self, error);
  tidy_up (self, NULL);
  return FALSE;
}

gboolean
fl_folder_commit (FlFolder *self, GHashTable *files, GError **error)
{
  return change_files (self, files, commit_by_journal, error);
}

gboolean
fl_folder_publish (FlFolder *self, GHashTable *files, GError **error)
{
  return change_files (self, files, commit_by_switch, error);
}
