/* The files in fixtures/ stand for those of users: never write them again, only add to them. */

#include "fl-agi-finder.h"
#include "fl-engine.h"
#include "fl-open.h"
#include "fl-renderer.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-view.h"

static char *
dup_path (const char *name)
{
  return g_build_filename (g_getenv ("FOOTLINE_SOURCE"), "tests/formats/fixtures", name, NULL);
}

static FlProject *
open_fixture (const char *name)
{
  g_autofree char *path = dup_path (name);

  return fl_test_open (path, NULL, NULL);
}

static FlPlanes *
draw_fixture (const char *name)
{
  g_autoptr (FlProject) project = open_fixture (name);

  return fl_test_render_room (project, 1);
}

static void
test_room (gconstpointer name)
{
  g_autofree FlPlanes *expected = draw_fixture ("yard.visual.png"), *actual = draw_fixture (name);
  const int shed = 80 * FL_ROOM_WIDTH + 45, wall = 100 * FL_ROOM_WIDTH + 35;

  g_assert_cmpmem (actual->layer[FL_LAYER_VISUAL], FL_ROOM_PIXELS, expected->layer[FL_LAYER_VISUAL],
                   FL_ROOM_PIXELS);
  g_assert_cmpint (actual->layer[FL_LAYER_VISUAL][shed], ==, 6);
  g_assert_cmpint (actual->layer[FL_LAYER_PRIORITY][shed], ==, 9);
  g_assert_cmpint (actual->layer[FL_LAYER_CONTROL][wall], ==, FL_CONTROL_WALL);
}

static void
test_project (void)
{
  g_autoptr (FlProject) project = open_fixture ("project");
  g_autoptr (FlView) view = fl_view_decode (fl_project_get_sprite (project, 0)->view, NULL);
  const FlRoom *cellar = fl_project_get_room (project, 2);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  g_assert_cmpstr (project->logic, ==, "# The whole game’s rules.\n");
  g_assert_cmpint (fl_view_get_cel (view, 1, 0)->width, ==, 3);
  g_assert_cmpstr (fl_actor_at (project->actors, 0)->name, ==, "Cat");
  g_assert_cmpstr (fl_item_at (project->items, 0)->name, ==, "Key");
  g_assert_cmpint (fl_door_at (cellar->doors, 0)->target, ==, 1);
  fl_drawing_render (cellar->drawing, fl_project_get_rules (project), planes);
  g_assert_cmpmem (&planes->layer[FL_LAYER_VISUAL][20 * FL_ROOM_WIDTH + 10], 4, "\4\4\17\16", 4);
}

static void
test_project_of_version_2 (void)
{
  g_autoptr (FlProject) project = open_fixture ("project-2"), old = open_fixture ("project");
  const FlRoom *attic = fl_project_get_room (project, 3);
  const FlActor *owl = fl_actor_at (project->actors, 1);

  g_assert_cmpstr (attic->name, ==, "Attic");
  g_assert_cmpint (attic->id, ==, 31415926);
  g_assert_nonnull (attic->underlay);
  g_assert_cmpint (owl->room, ==, 3);
  g_assert_cmpint (fl_project_get_room (project, 1)->exits[FL_SIDE_TOP], ==, 3);
  g_assert_cmpstr (attic->logic, ==, "IF SAID \"look\" THEN PUT owl IN attic.\n");
  g_assert_true (fl_node_equal (fl_project_get_room (project, 2), fl_project_get_room (old, 2)));
}

/* A merge of two branches that each added an attic as room 3. */
static void
test_merge_of_version_2 (void)
{
  g_autoptr (FlProject) project = open_fixture ("merged-2");

  g_assert_cmpstr (fl_project_get_room (project, 4)->name, ==, "Attic 2");
  g_assert_cmpstr (fl_project_get_room (project, 4)->logic, ==,
                   "IF SAID \"look\" THEN PUT owl IN attic-2.\n");
}

static void
test_game (void)
{
  g_autofree char *path = dup_path ("yard.flgame");
  g_autofree FlPlanes *expected = draw_fixture ("yard.visual.png"), *actual = g_new (FlPlanes, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_game_open (path, &error);

  g_assert_no_error (error);
  g_assert_true (fl_game_draw_picture (game, 1, FALSE, actual));
  fl_test_assert_planes_equal (actual, expected);
}

static void
test_saved_game (void)
{
  g_autofree char *game_path = dup_path ("yard.flgame"), *path = dup_path ("yard.save");
  g_autoptr (FlGame) game = fl_game_open (game_path, NULL);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);
  g_autoptr (GBytes) saved = fl_test_read (path);
  g_autoptr (GError) error = NULL;
  FlActorState ego;

  fl_engine_restore (engine, saved, &error);
  g_assert_no_error (error);
  g_assert_true (fl_engine_get_actor (engine, FL_EGO, &ego));
  g_assert_true (fl_point_equal (ego.position, (FlPoint){ 90, 150 }));
  g_assert_cmpint (fl_engine_get_score (engine), ==, 7);
  g_assert_cmpint (fl_engine_get_picture (engine), ==, 1);
}

static void
test_imported_game (void)
{
  g_autoptr (FlProject) project = open_fixture ("imported");
  g_autoptr (FlGame) game = fl_game_unpack (project->source->game, NULL);

  g_assert_nonnull (fl_game_get_resource (game, FL_RESOURCE_LOGIC, 0));
}

int
main (int argc, char **argv)
{
  static const char *const rooms[] = { "yard.room", "yard.pic", "yard.bin",    "project",
                                       "agi",       "imported", "yard-2.room", "project-2" };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autofree char *path = g_strconcat ("/fixtures/room/", rooms[i], NULL);

      g_test_add_data_func (path, rooms[i], test_room);
    }
  g_test_add_func ("/fixtures/project", test_project);
  g_test_add_func ("/fixtures/project-2", test_project_of_version_2);
  g_test_add_func ("/fixtures/merged-2", test_merge_of_version_2);
  g_test_add_func ("/fixtures/game", test_game);
  g_test_add_func ("/fixtures/saved-game", test_saved_game);
  g_test_add_func ("/fixtures/imported-game", test_imported_game);
  return g_test_run ();
}
