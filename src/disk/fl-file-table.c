#include "fl-file-table.h"

GHashTable *
fl_file_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

void
fl_file_table_sort_names (GPtrArray *names)
{
  g_ptr_array_sort (names, compare_names);
}

GPtrArray *
fl_file_table_list (GHashTable *files)
{
  GPtrArray *names = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    g_ptr_array_add (names, name);
  fl_file_table_sort_names (names);
  return names;
}

static void
add_file (gpointer name, gpointer bytes, gpointer files)
{
  g_hash_table_insert (files, g_strdup (name), g_bytes_ref (bytes));
}

void
fl_file_table_add_all (GHashTable *files, GHashTable *from)
{
  g_hash_table_foreach (from, add_file, files);
}

GHashTable *
fl_file_table_copy (GHashTable *files)
{
  GHashTable *copy = fl_file_table_new ();

  fl_file_table_add_all (copy, files);
  return copy;
}

const char *
fl_file_table_spell (GHashTable *files, const char *name)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

  for (guint i = 0; i < names->len; i++)
    if (g_ascii_strcasecmp (names->pdata[i], name) == 0)
      return names->pdata[i];
  return name;
}

GBytes *
fl_file_table_find (GHashTable *files, const char *name)
{
  return g_hash_table_lookup (files, fl_file_table_spell (files, name));
}

void
fl_file_table_put (GHashTable *files, const char *name, const GByteArray *contents)
{
  g_hash_table_insert (files, g_strdup (fl_file_table_spell (files, name)),
                       g_bytes_new (contents->data, contents->len));
}

static gboolean
is_among (gpointer name, gpointer bytes, gpointer others)
{
  GBytes *other = g_hash_table_lookup (others, name);

  return bytes != NULL && other != NULL && (bytes == other || g_bytes_equal (bytes, other));
}

void
fl_file_table_remove_equal (GHashTable *files, GHashTable *others)
{
  g_return_if_fail (files != NULL && others != NULL);

  g_hash_table_foreach_remove (files, is_among, others);
}
