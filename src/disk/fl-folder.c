#include "fl-folder.h"

#include "fl-error.h"
#include "fl-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define DRAFT ".footline-saving"
#define JOURNAL ".footline-saved"

/* An entry of the draft or the journal is named by one of these, then its file's escaped name. */
typedef enum
{
  ACTION_PUT = '+',
  ACTION_REMOVE = '-',
} Action;

struct _FlFolder
{
  char *path, *draft, *journal;
  FlLock *lock;
};

FlFolderChange
fl_folder_change_new (void)
{
  return (FlFolderChange){
    .files = fl_file_table_new (),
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

/* On Windows a backslash separates folders too, and a colon names a drive or a stream. */
static gboolean
is_safe_name (const char *name)
{
  const char *slash = strchr (name, '/'), *leaf = slash != NULL ? slash + 1 : name;

  return *name != '.' && *name != '/' && *leaf != '.' && *leaf != '\0' &&
         strchr (leaf, '/') == NULL && strpbrk (name, "\\:") == NULL;
}

static gboolean
check_not_link (const char *path, const char *blamed, GError **error)
{
  if (fl_file_query_type (path) != G_FILE_TYPE_SYMBOLIC_LINK)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("It is reached by a symbolic link, which Footline does not follow"));
  fl_error_prefix_path (blamed, error);
  return FALSE;
}

/* The path of the file @name, unless that could lead out of the folder. */
static char *
locate (const FlFolder *self, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  if (!is_safe_name (name))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                   _ ("A file’s name cannot begin with a dot, or have “\\” or “:” in it"));
      fl_error_prefix_path (path, error);
      return NULL;
    }
  if ((strchr (name, '/') != NULL && !check_not_link (parent, path, error)) ||
      !check_not_link (path, path, error))
    return NULL;
  return g_steal_pointer (&path);
}

static char *
locate_entry (const char *subfolder, Action action, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);

  return g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%c%s", subfolder, action, escaped);
}

/* The path of the committed version of @name, which may still be in the journal. */
static char *
locate_committed (const FlFolder *self, const char *name, GError **error)
{
  if (fl_file_query_type (self->journal) == G_FILE_TYPE_DIRECTORY)
    {
      g_autofree char *entry = locate_entry (self->journal, ACTION_PUT, name);
      g_autofree char *removal = locate_entry (self->journal, ACTION_REMOVE, name);
      const GFileType type = fl_file_query_type (entry);

      /* A file that is to be removed has no such entry, so reading that finds nothing. */
      if (type == G_FILE_TYPE_REGULAR ||
          (type == G_FILE_TYPE_UNKNOWN && !fl_file_check_absent (removal, NULL)))
        return g_steal_pointer (&entry);
    }
  return locate (self, name, error);
}

GBytes *
fl_folder_read_limited (FlFolder *self, const char *name, gsize limit, GError **error)
{
  g_autofree char *path = locate_committed (self, name, error);

  return path != NULL ? fl_file_read_limited (path, limit, error) : NULL;
}

GBytes *
fl_folder_read (FlFolder *self, const char *name, GError **error)
{
  return fl_folder_read_limited (self, name, FL_MAX_FILE_SIZE, error);
}

FlStoredImage *
fl_folder_open_image (FlFolder *self, const char *name, const char *id, GError **error)
{
  g_autofree char *path = locate_committed (self, name, error);

  return path != NULL ? fl_stored_image_open (path, id, error) : NULL;
}

gboolean
fl_folder_has (FlFolder *self, const char *name)
{
  g_autofree char *path = locate_committed (self, name, NULL);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  /* A link counts as a file that cannot be read. */
  return file != NULL ? g_file_query_exists (file, NULL) : is_safe_name (name);
}

static GFileInfo *
query (const FlFolder *self, const char *name, const char *attributes)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->path, name, NULL);

  return g_file_query_info (file, attributes,
                            g_str_equal (name, ".") ? G_FILE_QUERY_INFO_NONE
                                                    : G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                            NULL, NULL);
}

/* Unlike the time of modification, that of the last change of status cannot be set back. */
char *
fl_folder_dup_etag (FlFolder *self, const char *name)
{
  g_autoptr (GFileInfo) info = query (self, name, "id::file,etag::value,standard::size,time::*");

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ID_FILE))
    return NULL;
  return g_strdup_printf (
      "%s %s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT " %u",
      g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
      g_file_info_get_etag (info), g_file_info_get_size (info),
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_CHANGED),
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_CHANGED_NSEC));
}

/* The name of the file that a journal's @entry is for. NULL if Footline did not write the entry. */
static char *
parse_entry (const char *entry)
{
  g_autofree char *name = g_uri_unescape_string (entry + 1, NULL);

  return (*entry == ACTION_PUT || *entry == ACTION_REMOVE) && name != NULL && is_safe_name (name)
             ? g_steal_pointer (&name)
             : NULL;
}

void
fl_folder_overlay_journal (const char *path, FlNameFilter accepts, GHashTable *files)
{
  g_autofree char *journal = g_build_filename (path, JOURNAL, NULL);
  g_autoptr (GPtrArray) entries = fl_file_query_type (journal) == G_FILE_TYPE_DIRECTORY
                                      ? fl_file_list_folder (journal, NULL)
                                      : NULL;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const char *entry = entries->pdata[i];
      g_autofree char *name = parse_entry (entry), *file = g_build_filename (journal, entry, NULL);
      GBytes *bytes;

      if (name == NULL || strchr (name, '/') != NULL || !accepts (name))
        continue;
      if (*entry == ACTION_REMOVE)
        g_hash_table_remove (files, name);
      else if ((bytes = fl_file_read (file, NULL)) != NULL)
        g_hash_table_insert (files, g_steal_pointer (&name), bytes);
    }
}

/* Like locate(), but makes the file's subfolder if it is missing. */
static char *
locate_to_write (const FlFolder *self, const char *name, GError **error)
{
  g_autofree char *path = locate (self, name, error);
  g_autofree char *parent = path != NULL ? g_path_get_dirname (path) : NULL;

  if (path == NULL)
    return NULL;
  if (g_mkdir_with_parents (parent, FL_FOLDER_MODE) == 0)
    return g_steal_pointer (&path);
  fl_file_fail (path, error);
  return NULL;
}

/* Adds the path of the folder that it changes to the set @changed. */
static gboolean
apply_entry (const FlFolder *self, const char *entry, GHashTable *changed, GError **error)
{
  g_autofree char *source = g_build_filename (self->journal, entry, NULL);
  g_autofree char *name = parse_entry (entry), *path = NULL;

  if (name == NULL)
    return TRUE;
  path = locate_to_write (self, name, error);
  if (path == NULL)
    return FALSE;
  g_hash_table_add (changed, g_path_get_dirname (path));
  if (*entry == ACTION_PUT)
    return g_rename (source, path) == 0 || fl_file_fail (path, error);
  return fl_file_remove (path, error) && fl_file_remove (source, error);
}

static gboolean
apply_journal (const FlFolder *self, GError **error)
{
  g_autoptr (GHashTable) changed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) entries = NULL, folders = NULL;

  if (fl_file_check_absent (self->journal, NULL))
    return TRUE;
  if (!check_not_link (self->journal, self->journal, error) ||
      (entries = fl_file_list_folder (self->journal, error)) == NULL)
    return FALSE;
  for (guint i = 0; i < entries->len; i++)
    if (!apply_entry (self, entries->pdata[i], changed, error))
      return FALSE;
  folders = fl_file_table_list (changed);
  for (guint i = 0; i < folders->len; i++)
    if (!fl_file_sync_path (folders->pdata[i], error))
      return FALSE;
  return fl_file_remove_tree (self->journal, error);
}

/* Finishes a change that was committed, and drops one that was not. */
static gboolean
recover (const FlFolder *self, GError **error)
{
  return apply_journal (self, error) && fl_file_remove_tree (self->draft, error);
}

static FlFolder *
open_locked (const char *path, FlLockMode mode, GError **error)
{
  FlLock *lock = fl_lock_new (path, mode, error);
  FlFolder *self;

  if (lock == NULL)
    return NULL;
  self = g_new (FlFolder, 1);
  *self = (FlFolder){ g_strdup (path), g_build_filename (path, DRAFT, NULL),
                      g_build_filename (path, JOURNAL, NULL), lock };
  return self;
}

FlFolder *
fl_folder_open (const char *path, GError **error)
{
  return open_locked (path, FL_LOCK_SHARED, error);
}

FlFolder *
fl_folder_open_to_write (const char *path, GError **error)
{
  g_autoptr (FlFolder) self = NULL;

  if (!fl_file_make_folder (path, FL_FOLDER_MODE, error))
    return NULL;
  self = open_locked (path, FL_LOCK_EXCLUSIVE, error);
  return self != NULL && recover (self, error) ? g_steal_pointer (&self) : NULL;
}

void
fl_folder_close (FlFolder *self)
{
  fl_lock_free (self->lock);
  g_free (self->journal);
  g_free (self->draft);
  g_free (self->path);
  g_free (self);
}

/* Finds out, while nothing is committed, whether a file could be renamed to @path. */
static gboolean
check_replaceable (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  const GFileType type = fl_file_query_type (path);

  return fl_file_check_writable (parent, error) &&
         (type == G_FILE_TYPE_UNKNOWN ||
          (fl_file_check_regular (path, type, error) && fl_file_check_writable (path, error)));
}

static FlStoredImage *
find_image (const FlFolderChange *change, const char *name)
{
  return change->images != NULL ? g_hash_table_lookup (change->images, name) : NULL;
}

static gboolean
write_entry (const FlFolder *self, const FlFolderChange *change, const char *name, GError **error)
{
  FlStoredImage *image = find_image (change, name);
  GBytes *bytes = g_hash_table_lookup (change->files, name);
  const Action action = bytes != NULL || image != NULL ? ACTION_PUT : ACTION_REMOVE;
  g_autofree char *entry = locate_entry (self->draft, action, name);
  g_autofree char *path = locate_to_write (self, name, error);
  g_autoptr (GBytes) contents = NULL;

  if (path == NULL || !check_replaceable (path, error))
    return FALSE;
  if (image != NULL && change->links_images && fl_stored_image_link (image, entry))
    return TRUE;
  if (image != NULL)
    contents = fl_stored_image_read (image, error);
  else
    contents = bytes != NULL ? g_bytes_ref (bytes) : g_bytes_new (NULL, 0);
  return contents != NULL && fl_file_stage (entry, contents, path, error);
}

/* Writes the draft, and renames it to the journal. */
static gboolean
commit (const FlFolder *self, const FlFolderChange *change, const GPtrArray *names, GError **error)
{
  if (g_mkdir (self->draft, FL_FOLDER_MODE) != 0)
    return fl_file_fail (self->path, error);
  for (guint i = 0; i < names->len; i++)
    if (!write_entry (self, change, names->pdata[i], error))
      return FALSE;
  return fl_file_sync_path (self->draft, error) &&
         (g_rename (self->draft, self->journal) == 0 || fl_file_fail (self->path, error)) &&
         fl_file_sync_path (self->path, error);
}

static gboolean
has_size (const FlFolder *self, const char *name, gsize size)
{
  g_autoptr (GFileInfo) info = query (self, name, "standard::type,standard::size");

  return info != NULL &&
         g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE) ==
             G_FILE_TYPE_REGULAR &&
         (gsize) g_file_info_get_size (info) == size;
}

static gboolean
is_up_to_date (FlFolder *self, const FlFolderChange *change, const char *name)
{
  const FlStoredImage *image = find_image (change, name);
  GBytes *bytes = g_hash_table_lookup (change->files, name);
  g_autoptr (GBytes) present = NULL;

  if (image != NULL)
    return has_size (self, name, fl_stored_image_get_size (image));
  if (bytes == NULL)
    return !fl_folder_has (self, name);
  present = fl_folder_read (self, name, NULL);
  return present != NULL && g_bytes_equal (present, bytes);
}

gboolean
fl_folder_apply (FlFolder *self, const FlFolderChange *change, GError **error)
{
  g_autoptr (GPtrArray) names = NULL;

  g_return_val_if_fail (change->files != NULL, FALSE);

  names = fl_file_table_list (change->files);
  if (change->images != NULL)
    g_ptr_array_extend_and_steal (names, fl_file_table_list (change->images));
  for (guint i = names->len; i-- > 0;)
    if (is_up_to_date (self, change, names->pdata[i]))
      g_ptr_array_remove_index (names, i);
  if (names->len == 0)
    return TRUE;
  if (commit (self, change, names, error))
    return recover (self, error);
  recover (self, NULL);
  return FALSE;
}

gboolean
fl_folder_commit (FlFolder *self, GHashTable *files, GError **error)
{
  return fl_folder_apply (self, &(FlFolderChange){ .files = files }, error);
}
