#include "fl-agi-write.h"
#include "fl-builder.h"
#include "fl-file.h"
#include "fl-open.h"
#include "fl-project-file.h"
#include "fl-test-agi.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

#include <unistd.h>

#define BOX ((FlRect){ 40, 90, 10, 10 })
#define RED_WALL ((FlInk){ { 4, FL_CLEAR, FL_CONTROL_WALL } })

typedef struct
{
  FlTestFolder *folder;
  const char *path; /* the game's */
  FlGame *game;     /* as it was imported */
  FlProject *imported, *edited;
} Fixture;

static void
set_up (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlGame) game = fl_test_agi_new (v3_prefix);

  self->folder = fl_test_folder_new ();
  self->path = fl_test_folder_get (self->folder, "game");
  fl_test_agi_save (game, self->path);
  fl_test_write (fl_test_folder_get (self->folder, "game/src/logic0.txt"), "return();");
  fl_test_write (fl_test_folder_get (self->folder, "game/game.wag"), "[General]");
  self->game = fl_test_agi_load (self->path);
  self->imported = fl_test_agi_import (self->path);
  self->edited = fl_test_agi_paint (self->imported, FL_TEST_SCENE, BOX, RED_WALL);
}

static void
tear_down (Fixture *self, gconstpointer v3_prefix)
{
  fl_node_unref (self->edited);
  fl_node_unref (self->imported);
  fl_game_unref (self->game);
  fl_test_folder_free (self->folder);
}

static void
export_agi (const FlProject *project, const char *folder, const char *notes_pattern)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = fl_test_agi_export (project, folder, &error);

  g_assert_no_error (error);
  fl_test_assert_matches (notes, notes_pattern);
}

/* Changes a resource and packs the whole game again. */
static void
run_other_tool (const Fixture *self, FlResourceKind kind, guint8 number)
{
  g_autoptr (FlGame) game = fl_test_agi_load (self->path);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("\xF0\x01\xF8\x01\x01\xFF", 6);

  fl_game_set_resource (game, kind, number, bytes);
  fl_test_agi_save (game, self->path);
}

static void
test_replaced_files_are_backed_up (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (GHashTable) before = fl_test_read_tree (self->path);
  g_autoptr (GHashTable) after = NULL;
  g_autoptr (GPtrArray) names = fl_file_table_list (before);
  guint n_changed = 0;

  export_agi (self->edited, self->path,
              "Changed: Picture 1. The old files are in “footline-backup-001”.");
  fl_test_agi_assert_differences (self->game, self->path, "Picture 1");
  after = fl_test_read_tree (self->path);
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *backup = g_build_filename ("footline-backup-001", names->pdata[i], NULL);
      GBytes *old = g_hash_table_lookup (before, names->pdata[i]);

      if (g_bytes_equal (old, g_hash_table_lookup (after, names->pdata[i])))
        continue;
      g_assert_true (g_bytes_equal (old, g_hash_table_lookup (after, backup)));
      n_changed++;
    }
  /* A volume and a directory; then their copies and the ledger. */
  g_assert_cmpuint (n_changed, ==, 2);
  g_assert_cmpuint (g_hash_table_size (after), ==, names->len + 3);
}

static void
test_untouched_game_stays_as_it_is (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (GHashTable) before = fl_test_read_tree (self->path);
  g_autoptr (GHashTable) after = NULL;

  export_agi (self->imported, self->path, "There was no new edit*");
  after = fl_test_read_tree (self->path);
  fl_test_assert_trees_equal (after, before);
}

static void
test_work_of_other_tools_is_kept (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlGame) theirs = NULL;

  run_other_tool (self, FL_RESOURCE_LOGIC, 7);
  run_other_tool (self, FL_RESOURCE_PICTURE, FL_TEST_SPARE);
  run_other_tool (self, FL_RESOURCE_PICTURE, FL_TEST_SCENE);
  theirs = fl_test_agi_load (self->path);
  export_agi (self->edited, self->path,
              "*is kept: Logic 7, Picture 5.\n*in the backup: Picture 1.\n*");
  fl_test_agi_assert_differences (theirs, self->path, "Picture 1");

  /* That edit is written already, so a later one of theirs stands. */
  run_other_tool (self, FL_RESOURCE_PICTURE, FL_TEST_SCENE);
  export_agi (self->edited, self->path, "*is kept: Logic 7, Picture 1, Picture 5.*");
  fl_test_agi_assert_differences (theirs, self->path, "");
}

static void
test_undone_edit_is_written_back (Fixture *self, gconstpointer v3_prefix)
{
  const char *copy = fl_test_folder_get (self->folder, "copy");

  export_agi (self->edited, self->path, "Changed: *001”.");
  export_agi (self->imported, self->path, "Changed: *002”.");
  fl_test_agi_assert_differences (self->game, self->path, "");

  export_agi (self->edited, copy, "*are not copied: src.");
  fl_test_agi_assert_differences (self->game, copy, "Picture 1");
  export_agi (self->imported, copy, "Changed: *");
  fl_test_agi_assert_differences (self->game, copy, "");
}

static void
test_two_projects_share_a_game (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) second = fl_test_agi_import (self->path);
  g_autoptr (FlProject) edited = fl_test_agi_paint (second, FL_TEST_SPARE, BOX, RED_WALL);

  export_agi (self->edited, self->path, "*");
  export_agi (edited, self->path, "*is kept: Picture 1.*");
  fl_test_agi_assert_differences (self->game, self->path, "Picture 1, Picture 5");
}

static void
test_restored_backup_is_written_to_again (Fixture *self, gconstpointer v3_prefix)
{
  export_agi (self->edited, self->path, "*");
  fl_test_copy_tree (fl_test_folder_get (self->folder, "game/footline-backup-001"), self->path);
  fl_test_agi_assert_differences (self->game, self->path, "");
  export_agi (self->edited, self->path, "Changed: *");
  fl_test_agi_assert_differences (self->game, self->path, "Picture 1");
}

static void
test_new_rooms_and_views_are_added (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (FlProject) project = fl_project_copy (self->imported);
  g_autoptr (FlRoom) room = fl_room_new ("Cellar", NULL);
  FlSprite *sprite = fl_sprite_edit_at (project->sprites, 0);

  g_bytes_unref (sprite->view);
  sprite->view = fl_test_random_view (random);
  room->number = 200;
  fl_project_put_room (project, room);
  fl_project_remove_room (project, FL_TEST_SCENE);
  g_assert_cmpint (fl_project_get_free_room_number (project), ==, 3);
  export_agi (project, self->path, "*");
  fl_test_agi_assert_differences (self->game, self->path, "Picture 200, View 0");
}

static void
test_another_game_is_replaced_whole (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlGame) other = fl_game_new (fl_rules_get (FL_RULES_AGI));
  g_autoptr (GBytes) picture = g_bytes_new_static ("\xFF", 1);
  const char *path = fl_test_folder_get (self->folder, "other");

  fl_game_set_resource (other, FL_RESOURCE_PICTURE, 9, picture);
  fl_test_agi_save (other, path);
  export_agi (self->edited, path, "*\nThe files*");
  fl_test_agi_assert_differences (self->game, path, "Picture 1");
  g_assert_true (g_file_test (fl_test_folder_get (self->folder, "other/footline-backup-001/vol.0"),
                              G_FILE_TEST_EXISTS));
}

static void
test_new_game_backs_up_what_it_replaces (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (FlProject) edited = fl_test_agi_paint (project, 1, BOX, RED_WALL);

  export_agi (project, self->path, "The files*001”.\nOnly the backup has*Picture 2, Picture 5*");
  /* Work that is saved nowhere cannot be told from another game. */
  export_agi (edited, self->path, "The files*002”.");
  fl_test_agi_assert_differences (
      self->game, fl_test_folder_get (self->folder, "game/footline-backup-001"), "");
}

static void
test_interpreter_version_goes_along (Fixture *self, gconstpointer v3_prefix)
{
  const char *copy = fl_test_folder_get (self->folder, "copy");
  g_autoptr (FlProject) project = NULL, starter = fl_project_new_starter ();
  g_autoptr (FlGame) game = NULL;

  fl_test_write (fl_test_folder_get (self->folder, "game/game.wag"),
                 v3_prefix != NULL ? "Interpreter=3.002.086" : "Interpreter=2.936");
  project = fl_test_agi_import (self->path);
  export_agi (project, copy, "*are not copied: src.");
  game = fl_test_agi_load (copy);
  g_assert_cmpint (fl_game_get_version (game), ==,
                   v3_prefix != NULL ? FL_AGI_3_002_086 : FL_AGI_2_936);

  export_agi (starter, copy, "The files*");
  g_assert_false (
      g_file_test (fl_test_folder_get (self->folder, "copy/interpreter.wag"), G_FILE_TEST_EXISTS));
}

static void
test_names_like_a_games_are_left_alone (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) project = fl_project_new_starter ();
  const char *own = fl_test_folder_get (self->folder, "own");
  const char *note = fl_test_folder_get (self->folder, "own/workdir");

  fl_test_write (note, "mine");
  fl_test_write (fl_test_folder_get (self->folder, "own/builddir/a"), "mine");
  g_assert_true (fl_agi_check_absent (own, NULL));
  g_assert_false (fl_agi_check_absent (self->path, NULL));
  for (int i = 0; i < 2; i++)
    export_agi (project, own, "");
  g_assert_true (g_file_test (note, G_FILE_TEST_EXISTS));
}

static void
test_overlay_is_appended_to (Fixture *self, gconstpointer v3_prefix)
{
  const FlInk white = { { FL_BLANK_COLOUR, 4, FL_CLEAR } };
  g_autoptr (FlProject) project = fl_test_agi_paint (self->imported, FL_TEST_OVERLAY, BOX, white);
  g_autofree FlPlanes *expected = g_new (FlPlanes, 1), *actual = g_new (FlPlanes, 1);
  g_autoptr (FlGame) game = NULL, live = NULL;

  export_agi (project, self->path, "*");
  game = fl_test_agi_load (self->path);
  fl_game_draw_picture (self->game, FL_TEST_SCENE, FALSE, expected);
  *actual = *expected;
  fl_game_draw_picture (self->game, FL_TEST_OVERLAY, TRUE, expected);
  fl_game_draw_picture (game, FL_TEST_OVERLAY, TRUE, actual);
  for (int y = BOX.y; y < BOX.y + BOX.height; y++)
    memset (&expected->layer[FL_LAYER_VISUAL][y * FL_ROOM_WIDTH + BOX.x], FL_BLANK_COLOUR,
            BOX.width);
  g_assert_cmpint (actual->layer[FL_LAYER_VISUAL][FL_ROOM_PIXELS - 1], ==, 2);
  fl_test_assert_planes_equal (actual, expected);

  live = fl_build_game (project, NULL);
  fl_game_draw_picture (live, FL_TEST_SCENE, FALSE, actual);
  fl_game_draw_picture (live, FL_TEST_OVERLAY, TRUE, actual);
  fl_test_assert_planes_equal (actual, expected);
}

/* The sound is last in the volume, and loses its end. */
static void
test_damage_is_named_and_kept (Fixture *self, gconstpointer v3_prefix)
{
  const char *volume =
      fl_test_folder_get (self->folder, v3_prefix != NULL ? "game/kqvol.0" : "game/vol.0");
  g_autoptr (GBytes) whole = fl_test_read (volume);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FlProject) project = NULL, edited = NULL;
  g_autoptr (FlGame) damaged = NULL;

  g_assert_no_errno (truncate (volume, (off_t) g_bytes_get_size (whole) - 3));
  damaged = fl_test_agi_load (self->path);
  project = fl_open (volume, NULL, notes, NULL);
  g_assert_cmpuint (project->rooms->len, ==, 3);
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_true (g_str_has_prefix (notes->pdata[0], "Sound 3: It is cut short"));

  edited = fl_test_agi_paint (project, FL_TEST_SCENE, BOX, RED_WALL);
  for (int i = 0; i < 2; i++)
    {
      const char *path = i == 0 ? self->path : fl_test_folder_get (self->folder, "copy");
      g_autoptr (FlGame) game = NULL;

      export_agi (edited, path, "*");
      fl_test_agi_assert_differences (damaged, path, "Picture 1");
      game = fl_test_agi_load (path);
      g_assert_true (g_bytes_equal (fl_game_get_record (game, FL_RESOURCE_SOUND, 3),
                                    fl_game_get_record (damaged, FL_RESOURCE_SOUND, 3)));
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*func) (Fixture *self, gconstpointer v3_prefix);
  } tests[] = {
    { "replaced-files-are-backed-up", test_replaced_files_are_backed_up },
    { "untouched-game-stays-as-it-is", test_untouched_game_stays_as_it_is },
    { "work-of-other-tools-is-kept", test_work_of_other_tools_is_kept },
    { "undone-edit-is-written-back", test_undone_edit_is_written_back },
    { "two-projects-share-a-game", test_two_projects_share_a_game },
    { "restored-backup-is-written-to-again", test_restored_backup_is_written_to_again },
    { "new-rooms-and-views-are-added", test_new_rooms_and_views_are_added },
    { "another-game-is-replaced-whole", test_another_game_is_replaced_whole },
    { "new-game-backs-up-what-it-replaces", test_new_game_backs_up_what_it_replaces },
    { "interpreter-version-goes-along", test_interpreter_version_goes_along },
    { "names-like-a-games-are-left-alone", test_names_like_a_games_are_left_alone },
    { "overlay-is-appended-to", test_overlay_is_appended_to },
    { "damage-is-named-and-kept", test_damage_is_named_and_kept },
  };

  g_test_init (&argc, &argv, NULL);
  for (int version = 2; version <= 3; version++)
    for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/write-back/v%d/%s", version, tests[i].name);

        g_test_add (path, Fixture, version == 3 ? "KQ" : NULL, set_up, tests[i].func, tear_down);
      }
  return g_test_run ();
}
