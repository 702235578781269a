#include "fl-test.h"

char *
fl_test_reference_path (const char *name)
{
  const char *folder = g_getenv ("FOOTLINE_REFERENCE");

  if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("FOOTLINE_REFERENCE names no folder of reference material");
      return NULL;
    }
  return g_build_filename (folder, name, NULL);
}

GBytes *
fl_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, size);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

GStrv
fl_test_list (const char *folder, const char *suffix)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  GPtrArray *paths = g_ptr_array_new ();
  const char *name;

  g_assert_no_error (error);
  while ((name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

void
fl_test_assert_planes_equal (const FlPlanes *actual, const FlPlanes *expected)
{
  if (fl_planes_equal (actual, expected))
    return;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0; i < FL_ROOM_PIXELS; i++)
      if (actual->layer[layer][i] != expected->layer[layer][i])
        g_error ("Layer %d has %d at (%d, %d), not %d", layer, actual->layer[layer][i],
                 i % FL_ROOM_WIDTH, i / FL_ROOM_WIDTH, expected->layer[layer][i]);
}

void
fl_test_assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_error ("“%s” does not match “%s”", text, pattern);
}

const char *
fl_test_source_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("FOOTLINE_SOURCE"), name, NULL);

  return g_intern_string (path);
}
