/* Editing a game as it runs, and exporting it. */

#include <glib/gstdio.h>
#include <sys/wait.h>

#include "fl-export.h"
#include "fl-logic-fixture.h"
#include "fl-project-file.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

static void
test_new_logic_keeps_variables_and_actors (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("ADD 1 TO ticks. IF STARTED THEN WALK goat NORTH, SET lit.");

  fl_logic_fixture_play (farm, "walk e 10");
  fl_logic_fixture_set_logic (
      farm, FARM_MEADOW,
      "ASSIGN early 9, SET fresh. IF lit THEN ADD 2 TO ticks. IF 0 THEN ERASE goat.");
  fl_logic_fixture_play (farm, "wait 5; expect x 90");
  g_assert_cmpint (fl_logic_fixture_read (farm, "ticks"), ==, 21);
  fl_assert_at (farm, FARM_GOAT, 60, 134);
}

static void
test_a_mistake_leaves_the_last_good_logic (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("ADD 1 TO SCORE.");
  g_autoptr (GString) huge = g_string_new ("ADD 9 TO SCORE.");
  const char *broken[] = { "ADD 9 TO", "ADD 9 TO SCORE. ERASE nobody.", NULL };

  for (int i = 0; i < 300; i++)
    g_string_append_printf (huge, "SET f%d.", i);
  broken[2] = huge->str;
  fl_logic_fixture_play (farm, "expect score 1");
  for (guint i = 0; i < G_N_ELEMENTS (broken); i++)
    {
      g_autofree char *mistake = NULL;

      fl_logic_fixture_set_logic (farm, FARM_MEADOW, broken[i]);
      mistake = fl_logic_fixture_try_update (farm);
      g_assert_nonnull (mistake);
      fl_logic_fixture_play (farm, "wait 1");
    }
  fl_logic_fixture_play (farm, "expect score 4; walk e 80; expect room 2");
  fl_logic_fixture_set_logic (farm, FARM_MEADOW, "SET mended.");
  g_assert_null (fl_logic_fixture_try_update (farm));
}

static void
test_names_typed_on_the_way_leave_nothing_behind (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_set_logic (farm, FARM_GAME, "IF STARTED THEN ASSIGN kept 77.");
  for (int i = 1; i < 600; i++)
    {
      g_autofree char *name = g_strdup_printf ("n%d", i);
      g_autofree char *logic = g_strdup_printf ("ADD 1 TO %s.", name);

      fl_logic_fixture_play (farm, "wait 1");
      fl_logic_fixture_set_logic (farm, FARM_MEADOW, logic);
      g_assert_cmpint (fl_logic_fixture_read (farm, name), ==, 0);
    }
  g_assert_cmpint (fl_logic_fixture_read (farm, "kept"), ==, 77);
}

static void
test_words_typed_on_the_way_do_not_run_out (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  for (int i = 0; i < 1500; i++)
    {
      g_autofree char *logic = g_strdup_printf (
          "IF SAID \"b%d c%d d%d e%d f%d g%d h%d\" THEN PRINT \"Yes.\".", i, i, i, i, i, i, i);

      fl_logic_fixture_set_logic (farm, FARM_MEADOW, logic);
      g_assert_null (fl_logic_fixture_try_update (farm));
    }
  fl_logic_fixture_play (farm,
                         "type b1499 c1499 d1499 e1499 f1499 g1499 h1499; expect message Yes.");
}

static void
test_the_game_sees_a_region_move (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  FlRegion *pond;

  fl_logic_fixture_set_logic (farm, FARM_GAME, "IF EGO IN pond THEN AWARD 1 FOR wet.");
  fl_logic_fixture_play (farm, "wait 1; expect score 0");
  pond = fl_region_edit_at (
      fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MEADOW)->regions, 0);
  pond->area = FL_ROOM_RECT;
  fl_logic_fixture_play (farm, "wait 1; expect score 1");
}

static void
test_old_logic_runs_on_while_a_thread_compiles (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("ADD 1 TO SCORE.");
  GPtrArray *sprites;

  farm->defers_logic = TRUE;
  fl_logic_fixture_await_logic (farm);
  fl_logic_fixture_set_logic (farm, FARM_MEADOW, "ADD 10 TO SCORE.");
  fl_project_remove_room (farm->project, FARM_MOOR);
  sprites = farm->project->sprites;
  g_ptr_array_remove_index (sprites, sprites->len - 1); /* the carrot's */
  fl_logic_fixture_play (farm, "expect score 1; room 3; room meadow; expect score 2");

  fl_logic_fixture_set_logic (farm, FARM_MEADOW, "ADD 100 TO SCORE.");
  fl_logic_fixture_await_logic (farm);
  fl_logic_fixture_play (farm, "expect score 2; wait 1; expect score 102");
  g_assert_null (
      fl_game_get_resource (fl_builder_get_game (farm->builder), FL_RESOURCE_LOGIC, FARM_MOOR));
}

static void
test_paint_does_not_wait_for_the_thread (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  const FlProgram *program;

  farm->defers_logic = TRUE;
  fl_logic_fixture_await_logic (farm);
  fl_logic_fixture_play (farm, "ego 110 92; walk n 5; expect view 1");
  fl_logic_fixture_set_logic (farm, FARM_MEADOW, "SET a.");
  fl_node_set (&fl_project_edit_room (farm->project, FARM_MEADOW)->drawing,
               fl_project_get_room (farm->project, FARM_MOOR)->drawing);
  fl_logic_fixture_play (farm, "walk n 2; expect view 0");
  program = fl_builder_get_program (farm->builder);
  fl_logic_fixture_await_logic (farm);
  g_assert_true (fl_builder_get_program (farm->builder) != program);
}

static void
test_one_room_can_change_what_a_name_is (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF coins 5 THEN AWARD 1 FOR rich.");

  fl_logic_fixture_play (farm, "wait 1");
  fl_logic_fixture_set_logic (farm, FARM_MOOR, "ASSIGN coins 5, PUT troll IN moor.");
  fl_logic_fixture_play (farm, "room moor; room meadow; expect score 1");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_TROLL));
}

static void
test_edited_actors_show_at_once (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF STARTED THEN PUT goat IN moor.");

  fl_logic_fixture_play (farm, "walk e 5");
  fl_logic_fixture_edit_actor (farm, FARM_GOAT)->position = (FlPoint){ 20, 140 };
  g_ptr_array_remove_index (farm->project->actors, 0);
  fl_logic_fixture_play (farm, "walk e 1; expect x 86");
  fl_assert_at (farm, FARM_GOAT, 20, 140);
  g_assert_false (fl_logic_fixture_shows (farm, FARM_TROLL));
}

static void
test_an_edit_changes_only_its_own_logic (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("SET a.");
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (FlResourceId));

  g_assert_null (fl_logic_fixture_try_update (farm));
  fl_logic_fixture_set_logic (farm, FARM_MOOR, "IF a THEN SET b.");
  g_assert_true (fl_builder_update (farm->builder, farm->project, changed, NULL));
  g_assert_cmpuint (changed->len, ==, 1);
  g_assert_cmpint (g_array_index (changed, FlResourceId, 0).number, ==, FARM_MOOR);
}

static GBytes *
export_bytes (const FlProject *project, FlFormat target, const char *cache)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_export_game (
      project, &(FlExportOptions){ .format = target, .cache_folder = cache }, &error);

  g_assert_no_error (error);
  return fl_game_pack (game);
}

static void
test_exports_repeat_their_bytes (void)
{
  g_autoptr (FlTestFolder) cache = fl_test_folder_new ();
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (GBytes) first = export_bytes (sample, FL_FORMAT_AGI, cache);
  g_autoptr (GBytes) cached = export_bytes (sample, FL_FORMAT_AGI, cache);
  g_autoptr (GBytes) afresh = export_bytes (sample, FL_FORMAT_AGI, NULL);

  g_assert_true (g_bytes_equal (first, cached));
  g_assert_true (g_bytes_equal (first, afresh));
}

/* An entry that is written again is a new file. */
static guint
count_new_files (const char *folder, GHashTable *inodes)
{
  g_auto (GStrv) paths = fl_test_list (folder, "");
  guint count = 0;
  GStatBuf status;

  for (GStrv path = paths; *path != NULL; path++)
    count +=
        g_stat (*path, &status) == 0 && g_hash_table_add (inodes, GSIZE_TO_POINTER (status.st_ino));
  return count;
}

static void
test_only_changed_rooms_are_encoded_again (void)
{
  g_autoptr (FlTestFolder) cache = fl_test_folder_new ();
  g_autoptr (GHashTable) inodes = g_hash_table_new (NULL, NULL);
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  g_bytes_unref (export_bytes (farm->project, FL_FORMAT_GAME, cache));
  g_assert_cmpuint (count_new_files (cache, inodes), ==, 2);
  fl_logic_fixture_set_logic (farm, FARM_MEADOW, "SET a.");
  fl_logic_fixture_paint (fl_project_edit_room (farm->project, FARM_MOOR), FL_ROOM_RECT,
                          FL_LAYER_VISUAL, 2);
  g_bytes_unref (export_bytes (farm->project, FL_FORMAT_GAME, cache));
  g_assert_cmpuint (count_new_files (cache, inodes), ==, 1);
}

/* Sierra's interpreter and ScummVM would look for water for ever. */
static void
test_a_fish_out_of_water_is_not_kept_to_it (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (FlGame) game = NULL;
  g_autoptr (FlEngine) engine = NULL;
  FlActorState troll;

  fl_logic_fixture_edit_actor (farm, FARM_TROLL)->habitat = FL_HABITAT_WATER;
  fl_logic_fixture_set_logic (farm, FARM_MOOR,
                              "IF ENTERED THEN DRAW troll AT 50 100, WALK troll EAST.");
  game = fl_build_game (farm->project, NULL);
  engine = fl_engine_new (game, 0, NULL);
  g_assert_true (fl_engine_get_actor (engine, FARM_TROLL, &troll) && troll.on_water);
  g_assert_true (fl_engine_enter_room (engine, FARM_MOOR, NULL) && fl_engine_tick (engine, NULL));
  g_assert_true (fl_engine_get_actor (engine, FARM_TROLL, &troll));
  g_assert_cmpint (troll.stop, ==, FL_STOP_NONE);
  g_assert_cmpint (troll.position.x, ==, 50);
}

static void
assert_cli_refuses (const char *folder, const char *arguments)
{
  g_autofree char *line = g_strconcat ("footline-cli ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autofree char *complaint = NULL;
  int status;

  g_free (argv[0]);
  argv[0] = g_build_filename (g_getenv ("FOOTLINE_BUILD"), "src", "footline-cli", NULL);
  g_assert_true (g_spawn_sync (folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &complaint,
                               &status, NULL));
  g_assert_cmpint (WEXITSTATUS (status), ==, 2);
  fl_test_assert_matches (complaint, "*/rooms/003-moor.gal: *line 1, column 4: *");
}

static void
test_errors_name_their_files (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (GError) error = NULL;

  fl_logic_fixture_set_logic (farm, FARM_MOOR, "SET.");
  fl_test_save (farm->project, folder);
  fl_test_write (fl_test_folder_get (folder, "empty.play"), "");
  assert_cli_refuses (folder, "check .");
  assert_cli_refuses (folder, "play . --script empty.play");
  assert_cli_refuses (folder, "export . --to game -o out");

  fl_logic_fixture_edit_actor (farm, FARM_TROLL)->number = FARM_GOAT;
  g_assert_false (fl_project_save (farm->project, folder, &error));
  fl_test_assert_matches (error->message, "*two actors have the number 14");
}

static void
test_the_largest_world_builds (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (FlActor) model = fl_actor_copy (fl_logic_fixture_edit_actor (farm, FARM_GOAT));
  g_autoptr (FlRoom) blank = fl_room_new ("", NULL);

  fl_node_set_string (&model->name, "");
  for (int number = FARM_GOAT + 1; number <= FL_MAX_ACTOR_NUMBER; number++)
    {
      g_autoptr (FlRoom) room = fl_room_copy (blank);
      FlActor *actor = fl_actor_copy (model);

      room->number = actor->number = actor->room = number;
      actor->behaviour = FL_BEHAVIOUR_WANDER;
      actor->roams = number % 4 == 0;
      fl_project_put_room (farm->project, room);
      g_ptr_array_add (farm->project->actors, actor);
    }
  fl_logic_fixture_play (farm, "room 254; wait 3");
  g_assert_true (fl_logic_fixture_shows (farm, FL_MAX_ACTOR_NUMBER));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/building/new-logic-keeps-variables-and-actors",
                   test_new_logic_keeps_variables_and_actors);
  g_test_add_func ("/building/a-mistake-leaves-the-last-good-logic",
                   test_a_mistake_leaves_the_last_good_logic);
  g_test_add_func ("/building/names-typed-on-the-way-leave-nothing-behind",
                   test_names_typed_on_the_way_leave_nothing_behind);
  g_test_add_func ("/building/words-do-not-run-out", test_words_typed_on_the_way_do_not_run_out);
  g_test_add_func ("/building/the-game-sees-a-region-move", test_the_game_sees_a_region_move);
  g_test_add_func ("/building/thread/old-logic-runs-on",
                   test_old_logic_runs_on_while_a_thread_compiles);
  g_test_add_func ("/building/thread/paint-does-not-wait", test_paint_does_not_wait_for_the_thread);
  g_test_add_func ("/building/one-room-can-change-what-a-name-is",
                   test_one_room_can_change_what_a_name_is);
  g_test_add_func ("/building/edited-actors-show-at-once", test_edited_actors_show_at_once);
  g_test_add_func ("/building/an-edit-changes-only-its-own-logic",
                   test_an_edit_changes_only_its_own_logic);
  g_test_add_func ("/building/exports-repeat-their-bytes", test_exports_repeat_their_bytes);
  g_test_add_func ("/building/only-changed-rooms-are-encoded-again",
                   test_only_changed_rooms_are_encoded_again);
  g_test_add_func ("/building/a-fish-out-of-water-is-not-kept-to-it",
                   test_a_fish_out_of_water_is_not_kept_to_it);
  g_test_add_func ("/building/errors-name-their-files", test_errors_name_their_files);
  g_test_add_func ("/building/the-largest-world-builds", test_the_largest_world_builds);
  return g_test_run ();
}
