#include "fl-project-file.h"
#include "fl-test-agi.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

/* Columns: game, type, number, bytes, SHA-256. */
static void
assert_listed_hashes (const char *name, const FlGame *game)
{
  static const char *const types[] = { "LOGIC", "PIC", "VIEW", "SOUND" };
  g_autofree char *path = fl_test_reference_path ("corpus/resources.tsv");
  g_autofree char *table = NULL, *prefix = g_strdup_printf ("\n%s\t", name);
  guint n_resources = 0, n_rows = 0;

  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  for (guint kind = 0; kind < G_N_ELEMENTS (types); kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        GBytes *bytes = fl_game_get_resource (game, kind, number);
        g_autofree char *hash = NULL, *row = NULL;

        if (bytes == NULL)
          continue;
        hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
        row = g_strdup_printf ("%s%s\t%d\t%u\t%s", prefix, types[kind], number,
                               (guint) g_bytes_get_size (bytes), hash);
        if (g_strstr_len (table, -1, row) == NULL)
          g_error ("Not listed:%s", row);
        n_resources++;
      }
  for (const char *at = table; (at = strstr (at, prefix)) != NULL; at++)
    n_rows++;
  g_assert_cmpuint (n_resources, ==, n_rows);
}

static void
export_agi (const FlProject *project, const char *folder)
{
  g_autoptr (GError) error = NULL;

  g_free (fl_test_agi_export (project, folder, &error));
  g_assert_no_error (error);
}

/* Returns the game as it comes out of a saved project. */
static FlGame *
take_round_trip (const char *path)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *own = fl_test_folder_get (folder, "own"), *out = fl_test_folder_get (folder, "out");
  g_autoptr (GHashTable) before = fl_test_read_tree (path), after = NULL;
  g_autoptr (FlProject) imported = NULL, project = NULL, edited = NULL;
  g_autoptr (FlGame) original = fl_test_agi_load (path);
  g_autofree char *name = NULL;

  fl_test_copy_tree (path, own);
  imported = fl_test_agi_import (own);
  after = fl_test_read_tree (own);
  fl_test_assert_trees_equal (after, before);
  fl_test_save (imported, fl_test_folder_get (folder, "project"));
  project = fl_project_load (fl_test_folder_get (folder, "project"), NULL);
  export_agi (project, out);
  fl_test_agi_assert_differences (original, out, "");

  edited = fl_test_agi_paint (project, project->first_room, (FlRect){ 70, 90, 3, 3 },
                              (FlInk){ { 13, 14, FL_CONTROL_TRIGGER } });
  name = fl_resource_describe (FL_RESOURCE_PICTURE, project->first_room);
  export_agi (edited, own);
  fl_test_agi_assert_differences (original, own, name);
  return fl_test_agi_load (out);
}

static void
test_games_keep_their_resources (void)
{
  g_autofree char *folder = fl_test_reference_path ("corpus/games");
  g_auto (GStrv) paths = folder != NULL ? fl_test_list (folder, "") : NULL;

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autofree char *name = g_path_get_basename (paths[i]);
      g_autoptr (FlGame) game = NULL;

      g_test_message ("%s", name);
      game = take_round_trip (paths[i]);
      assert_listed_hashes (name, game);
    }
}

static void
test_compressed_game_keeps_its_resources (void)
{
  g_autofree char *path = fl_test_reference_path ("corpus/derived-v3/buddhies");
  g_autoptr (FlGame) game = path != NULL ? take_round_trip (path) : NULL;

  if (game != NULL)
    g_assert_cmpstr (fl_game_get_v3_prefix (game), ==, "BD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/real-games/keep-their-resources", test_games_keep_their_resources);
  g_test_add_func ("/real-games/compressed-game-keeps-its-resources",
                   test_compressed_game_keeps_its_resources);
  return g_test_run ();
}
