/* Whatever is saved opens again. */

#include "fl-compiler.h"
#include "fl-document.h"
#include "fl-footprints.h"
#include "fl-notes.h"
#include "fl-output.h"
#include "fl-project-file.h"
#include "fl-renderer.h"
#include "fl-start-state.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-world.h"

#include <glib/gstdio.h>
#include <unistd.h>

static gconstpointer
pick (GRand *random, const GPtrArray *list)
{
  return list->pdata[g_rand_int_range (random, 0, list->len)];
}

static gpointer
add_named (GRand *random, GPtrArray *list, const FlNodeType *type)
{
  static const char *const names[] = {
    "Key", "key", "", "Old 7", "\"{,\n", "森", (FL_PLACEHOLDER_PREFIX "x")
  };
  gpointer node = fl_node_new (type);

  fl_node_set_name (node, names[g_rand_int_range (random, 0, G_N_ELEMENTS (names))]);
  g_ptr_array_add (list, node);
  return node;
}

/* Some of these make a project that cannot be saved. */
static void
edit_at_random (GRand *random, FlProject *draft)
{
  const int number = ((const FlRoom *) pick (random, draft->rooms))->number;
  const int other = ((const FlRoom *) pick (random, draft->rooms))->number;
  FlRoom *room = fl_project_edit_room (draft, number);
  FlPoint cell = { 0 };

  switch (g_rand_int_range (random, 0, 12))
    {
    case 0:
      fl_world_add_room (draft, room, fl_world_find_free_cell (draft, &cell) ? &cell : NULL);
      break;
    case 1:
      if (draft->rooms->len > 1)
        fl_project_remove_room (draft, number);
      break;
    case 2:
      fl_world_add_actor (draft, pick (random, draft->sprites), number, (FlPoint){ 9, 99 });
      break;
    case 3:
      ((FlItem *) add_named (random, draft->items, &fl_item_type))->room = number;
      break;
    case 4:
      ((FlDoor *) add_named (random, room->doors, &fl_door_type))->target = other;
      add_named (random, room->regions, &fl_region_type);
      break;
    case 5:
      ((FlStartState *) add_named (random, draft->start_states, &fl_start_state_type))->room =
          number;
      draft->first_room = room->exits[FL_SIDE_TOP] = other;
      break;
    case 6:
      fl_node_set_string (&room->name,
                          fl_project_get_room (draft, other)->name[0] != '\0' ? "Key" : "Old 7");
      break;
    case 7:
      fl_node_set_string (
          &room->logic,
          "IF EGO IN key AND ROOM 2 THEN GO TO key, TAKE key.\nPUT 1 IN 2. GO TO old-7.\nIF (");
      break;
    case 8:
      room->horizon = g_rand_int_range (random, 0, FL_ROOM_HEIGHT + 20);
      break;
    default:
      fl_test_edit_drawing (random, fl_node_edit (&room->drawing));
    }
}

static void
test_any_saved_project_opens (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 300 : 15); seed++)
    {
      g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlProject) saved = fl_test_random_project (random, 2);

      g_test_message ("seed %u", seed);
      g_random_set_seed (seed);
      fl_test_save (saved, folder);
      for (int round = 0; round < 4; round++)
        {
          g_autoptr (FlProject) draft = fl_project_copy (saved), loaded = NULL, fitted = NULL;
          g_autoptr (GPtrArray) notes = fl_notes_new ();

          for (int i = 0; i < 12; i++)
            edit_at_random (random, draft);
          if (fl_project_save (draft, folder, NULL))
            fl_node_set (&saved, draft);
          loaded = fl_test_open (folder, NULL, notes);
          g_assert_cmpstr (notes->len > 0 ? notes->pdata[0] : NULL, ==, NULL);
          /* Unlike the session's, these edits leave grounds made for another ego. */
          fitted = (FlProject *) fl_project_refit_footprints (saved, NULL);
          g_assert_true (fl_node_equal (loaded, fitted));
        }
    }
}

/* The starter, with a second room that a door of the first leads to. */
static FlProject *
save_two_rooms (const char *folder, char **path_stem)
{
  FlProject *project = fl_project_new_starter ();
  g_autoptr (FlRoom) blank = fl_room_new ("Cave", NULL);
  FlDoor *door = fl_node_new (&fl_door_type);
  g_autofree char *stem = NULL;

  door->target = fl_world_add_room (project, blank, &(FlPoint){ 1, 0 });
  g_ptr_array_add (fl_project_edit_room (project, 1)->doors, door);
  fl_node_set_string (&fl_project_edit_room (project, 2)->logic, "SHAKE.\n");
  fl_test_save (project, folder);
  stem = fl_document_dup_file_stem (&fl_project_get_room (project, 2)->node);
  *path_stem = g_build_filename (folder, "rooms", stem, NULL);
  return project;
}

static void
assert_logic_error (const FlProject *project, const char *cause)
{
  FlCompiler *compiler = fl_compiler_new ();
  g_autoptr (FlProgram) program = (FlProgram *) fl_compiler_compile (compiler, project);
  g_autoptr (GError) error = NULL;

  fl_compiler_unref (compiler);
  g_assert_false (fl_program_check (program, &error));
  if (strstr (error->message, cause) == NULL)
    g_error ("“%s” should say “%s”", error->message, cause);
}

static void
assert_file_holds (const char *path, const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = fl_test_read (path);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), data, size);
}

static void
test_bad_logic_is_an_error_and_is_kept (void)
{
#define CASE(text, cause)                                                                          \
  {                                                                                                \
    text, sizeof text - 1, cause                                                                   \
  }
  static const struct
  {
    const char *data;
    gsize size;
    const char *cause;
  } cases[] = {
    CASE ("\xFF\xFES\0H\0A\0K\0E\0.\0", "UTF-16"),
    CASE ("\0S\0H\0A\0K\0E\0.", "UTF-16"),
    CASE ("SHAKE.\r\nPRINT \"Caf\xE9\".\r\n", "Windows-1252"),
    CASE ("SHAKE.\n\0", "zero byte"),
    CASE ("<<<<<<< ours\nSHAKE.\n=======\nSTAY.\n>>>>>>> theirs\n", "merge conflict"),
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
      g_autofree char *stem = NULL, *path = NULL, *renamed = NULL;
      g_autoptr (FlProject) loaded = NULL;

      fl_node_unref (save_two_rooms (folder, &stem));
      path = i % 2 == 0 ? g_strconcat (stem, ".gal", NULL)
                        : g_build_filename (folder, "game.gal", NULL);
      g_assert_true (g_file_set_contents (path, cases[i / 2].data, cases[i / 2].size, NULL));
      loaded = fl_test_open (folder, NULL, NULL);
      assert_logic_error (loaded, cases[i / 2].cause);
      fl_test_save (loaded, folder);
      assert_file_holds (path, cases[i / 2].data, cases[i / 2].size);

      fl_node_set_string (&fl_project_edit_room (loaded, 2)->name, "Pit");
      fl_test_save (loaded, folder);
      renamed =
          g_strdup_printf ("%s/rooms/002-pit-%d.gal", folder, fl_project_get_room (loaded, 2)->id);
      assert_file_holds (i % 2 == 0 ? renamed : path, cases[i / 2].data, cases[i / 2].size);
    }
}

static void
test_typing_over_bad_logic_keeps_a_copy (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *stem = NULL;
  g_autoptr (FlProject) loaded = NULL;

  fl_node_unref (save_two_rooms (folder, &stem));
  fl_test_write (fl_test_folder_get (folder, "game.gal"), "# Caf\xE9");
  loaded = fl_test_open (folder, NULL, NULL);
  fl_node_set_string (&loaded->logic, "SHAKE.");
  fl_test_save (loaded, folder);
  assert_file_holds (fl_test_folder_get (folder, "game.gal"), "SHAKE.", 6);
  assert_file_holds (fl_test_folder_get (folder, "game.gal.bak"), "# Caf\xE9", 6);
}

static void
test_logic_that_is_no_file (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *stem = NULL, *path = NULL;
  g_autoptr (FlProject) missing = NULL, loaded = NULL;
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  fl_node_unref (save_two_rooms (folder, &stem));
  path = g_strconcat (stem, ".gal", NULL);
  g_assert_no_errno (g_unlink (path));
  missing = fl_test_open (folder, NULL, notes);
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_nonnull (strstr (notes->pdata[0], "is missing"));

  g_assert_no_errno (g_mkdir (path, 0700));
  loaded = fl_test_open (folder, NULL, NULL);
  assert_logic_error (loaded, "cannot be read");
  fl_project_edit_room (loaded, 2)->horizon = 50;
  fl_test_save (loaded, folder);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_DIR));
}

static void
test_logic_by_hand_needs_no_id (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *stem = NULL;
  g_autoptr (FlProject) project = save_two_rooms (folder, &stem), loaded = NULL;

  fl_node_set_string (&fl_project_edit_room (project, 2)->logic, "");
  fl_test_save (project, folder);
  fl_test_write (fl_test_folder_get (folder, "rooms/002-cave.gal"), "STAY.");
  loaded = fl_test_open (folder, NULL, NULL);
  g_assert_cmpstr (fl_project_get_room (loaded, 2)->logic, ==, "STAY.");
}

static void
test_room_replaced_inside_a_project (gconstpointer logic)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);
  g_autoptr (FlRoom) room = fl_room_new ("Scan", drawing);
  g_autofree char *stem = NULL, *path = NULL, *found = NULL;
  g_autoptr (FlProject) project = save_two_rooms (folder, &stem), lone = NULL, loaded = NULL;
  FlRoom *expected = fl_project_edit_room (project, 2);
  int id;

  fl_node_set_string (&room->logic, logic);
  lone = fl_project_new_for_room (room, fl_project_get_rules (project));
  g_assert_true (fl_output_room (lone, lone->rooms->pdata[0], stem,
                                 &(FlExportOptions){ .format = FL_FORMAT_ROOM, .replace = TRUE },
                                 NULL, NULL));
  fl_node_set (&expected->drawing, drawing);
  if (*room->logic != '\0')
    fl_node_set_string (&expected->logic, logic);
  loaded = fl_test_open (folder, NULL, NULL);
  g_assert_true (fl_node_equal (loaded, project));

  path = g_strconcat (stem, ".room", NULL);
  found = fl_room_file_dup_project (path, &id);
  g_assert_true (found != NULL && fl_project_exists (found));
  g_assert_cmpint (id, ==, expected->id);
  fl_test_save (loaded, folder);
}

static void
test_lone_room_with_a_large_scan (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "scan.room");
  const char *scan = fl_test_folder_get (folder, "image-0000000000000001.tif");
  g_autoptr (FlProject) project = NULL, loaded = NULL;
  g_autoptr (GError) error = NULL;

  fl_test_write (scan, "II*");
  g_assert_no_errno (truncate (scan, 25 << 20));
  fl_test_write (path,
                 "{\"format\": \"footline-room\", \"version\": 1, \"drawing\": {\"objects\": [{}]},"
                 "\"underlay\": {\"image\": \"image-0000000000000001.tif\"}}");
  project = fl_test_open (path, NULL, NULL);
  fl_room_file_save (project, path, &error);
  g_assert_no_error (error);
  g_assert_no_errno (g_unlink (scan));
  loaded = fl_test_open (path, NULL, NULL);
  g_assert_true (fl_node_equal (loaded, project));
}

static void
test_larger_scan_needs_a_project (void)
{
  g_autoptr (FlRoom) room = fl_room_new ("Scan", NULL);
  g_autoptr (FlUnderlay) underlay = fl_node_new (&fl_underlay_type);
  g_autoptr (GBytes) scan = g_bytes_new_take (g_malloc0 (50 << 20), 50 << 20);
  g_autoptr (FlProject) project = NULL;

  underlay->image = fl_stored_image_new (scan);
  fl_node_set (&room->underlay, underlay);
  project = fl_project_new_for_room (room, fl_rules_get (FL_RULES_FOOTLINE));
  g_assert_false (fl_room_file_can_hold (project));
}

static void
test_least_room (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "fence.room");
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (FlProject) project = NULL, again = NULL;

  fl_test_write (path,
                 "{ \"format\": \"footline-room\", \"version\": 2, \"rules\": \"footline\", "
                 "\"drawing\": { \"objects\": [\n"
                 "{ \"name\": \"Background\" }, { \"name\": \"Post\" }, { \"name\": \"Post\" },\n"
                 "{ \"name\": \"Post\", \"shapes\": [ { \"ink\": \"6..\", \"points\": \"0,0 9,0\" "
                 "} ] } ] } }");
  project = fl_test_open (path, NULL, NULL);
  again = fl_test_open (path, NULL, NULL);
  g_assert_true (fl_node_equal (project, again));
  g_assert_cmpuint (fl_project_get_room (project, 1)->drawing->objects->len, ==, 4);
  fl_drawing_render (fl_project_get_room (project, 1)->drawing, fl_project_get_rules (project),
                     planes);
  g_assert_cmpint (planes->layer[FL_LAYER_VISUAL][5], ==, 6);
}

static void
test_new_room_avoids_imported_logic (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (FlGame) game = fl_game_new (fl_rules_get (FL_RULES_AGI));
  g_autoptr (GBytes) resource = g_bytes_new_static ("\xFF", 1);

  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 2, resource);
  fl_game_set_resource (game, FL_RESOURCE_PICTURE, 3, resource);
  fl_game_set_resource (game, FL_RESOURCE_VIEW, 4, resource);
  project->source = fl_agi_source_new (game, folder);
  g_assert_cmpint (fl_project_get_free_room_number (project), ==, 4);
  g_assert_cmpint (fl_project_get_free_sprite_number (project), ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reopening/any-saved-project", test_any_saved_project_opens);
  g_test_add_func ("/reopening/bad-logic", test_bad_logic_is_an_error_and_is_kept);
  g_test_add_func ("/reopening/typing-over-bad-logic", test_typing_over_bad_logic_keeps_a_copy);
  g_test_add_func ("/reopening/logic-that-is-no-file", test_logic_that_is_no_file);
  g_test_add_func ("/reopening/logic-by-hand", test_logic_by_hand_needs_no_id);
  g_test_add_data_func ("/reopening/room-replaced", "", test_room_replaced_inside_a_project);
  g_test_add_data_func ("/reopening/room-replaced-with-logic", "STAY.",
                        test_room_replaced_inside_a_project);
  g_test_add_func ("/reopening/large-scan", test_lone_room_with_a_large_scan);
  g_test_add_func ("/reopening/larger-scan", test_larger_scan_needs_a_project);
  g_test_add_func ("/reopening/least-room", test_least_room);
  g_test_add_func ("/reopening/new-numbers", test_new_room_avoids_imported_logic);
  return g_test_run ();
}
