#include "fl-receipt.h"

#include "fl-file.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

static char *
locate_receipt (const char *path)
{
  g_autofree char *resolved = fl_file_resolve (path);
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
  g_mkdir_with_parents (folder, FL_PRIVATE_FOLDER_MODE);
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

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
      !(fl_file_check_writable (path, error) && back_up (path, contents, writer, notes, error)))
    return FALSE;
  if (contents == NULL)
    return fl_file_remove (path, error);
  if (!fl_file_write (path, contents, error))
    return FALSE;
  fl_receipt_store (path, contents, writer);
  return TRUE;
}
