#include "fl-document.h"
#include "fl-file.h"
#include "fl-project-file.h"

#include <gio/gio.h>

enum
{
  N_ID_DIGITS = 16,
};

/* GIO's etag is only a time, which a copy or a quick second write may leave as it was. */
#define ATTRIBUTES                                                                                 \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_ETAG_VALUE                                   \
                                 "," G_FILE_ATTRIBUTE_STANDARD_SIZE                                \
                                 "," G_FILE_ATTRIBUTE_UNIX_INODE

static char *
dup_line (GFileInfo *info, const char *name)
{
  return g_strdup_printf ("%s,%" G_GOFFSET_FORMAT ",%" G_GUINT64_FORMAT " %s",
                          g_file_info_get_etag (info) ?: "", g_file_info_get_size (info),
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_UNIX_INODE),
                          name);
}

static void
add_documents (GPtrArray *lines, const char *project, const FlNodeType *type)
{
  const FlDocumentKind *kind = fl_document_kind_find (type);
  g_autoptr (GFile) folder = g_file_new_build_filename (project, kind->folder, NULL);
  g_autoptr (GFileEnumerator) listing =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;

  while (listing != NULL && g_file_enumerator_iterate (listing, &info, NULL, NULL, NULL) &&
         info != NULL)
    {
      const char *name = g_file_info_get_name (info);
      g_autofree char *path = g_build_filename (kind->folder ?: "", name, NULL);

      if (*name != '.' && strchr (name, '\n') == NULL &&
          (g_str_has_suffix (name, kind->suffix) || g_str_has_suffix (name, FL_LOGIC_SUFFIX)))
        g_ptr_array_add (lines, dup_line (info, path));
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

char *
fl_project_dup_etag (const char *path)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (path != NULL, NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GFileInfo) info =
          g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);

      return info != NULL ? dup_line (info, "") : g_strdup ("");
    }
  add_documents (lines, path, &fl_project_type);
  add_documents (lines, path, &fl_room_type);
  add_documents (lines, path, &fl_sprite_type);
  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static void
add_missing (GHashTable *names, char **lines, char **others)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);

  for (; *others != NULL; others++)
    g_hash_table_add (known, *others);
  for (; *lines != NULL; lines++)
    if (!g_hash_table_contains (known, *lines) && strchr (*lines, ' ') != NULL)
      g_hash_table_add (names, g_strdup (strchr (*lines, ' ') + 1));
}

GHashTable *
fl_project_etag_list_changes (const char *before, const char *after)
{
  g_auto (GStrv) old_lines = g_strsplit (before, "\n", -1);
  g_auto (GStrv) new_lines = g_strsplit (after, "\n", -1);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_missing (names, old_lines, new_lines);
  add_missing (names, new_lines, old_lines);
  return names;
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
fl_project_dup_exporter_id (const char *path)
{
  g_autofree char *home = NULL, *description = NULL, *hash = NULL;

  if (path == NULL)
    return NULL;
  home = fl_file_resolve (path);
  if (g_str_has_suffix (home, G_DIR_SEPARATOR_S FL_PROJECT_FILE))
    *strrchr (home, G_DIR_SEPARATOR) = '\0';
  /* Saving gives a lone file a new inode. */
  description = g_file_test (home, G_FILE_TEST_IS_DIR) ? describe_folder (home) : g_strdup (home);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, description, -1);
  return g_strndup (hash, N_ID_DIGITS);
}
