#include "fl-test-folder.h"

#include "fl-file.h"
#include "fl-test.h"

#include <glib/gstdio.h>

FlTestFolder *
fl_test_folder_new (void)
{
  g_autoptr (GError) error = NULL;
  char *path = g_dir_make_tmp ("footline-test-XXXXXX", &error);

  g_assert_no_error (error);
  return path;
}

static gboolean
is_folder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

void
fl_test_folder_free (FlTestFolder *path)
{
  g_auto (GStrv) children = is_folder (path) ? fl_test_list (path, "") : NULL;

  for (guint i = 0; children != NULL && children[i] != NULL; i++)
    fl_test_folder_free (g_strdup (children[i]));
  g_remove (path);
  g_free (path);
}

const char *
fl_test_folder_get (FlTestFolder *path, const char *name)
{
  g_autofree char *child = g_build_filename (path, name, NULL);

  return g_intern_string (child);
}

static void
add_tree (GHashTable *files, const char *path, gsize root_length)
{
  g_auto (GStrv) children = fl_test_list (path, "");

  for (char **child = children; *child != NULL; child++)
    if (is_folder (*child))
      add_tree (files, *child, root_length);
    else
      g_hash_table_insert (files, g_strdup (*child + root_length + 1), fl_test_read (*child));
}

GHashTable *
fl_test_read_tree (const char *path)
{
  GHashTable *files = fl_file_table_new ();

  add_tree (files, path, strlen (path));
  return files;
}

void
fl_test_copy_tree (const char *from, const char *to)
{
  g_autoptr (GHashTable) files = fl_test_read_tree (from);
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (to, names->pdata[i], NULL);

      g_assert_true (fl_file_write (path, g_hash_table_lookup (files, names->pdata[i]), NULL));
    }
}

void
fl_test_assert_trees_equal (GHashTable *actual, GHashTable *expected)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (actual);

  for (guint i = 0; i < names->len; i++)
    {
      GBytes *bytes = g_hash_table_lookup (expected, names->pdata[i]);

      if (bytes == NULL || !g_bytes_equal (bytes, g_hash_table_lookup (actual, names->pdata[i])))
        g_error ("%s is not as expected", (char *) names->pdata[i]);
    }
  g_assert_cmpuint (names->len, ==, g_hash_table_size (expected));
}

void
fl_test_write (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (fl_file_write (path, bytes, NULL));
}
