#include "fl-receipt.h"

#include "fl-file.h"
#include "fl-notes.h"
#include "fl-project-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

enum
{
  N_ID_DIGITS = 16,
};

static char *
resolve (const char *path)
{
  char resolved[PATH_MAX];

  return realpath (path, resolved) != NULL ? g_strdup (resolved)
                                           : g_canonicalize_filename (path, NULL);
}

/* Inodes are used again, so one needs the time of its birth or, failing that, its path. */
static char *
describe_folder (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "unix::inode,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GDateTime) birth = info != NULL ? g_file_info_get_creation_date_time (info) : NULL;
  g_autofree char *born =
      birth != NULL && g_date_time_to_unix (birth) > 0 ? g_date_time_format_iso8601 (birth) : NULL;

  return g_strdup_printf (
      "%" G_GUINT64_FORMAT " %s",
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE) : 0,
      born != NULL ? born : path);
}

char *
fl_identify_writer (const char *path)
{
  g_autofree char *home = NULL, *description = NULL, *hash = NULL;

  if (path == NULL)
    return NULL;
  home = resolve (path);
  if (g_str_has_suffix (home, "/" FL_PROJECT_FILE))
    *strrchr (home, '/') = '\0';
  /* Saving gives a lone file a new inode. */
  description = g_file_test (home, G_FILE_TEST_IS_DIR) ? describe_folder (home) : g_strdup (home);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, description, -1);
  return g_strndup (hash, N_ID_DIGITS);
}

static char *
locate_receipt (const char *path)
{
  g_autofree char *resolved = resolve (path);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, resolved, -1);

  return g_build_filename (g_get_user_cache_dir (), "footline", "receipts", name, NULL);
}

static char *
format_receipt (GBytes *contents, const char *writer)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);

  return g_strconcat (writer, " ", hash, NULL);
}

void
fl_receipt_store (const char *path, GBytes *contents, const char *writer)
{
  g_autofree char *file = NULL, *folder = NULL, *receipt = NULL;

  g_return_if_fail (path != NULL && contents != NULL);

  if (writer == NULL)
    return;
  file = locate_receipt (path);
  folder = g_path_get_dirname (file);
  receipt = format_receipt (contents, writer);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (file, receipt, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

gboolean
fl_receipt_matches (const char *path, GBytes *contents, const char *writer)
{
  g_autofree char *file = NULL, *expected = NULL, *stored = NULL;

  g_return_val_if_fail (path != NULL && contents != NULL, FALSE);

  if (writer == NULL)
    return FALSE;
  file = locate_receipt (path);
  expected = format_receipt (contents, writer);
  return g_file_get_contents (file, &stored, NULL, NULL) && g_str_equal (stored, expected);
}

static char *
name_backup (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *backup = g_strdup_printf ("%s.~%u~", path, number);

      if (fl_file_check_absent (backup, NULL))
        return g_steal_pointer (&backup);
    }
}

static gboolean
back_up (const char *path, GBytes *contents, const char *writer, GPtrArray *notes, GError **error)
{
  g_autoptr (GBytes) old = fl_file_read (path, error);
  g_autofree char *backup = NULL, *name = NULL, *backup_name = NULL;

  if (old == NULL)
    return FALSE;
  if ((contents != NULL && g_bytes_equal (old, contents)) || fl_receipt_matches (path, old, writer))
    return TRUE;
  backup = name_backup (path);
  if (!fl_file_write (backup, old, error))
    return FALSE;
  name = g_filename_display_basename (path);
  backup_name = g_filename_display_basename (backup);
  if (notes != NULL)
    fl_notes_add (notes, _ ("The old “%s” is kept as “%s”."), name, backup_name);
  return TRUE;
}

gboolean
fl_replace_with_backup (
    const char *path, GBytes *contents, const char *writer, GPtrArray *notes, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      if (g_access (path, W_OK) != 0)
        return fl_file_fail (path, error);
      if (!back_up (path, contents, writer, notes, error))
        return FALSE;
    }
  if (contents == NULL)
    return g_unlink (path) == 0 || errno == ENOENT || fl_file_fail (path, error);
  if (!fl_file_write (path, contents, error))
    return FALSE;
  fl_receipt_store (path, contents, writer);
  return TRUE;
}
