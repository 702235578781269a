/* Thistlemere, the sample game. */

#include "fl-builder.h"
#include "fl-export.h"
#include "fl-heap.h"
#include "fl-project-file.h"
#include "run-cli.h"

static const char *const scripts[] = { "win.play", "win-by-force.play", "obstacles.play" };

static char *
get_source_path (const char *folder, const char *name)
{
  return g_build_filename (g_getenv ("FOOTLINE_SOURCE"), folder, name, NULL);
}

/* Takes @outcome, and returns what was printed. */
static char *
assert_succeeded (Outcome outcome)
{
  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.status, ==, 0);
  g_free (outcome.err);
  return outcome.out;
}

static void
play_all (FlTestFolder *folder, const char *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *script = get_source_path ("tests/sample", scripts[i]);

      g_free (assert_succeeded (RUN_CLI (folder, "play", game, "--script", script)));
      /* The creatures wander differently, and must not get in the way. */
      g_free (assert_succeeded (RUN_CLI (folder, "play", game, "--script", script, "--seed", "7")));
    }
}

static void
test_project_plays (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  g_free (assert_succeeded (RUN_CLI (folder, "new", "sample", "--sample")));
  play_all (folder, "sample");
}

static void
test_export_plays (gconstpointer format)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *sample = get_source_path ("data", "sample");
  g_auto (Outcome) outcome = RUN_CLI (folder, "export", sample, "--to", format, "-o", "exported");

  g_assert_cmpint (outcome.status, ==, 0);
  play_all (folder, "exported");
}

static void
test_goat_wanders_through_both_rooms (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GString) script = g_string_new (NULL);
  g_autofree char *sample = get_source_path ("data", "sample");
  g_autofree char *states = NULL;

  for (int visit = 0; visit < 60; visit++)
    g_string_append_printf (script, "room %d\nwait 300\ntype talk to goat\nstate\nkey enter\n",
                            4 + visit % 2);
  fl_test_write (fl_test_folder_get (folder, "watch.play"), script->str);
  states = assert_succeeded (RUN_CLI (folder, "play", sample, "--script", "watch.play"));
  g_assert_true (g_regex_match_simple ("\"room\" *: *4,.*Meh", states, 0, 0));
  g_assert_true (g_regex_match_simple ("\"room\" *: *5,.*Meh", states, 0, 0));
}

static void
test_logic_has_no_warnings (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (FlBuilder) builder = fl_builder_new ();

  g_assert_true (fl_builder_update (builder, sample, NULL, NULL));
  for (guint i = 0; i <= sample->rooms->len; i++)
    {
      g_autoptr (FlDiagnostics) diagnostics =
          fl_compiler_diagnose (fl_builder_get_compiler (builder),
                                i < sample->rooms->len ? fl_list_get (sample->rooms, i) : NULL);

      g_assert_cmpuint (diagnostics->entries->len, ==, 0);
    }
}

static void
test_rooms_fit_the_dos_heap (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (FlGame) game =
      fl_export_game (sample, &(FlExportOptions){ .target = FL_TARGET_AGI }, NULL, NULL);

  for (guint i = 0; i < sample->rooms->len; i++)
    {
      const FlRoom *room = fl_list_get (sample->rooms, i);
      const gsize picture =
          g_bytes_get_size (fl_game_get_resource (game, FL_RESOURCE_PICTURE, room->number));
      const gsize heap = fl_estimate_heap (sample, game, room, picture);

      g_test_message ("%s: a picture of %zu bytes, and %zu in all", room->name, picture, heap);
      g_assert_cmpuint (heap, <, FL_DOS_HEAP_SIZE);
    }
}

/* So that opening and saving the sample in the editor gives no diff. */
static void
test_files_are_as_the_editor_saves_them (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *sample = get_source_path ("data", "sample");
  g_autoptr (FlProject) project = fl_project_load (sample, NULL);
  g_autoptr (GHashTable) stored = fl_test_read_tree (sample), saved = NULL;

  g_assert_true (fl_project_save (project, folder, NULL));
  saved = fl_test_read_tree (folder);
  fl_test_assert_trees_equal (saved, stored);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sample/project-plays", test_project_plays);
  g_test_add_data_func ("/sample/game-export-plays", "game", test_export_plays);
  g_test_add_data_func ("/sample/agi-export-plays", "agi", test_export_plays);
  g_test_add_func ("/sample/goat-wanders-through-both-rooms", test_goat_wanders_through_both_rooms);
  g_test_add_func ("/sample/logic-has-no-warnings", test_logic_has_no_warnings);
  g_test_add_func ("/sample/rooms-fit-the-dos-heap", test_rooms_fit_the_dos_heap);
  g_test_add_func ("/sample/files-are-as-the-editor-saves-them",
                   test_files_are_as_the_editor_saves_them);
  return g_test_run ();
}
