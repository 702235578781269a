#include "fl-file.h"

#include "fl-error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum
{
  FILE_MODE = 0666, /* before the umask */
  PERMISSION_BITS = 0777,
  WRITE_ACCESS = 2, /* W_OK, which Windows does not name */
};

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

/* GLib's messages end with the cause, after system calls and temporary files that users never see.
 */
static gboolean
fail_with_cause (const char *path, const GError *cause, GError **error)
{
  const char *colon = g_strrstr (cause->message, ": ");
  const int code =
      cause->domain == G_FILE_ERROR ? (int) g_io_error_from_file_error (cause->code) : cause->code;

  g_set_error_literal (error, G_IO_ERROR, code, colon != NULL ? colon + 2 : cause->message);
  fl_error_prefix_path (path, error);
  return FALSE;
}

static GFileType
query_type (const char *path, GFileQueryInfoFlags flags)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, flags, NULL, NULL);

  /* In a folder that may not be entered, a file has an info but no type. */
  return info != NULL ? g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE)
                      : G_FILE_TYPE_UNKNOWN;
}

GFileType
fl_file_query_type (const char *path)
{
  return query_type (path, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS);
}

gboolean
fl_file_check_regular (const char *path, GFileType type, GError **error)
{
  if (type == G_FILE_TYPE_REGULAR)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               type == G_FILE_TYPE_DIRECTORY ? _ ("It is a folder, not a file")
                                             : _ ("It is not an ordinary file"));
  fl_error_prefix_path (path, error);
  return FALSE;
}

/* Opening a named pipe would wait for ever. A missing file or a dangling link passes. */
static gboolean
check_not_special (const char *path, GError **error)
{
  const GFileType type = query_type (path, G_FILE_QUERY_INFO_NONE);

  return type == G_FILE_TYPE_UNKNOWN || type == G_FILE_TYPE_SYMBOLIC_LINK ||
         fl_file_check_regular (path, type, error);
}

GFileInputStream *
fl_file_open (const char *path, gsize limit, gsize *size, GError **error)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GError) cause = NULL;

  g_return_val_if_fail (path != NULL && size != NULL, NULL);

  if (!check_not_special (path, error))
    return NULL;
  file = g_file_new_for_path (path);
  stream = g_file_read (file, NULL, &cause);
  if (stream != NULL)
    info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, &cause);
  if (info == NULL)
    {
      fail_with_cause (path, cause, error);
      return NULL;
    }
  *size = g_file_info_get_size (info);
  if (g_file_info_get_size (info) <= (goffset) limit)
    return g_steal_pointer (&stream);
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It is larger than the limit of %d MiB"),
               (int) (limit >> 20));
  fl_error_prefix_path (path, error);
  return NULL;
}

GBytes *
fl_file_read_stream (GFileInputStream *stream, gsize size, GError **error)
{
  g_autofree char *data = g_malloc (size + 1);

  if (!g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_SET, NULL, error) ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, size, &size, NULL, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

GBytes *
fl_file_read_limited (const char *path, gsize limit, GError **error)
{
  gsize size = 0;
  g_autoptr (GFileInputStream) stream = fl_file_open (path, limit, &size, error);
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = stream != NULL ? fl_file_read_stream (stream, size, &cause) : NULL;

  if (cause != NULL)
    fail_with_cause (path, cause, error);
  return bytes;
}

GBytes *
fl_file_read (const char *path, GError **error)
{
  return fl_file_read_limited (path, FL_MAX_FILE_SIZE, error);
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

/* Returns NULL if there is no such file. */
static GFileInfo *
query_access (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;
  return g_file_query_info (file, G_FILE_ATTRIBUTE_UNIX_MODE "," G_FILE_ATTRIBUTE_UNIX_GID,
                            G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static guint32
get_permissions (GFileInfo *info)
{
  return g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE) & PERMISSION_BITS;
}

/* Neither step works on every file system, and the first only for members of the group. */
static void
inherit_access (const char *path, GFileInfo *old)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_GID,
                               g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_GID),
                               G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_chmod (path, get_permissions (old));
}

gboolean
fl_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path), *target = NULL;
  g_autoptr (GFileInfo) old = query_access (path);
  g_autoptr (GError) cause = NULL;

  /* Replacing is renaming, which would pay no heed to a link, a device or a read-only file. */
  if (!fl_file_make_folder (folder, FL_FOLDER_MODE, error) || !check_not_special (path, error) ||
      (old != NULL && !fl_file_check_writable (path, error)))
    return FALSE;
  target = old != NULL ? fl_file_resolve (path) : g_strdup (path);
  if (!g_file_set_contents_full (target, g_bytes_get_data (bytes, NULL),
                                 (gssize) g_bytes_get_size (bytes),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 old != NULL ? (int) get_permissions (old) : FILE_MODE, &cause))
    return fail_with_cause (target, cause, error);
  if (old == NULL)
    return TRUE;
  /* The new file was made with the umask applied. */
  inherit_access (target, old);
  return fl_file_sync_path (target, error);
}

gboolean
fl_file_stage (const char *path, GBytes *bytes, const char *destination, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) old = query_access (destination);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_NONE, NULL, &cause));

  if (stream != NULL && old != NULL)
    inherit_access (path, old);
  return (stream != NULL &&
          g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                     g_bytes_get_size (bytes), NULL, NULL, &cause) &&
          g_output_stream_close (stream, NULL, &cause) && fl_file_sync_path (path, &cause)) ||
         fail_with_cause (destination, cause, error);
}

gboolean
fl_file_remove (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) cause = NULL;

  return g_file_delete (file, NULL, &cause) ||
         g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         fail_with_cause (path, cause, error);
}

gboolean
fl_file_remove_tree (const char *path, GError **error)
{
  const GFileType type = fl_file_query_type (path);
  g_autoptr (GPtrArray) names =
      type == G_FILE_TYPE_DIRECTORY ? fl_file_list_folder (path, NULL) : NULL;

  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *child = g_build_filename (path, names->pdata[i], NULL);

      fl_file_remove_tree (child, NULL);
    }
  return type == G_FILE_TYPE_UNKNOWN || fl_file_remove (path, error);
}

GPtrArray *
fl_file_list_folder (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDir) listing = g_dir_open (path, 0, &cause);
  GPtrArray *names;

  if (listing == NULL)
    {
      fail_with_cause (path, cause, error);
      return NULL;
    }
  names = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  fl_file_table_sort_names (names);
  return names;
}

gboolean
fl_file_check_absent (const char *path, GError **error)
{
  if (fl_file_query_type (path) == G_FILE_TYPE_UNKNOWN)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_EXISTS, _ ("It exists already"));
  fl_error_prefix_path (path, error);
  return FALSE;
}

gboolean
fl_file_check_writable (const char *path, GError **error)
{
  return g_access (path, WRITE_ACCESS) == 0 || fl_file_fail (path, error);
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
