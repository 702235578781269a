/* Thistlemere, the sample game. */

#include "fl-builder.h"
#include "fl-export.h"
#include "fl-heap.h"
#include "fl-project-file.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

static const char *const scripts[] = { "win.play", "win-by-force.play", "obstacles.play",
                                       "garden.play" };

static char *
get_source_path (const char *folder, const char *name)
{
  return g_build_filename (g_getenv ("FOOTLINE_SOURCE"), folder, name, NULL);
}

static FlTestFolder *
new_folder_with_sample (void)
{
  FlTestFolder *folder = fl_test_folder_new ();

  fl_test_cli (folder, 0, "*", "new sample --sample");
  return folder;
}

static void
play_all (FlTestFolder *folder, const char *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *path = get_source_path ("tests/sample", scripts[i]);
      g_autofree char *script = g_shell_quote (path);

      fl_test_cli (folder, 0, "", "play %s --script %s", game, script);
      /* The creatures wander differently, and must not get in the way. */
      fl_test_cli (folder, 0, "", "play %s --script %s --seed 7", game, script);
    }
}

static void
test_project_plays (void)
{
  g_autoptr (FlTestFolder) folder = new_folder_with_sample ();

  play_all (folder, "sample");
}

static void
test_export_plays (gconstpointer format)
{
  g_autoptr (FlTestFolder) folder = new_folder_with_sample ();

  fl_test_cli (folder, 0, "*", "export sample --to %s -o exported", (const char *) format);
  play_all (folder, "exported");
}

static void
test_goat_wanders_through_both_rooms (void)
{
  static const char *const pen[] = { "Barnyard", "Goat Pen" };
  g_autoptr (FlTestFolder) folder = new_folder_with_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (pen); i++)
    {
      g_autoptr (GString) script = g_string_new (NULL);

      g_string_printf (script, "room %s\n", pen[i]);
      for (int look = 0; look < 60; look++)
        g_string_append (script, "wait 100\ntype talk to goat\nstate\nkey enter\n");
      fl_test_write (fl_test_folder_get (folder, "watch.play"), script->str);
      fl_test_cli (folder, 0, "*Meh*Nobody answers*Meh*", "play sample --script watch.play");
    }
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
          fl_program_diagnose (fl_builder_get_program (builder),
                               i < sample->rooms->len ? fl_room_at (sample->rooms, i) : NULL);

      g_assert_cmpuint (diagnostics->entries->len, ==, 0);
    }
}

static void
test_checks_find_nothing (void)
{
  g_autoptr (FlTestFolder) folder = new_folder_with_sample ();

  fl_test_cli (folder, 0, "No problems found*", "check sample");
}

static void
test_rooms_fit_the_dos_heap (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (FlGame) game =
      fl_export_game (sample, &(FlExportOptions){ .format = FL_FORMAT_AGI }, NULL);

  for (guint i = 0; i < sample->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (sample->rooms, i);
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

  fl_test_save (project, folder);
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
  g_test_add_func ("/sample/checks-find-nothing", test_checks_find_nothing);
  g_test_add_func ("/sample/rooms-fit-the-dos-heap", test_rooms_fit_the_dos_heap);
  g_test_add_func ("/sample/files-are-as-the-editor-saves-them",
                   test_files_are_as_the_editor_saves_them);
  return g_test_run ();
}
