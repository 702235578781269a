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

FlFolderChange
fl_folder_change_new (void)
{
  return (FlFolderChange){
    .files = fl_files_new (),
    .images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                     (GDestroyNotify) fl_stored_image_unref),
  };
}

void
fl_folder_change_clear (FlFolderChange *self)
{
  g_clear_pointer (&self->files, g_hash_table_unref);
  g_clear_pointer (&self->images, g_hash_table_unref);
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

FlStoredImage *
fl_folder_open_image (FlFolder *self, const char *name, const char *id, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);
  g_auto (FlDescriptor) fd = open_file (self, name);
  struct stat status;
  FlStoredImage *image;

  if (fd < 0)
    fl_folder_fail (self, name, error);
  if (fd < 0 || !fl_file_check_opened (fd, path, &status, error))
    return NULL;
  image = fl_stored_image_new_for_file (fd, id);
  if (image == NULL)
    fl_file_fail (path, error);
  return image;
}

gboolean
fl_folder_stat (FlFolder *self, const char *name, struct stat *status)
{
  return fstatat (self->fd, name, status, AT_SYMLINK_NOFOLLOW) == 0;
}

gboolean
fl_folder_has (FlFolder *self, const char *name)
{
  g_auto (FlDescriptor) fd = open_file (self, name);

  return fd >= 0 || errno == ELOOP || errno == EACCES;
}

/* Adds the name of the subfolder that it changes to @changed. */
static gboolean
apply_entry (const FlFolder *self,
             FlDescriptor journal,
             const char *entry,
             GHashTable *changed,
             GError **error)
{
  g_autofree char *name = g_uri_unescape_string (entry + 1, NULL);
  g_auto (FlDescriptor) parent = -1;

  if (name == NULL || !is_safe_name (name))
    return unlinkat (journal, entry, 0) == 0 || fl_folder_fail (self, JOURNAL, error);
  parent = open_parent (self, name, TRUE);
  if (parent < 0)
    return fl_folder_fail (self, name, error);
  g_hash_table_add (changed, g_path_get_dirname (name));
  if (entry[0] == FL_MARK_PUT)
    return renameat (journal, entry, parent, get_leaf (name)) == 0 ||
           fl_folder_fail (self, name, error);
  if (entry[0] == FL_MARK_REMOVE && unlinkat (parent, get_leaf (name), 0) != 0 && errno != ENOENT)
    return fl_folder_fail (self, name, error);
  return unlinkat (journal, entry, 0) == 0 || fl_folder_fail (self, JOURNAL, error);
}

static gboolean
sync_subfolders (const FlFolder *self, GHashTable *subfolders, GError **error)
{
  g_autoptr (GPtrArray) names = fl_files_list (subfolders);

  for (guint i = 0; i < names->len; i++)
    {
      g_auto (FlDescriptor) subfolder = fl_folder_open_subfolder (self, names->pdata[i]);

      if (subfolder < 0 || !fl_file_sync (subfolder))
        return fl_folder_fail (self, names->pdata[i], error);
    }
  return TRUE;
}

static gboolean
apply_journal (const FlFolder *self, GError **error)
{
  g_autoptr (GHashTable) changed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (DIR) listing = fl_folder_list_subfolder (self, JOURNAL);
  const struct dirent *entry;

  if (listing == NULL)
    return errno == ENOENT || fl_folder_fail (self, JOURNAL, error);
  while ((entry = readdir (listing)) != NULL)
    if (!g_str_equal (entry->d_name, ".") && !g_str_equal (entry->d_name, "..") &&
        !apply_entry (self, dirfd (listing), entry->d_name, changed, error))
      return FALSE;
  return sync_subfolders (self, changed, error) && fl_folder_drop_subfolder (self, JOURNAL, error);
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

  if (!fl_file_make_folder (path, ACCESSPERMS, error))
    return NULL;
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

/* Finds out while nothing is committed whether the file could be put in its place. */
static gboolean
check_replaceable (const FlFolder *self, const char *name, struct stat *old)
{
  g_auto (FlDescriptor) parent = open_parent (self, name, TRUE);

  if (parent < 0 || faccessat (parent, ".", W_OK, 0) != 0)
    return FALSE;
  if (fstatat (parent, get_leaf (name), old, AT_SYMLINK_NOFOLLOW) != 0)
    return TRUE;
  errno = S_ISLNK (old->st_mode) ? ELOOP : EISDIR;
  return S_ISREG (old->st_mode) && faccessat (parent, get_leaf (name), W_OK, 0) == 0;
}

static FlStoredImage *
find_image (const FlFolderChange *change, const char *name)
{
  return change->images != NULL ? g_hash_table_lookup (change->images, name) : NULL;
}

static gboolean
draft_entry (const FlFolder *self,
             FlDescriptor draft,
             const FlFolderChange *change,
             const char *name)
{
  const FlStoredImage *image = find_image (change, name);
  GBytes *bytes = g_hash_table_lookup (change->files, name);
  g_autofree char *entry =
      fl_folder_name_entry (bytes != NULL || image != NULL ? FL_MARK_PUT : FL_MARK_REMOVE, name);
  g_auto (FlDescriptor) fd = -1;
  struct stat old = { 0 };

  if (!check_replaceable (self, name, &old))
    return FALSE;
  if (image != NULL && change->links_images && fl_stored_image_link (image, draft, entry))
    return TRUE;
  fd = openat (draft, entry, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
  if (fd < 0)
    return FALSE;
  if (S_ISREG (old.st_mode))
    fl_file_inherit_access (fd, &old);
  if (image != NULL)
    return fl_stored_image_write (image, fd) && fsync (fd) == 0;
  return bytes == NULL ||
         (fl_descriptor_write (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) &&
          fsync (fd) == 0);
}

static gboolean
write_draft (const FlFolder *self,
             const FlFolderChange *change,
             const GPtrArray *names,
             GError **error)
{
  g_auto (FlDescriptor) draft = -1;

  if (mkdirat (self->fd, FL_DRAFT, ACCESSPERMS) != 0 ||
      (draft = fl_folder_open_subfolder (self, FL_DRAFT)) < 0)
    return fl_folder_fail (self, NULL, error);
  for (guint i = 0; i < names->len; i++)
    if (!draft_entry (self, draft, change, names->pdata[i]))
      return fl_folder_fail (self, names->pdata[i], error);
  return fl_file_sync (draft) || fl_folder_fail (self, NULL, error);
}

static gboolean
commit_by_journal (const FlFolder *self, const GPtrArray *names, GError **error)
{
  return (renameat (self->fd, FL_DRAFT, self->fd, JOURNAL) == 0 && fl_file_sync (self->fd)) ||
         fl_folder_fail (self, NULL, error);
}

static gboolean
commit_by_switch (const FlFolder *self, const GPtrArray *names, GError **error)
{
  return fl_switch_prepare (self, names) ? fl_switch_throw (self, names, error)
                                         : commit_by_journal (self, names, error);
}

static gboolean
is_up_to_date (FlFolder *self, const FlFolderChange *change, const char *name)
{
  const FlStoredImage *image = find_image (change, name);
  GBytes *bytes = g_hash_table_lookup (change->files, name);
  g_autoptr (GBytes) present = NULL;
  struct stat status;

  if (image != NULL)
    return fl_folder_stat (self, name, &status) && S_ISREG (status.st_mode) &&
           (gsize) status.st_size == fl_stored_image_get_size (image);
  if (bytes == NULL)
    return !fl_folder_has (self, name);
  present = fl_folder_read (self, name, NULL);
  return present != NULL && g_bytes_equal (present, bytes);
}

typedef gboolean (*CommitFunc) (const FlFolder *self, const GPtrArray *names, GError **error);

static gboolean
change_files (FlFolder *self, const FlFolderChange *change, CommitFunc commit, GError **error)
{
  g_autoptr (GPtrArray) names = fl_files_list (change->files);

  if (change->images != NULL)
    g_ptr_array_extend_and_steal (names, fl_files_list (change->images));
  for (guint i = names->len; i-- > 0;)
    if (is_up_to_date (self, change, names->pdata[i]))
      g_ptr_array_remove_index (names, i);
  if (names->len == 0)
    return TRUE;
  if (write_draft (self, change, names, error) && commit (self, names, error))
    return tidy_up (self, error);
  tidy_up (self, NULL);
  return FALSE;
}

gboolean
fl_folder_apply (FlFolder *self, const FlFolderChange *change, GError **error)
{
  g_return_val_if_fail (change->files != NULL, FALSE);

  return change_files (self, change, commit_by_journal, error);
}

gboolean
fl_folder_commit (FlFolder *self, GHashTable *files, GError **error)
{
  return fl_folder_apply (self, &(FlFolderChange){ .files = files }, error);
}

gboolean
fl_folder_publish (FlFolder *self, GHashTable *files, GError **error)
{
  return change_files (self, &(FlFolderChange){ .files = files }, commit_by_switch, error);
}
