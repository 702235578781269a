/* footline-cli merge, as git runs it and on folders. */

#include "fl-project-file.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-world.h"

#include <sys/wait.h>

typedef void (*EditFunc) (FlProject *draft, int side);

static const char *const room_names[] = { "Beach", "Cave" };

/* Runs @script in @folder, and returns what it printed. */
static char *
shell (const char *folder, int status, const char *script)
{
  g_autofree char *program = fl_test_cli_dup_program ();
  g_autofree char *whole =
      g_strconcat ("exec 2>&1; export CLI=\"$0\" GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1;"
                   "unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE;",
                   script, NULL);
  const char *argv[] = { "sh", "-ec", whole, program, NULL };
  char *printed = NULL;
  int result = -1;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &printed, NULL, &result, NULL));
  if (!WIFEXITED (result) || WEXITSTATUS (result) != status)
    g_error ("%s: wait status %d, and it printed: %s", script, result, printed);
  return printed;
}

static void
edit_folder (const char *folder, EditFunc edit, int side)
{
  g_autoptr (FlProject) project = fl_test_load (folder);

  edit (project, side);
  fl_test_save (project, folder);
}

/* Makes a repository whose branches "ours", which is checked out, and "theirs" each had @edit. */
static FlTestFolder *
branch (EditFunc edit)
{
  g_autofree char *git = g_find_program_in_path ("git");
  FlTestFolder *folder;

  if (git == NULL)
    {
      g_test_skip ("git is not installed");
      return NULL;
    }
  folder = fl_test_folder_new ();
  g_free (shell (folder, 0,
                 "\"$CLI\" new . --sample; git init -qb ours;"
                 "git config user.name Test; git config user.email test@example.org;"
                 "git config merge.footline.driver '\"$CLI\" merge %O %A %B --name %P';"
                 "printf '*.%s merge=footline\\n' footline room sprite gal >.gitattributes;"
                 "git add -A; git commit -qm Base; git checkout -qb theirs"));
  edit_folder (folder, edit, 1);
  g_free (shell (folder, 0, "git add -A; git commit -qm Theirs; git checkout -q ours"));
  edit_folder (folder, edit, 0);
  g_free (shell (folder, 0, "git add -A; git commit -qm Ours"));
  return folder;
}

static gboolean
has_name (gconstpointer node, gconstpointer name)
{
  return g_str_equal (fl_node_get_name (node), name);
}

static gconstpointer
find (const GPtrArray *list, const char *name)
{
  guint index;

  g_assert_true (g_ptr_array_find_with_equal_func ((GPtrArray *) list, name, has_name, &index));
  return list->pdata[index];
}

/* A room with a door to it, an actor and an item in it; and an object and paint in the first room.
 */
static void
add_things (FlProject *draft, int side)
{
  const char *name = room_names[side];
  g_autoptr (FlRoom) model = fl_room_new (name, NULL);
  g_autoptr (FlSurface) pixels = fl_surface_new ((FlRect){ 100 * side, 5, 3, 3 });
  const int number = fl_world_add_room (draft, model, NULL);
  FlRoom *first = fl_project_edit_room (draft, draft->first_room);
  FlDrawing *drawing = fl_node_edit (&first->drawing);
  FlDoor *door = fl_test_add_named (first->doors, &fl_door_type, name);
  g_autofree char *logic =
      g_strdup_printf ("%sIF SAID \"%s\" THEN GO TO %d.\n", draft->logic, name, number);

  fl_node_set_string (&draft->logic, logic);
  door->area = (FlRect){ 0, 0, 4, 4 };
  door->target = number;
  ((FlItem *) fl_test_add_named (draft->items, &fl_item_type, side ? "Torch" : "Shell"))->room =
      number;
  g_assert_true (fl_world_add_actor (draft, draft->sprites->pdata[0], number, (FlPoint){ 9, 99 }));
  fl_node_set_name (fl_actor_edit_at (draft->actors, draft->actors->len - 1),
                    side ? "Moth" : "Prawn");
  fl_drawing_insert_object (drawing, -1, fl_object_new (name));
  fl_surface_fill (pixels, pixels->area, (FlInk){ { 4 + side, FL_CLEAR, FL_CLEAR } });
  fl_object_add_paint (fl_object_edit_at (drawing->objects, 0), pixels);
}

static void
assert_has_all_things (const char *folder)
{
  g_autoptr (FlProject) project = fl_test_load (folder);
  const FlRoom *first = fl_project_get_room (project, project->first_room);
  g_autoptr (FlSurface) pixels =
      fl_object_draw_shapes (fl_drawing_get_background (first->drawing), FL_ROOM_RECT);

  for (int side = 0; side < 2; side++)
    {
      const FlRoom *room = find (project->rooms, room_names[side]);
      const FlDoor *door = find (first->doors, room_names[side]);
      const FlItem *item = find (project->items, side ? "Torch" : "Shell");
      const FlActor *actor = find (project->actors, side ? "Moth" : "Prawn");
      g_autofree char *rule = g_strdup_printf ("\"%s\" THEN GO TO %d.", room->name, room->number);

      g_assert_nonnull (strstr (project->logic, rule));
      g_assert_cmpint (door->target, ==, room->number);
      g_assert_cmpint (item->room, ==, room->number);
      g_assert_cmpint (actor->room, ==, room->number);
      find (first->drawing->objects, room_names[side]);
      g_assert_cmpint (fl_surface_get (pixels, (FlPoint){ 100 * side, 5 }).layer[0], ==, 4 + side);
    }
}

static void
test_git_keeps_what_both_added (void)
{
  g_autoptr (FlTestFolder) folder = branch (add_things);

  if (folder == NULL)
    return;
  g_free (shell (folder, 0, "git merge theirs -m Merge"));
  assert_has_all_things (folder);
}

static void
rename_object (FlProject *draft, int side)
{
  FlRoom *room = fl_room_edit_at (draft->rooms, 0);
  FlDrawing *drawing = fl_node_edit (&room->drawing);

  fl_node_set_name (fl_object_edit_at (drawing->objects, 0), side ? "Theirs" : "Ours");
  if (side == 1)
    room->horizon = 77;
}

static void
assert_renamed (const char *folder, const char *name)
{
  g_autoptr (FlProject) project = fl_test_load (folder);
  const FlRoom *room = fl_room_at (project->rooms, 0);

  g_assert_cmpstr (fl_drawing_get_background (room->drawing)->name, ==, name);
  g_assert_cmpint (room->horizon, ==, 77);
}

static void
test_git_stops_at_a_conflict (void)
{
  g_autoptr (FlTestFolder) folder = branch (rename_object);
  g_autofree char *printed = NULL;

  if (folder == NULL)
    return;
  printed = shell (folder, 1, "git merge theirs -m Merge");
  fl_test_assert_matches (printed,
                          "*rooms/*.room: Both sides changed the name of object “*” in room “*”.*");
  assert_renamed (folder, "Ours");

  g_free (shell (folder, 0,
                 "git merge --abort; git -c merge.footline.driver='\"$CLI\" merge %O %A %B "
                 "--prefer theirs' merge theirs -m Merge"));
  assert_renamed (folder, "Theirs");
}

static void
rename_or_repaint (FlProject *draft, int side)
{
  if (side == 0)
    fl_node_set_name (fl_room_edit_at (draft->rooms, 0), "Renamed");
  else
    rename_object (draft, side);
}

static void
test_git_follows_a_renamed_room (void)
{
  g_autoptr (FlTestFolder) folder = branch (rename_or_repaint);
  g_autoptr (FlProject) project = NULL;

  if (folder == NULL)
    return;
  g_free (shell (folder, 0, "git merge theirs -m Merge"));
  assert_renamed (folder, "Theirs");
  project = fl_test_load (folder);
  g_assert_cmpstr (((const FlRoom *) find (project->rooms, "Renamed"))->logic, !=, "");
}

static void
test_folders_are_merged (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  fl_test_cli (folder, 0, "*", "new base --sample");
  fl_test_cli (folder, 0, "*", "new ours --sample");
  fl_test_cli (folder, 0, "*", "new theirs --sample");
  edit_folder (fl_test_folder_get (folder, "ours"), add_things, 0);
  edit_folder (fl_test_folder_get (folder, "theirs"), add_things, 1);
  fl_test_cli (folder, 0, "*", "merge base ours theirs");
  assert_has_all_things (fl_test_folder_get (folder, "ours"));
}

#define OLD_ROOM(objects)                                                                          \
  "{\"format\":\"footline-room\",\"version\":1,\"rules\":\"agi\",\"name\":\"Yard\","               \
  "\"logic\":[\"# Inline\"],\"drawing\":{\"objects\":[{\"id\":1}" objects "]}}"

static void
test_version_1_objects_with_one_id_are_both_kept (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *ours = fl_test_folder_get (folder, "ours");
  g_autoptr (FlProject) project = NULL;
  g_autoptr (GError) error = NULL;
  const FlRoom *room;

  fl_test_write (fl_test_folder_get (folder, "base"), OLD_ROOM (""));
  fl_test_write (ours, OLD_ROOM (",{\"id\":2,\"name\":\"Oak\"}"));
  fl_test_write (fl_test_folder_get (folder, "theirs"), OLD_ROOM (",{\"id\":2,\"name\":\"Elm\"}"));
  fl_test_cli (folder, 0, "", "merge base ours theirs");
  project = fl_room_file_load (ours, NULL, &error);
  g_assert_no_error (error);
  room = fl_room_at (project->rooms, 0);
  g_assert_cmpint (project->rules, ==, FL_RULES_AGI);
  g_assert_cmpstr (room->logic, ==, "# Inline");
  find (room->drawing->objects, "Oak");
  find (room->drawing->objects, "Elm");
}

#define OLD_PROJECT(more)                                                                          \
  "{\"format\":\"footline-project\",\"version\":1,\"rooms\":[\"rooms/001-yard.room\"" more "]}"

static void
test_version_1_rooms_with_one_number_are_named (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  fl_test_write (fl_test_folder_get (folder, "base"), OLD_PROJECT (""));
  fl_test_write (fl_test_folder_get (folder, "ours"), OLD_PROJECT (",\"rooms/002-beach.room\""));
  fl_test_write (fl_test_folder_get (folder, "theirs"), OLD_PROJECT (",\"rooms/002-cave.room\""));
  fl_test_cli (folder, 0,
               "ours: “rooms/002-beach.room” and “rooms/002-cave.room” both have the number 2.*",
               "merge base ours theirs");
}

static void
test_bad_input_changes_nothing (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GHashTable) before = NULL;
  g_autoptr (GHashTable) after = NULL;

  fl_test_write (fl_test_folder_get (folder, "room"), OLD_ROOM (""));
  fl_test_write (fl_test_folder_get (folder, "broken"), "{");
  fl_test_cli (folder, 0, "*", "new game");
  before = fl_test_read_tree (folder);
  fl_test_cli (folder, 2, "Usage:*", "merge room room");
  fl_test_cli (folder, 2, "broken: *", "merge room room broken");
  fl_test_cli (folder, 2, "*not versions of one*", "merge room room game/project.footline");
  after = fl_test_read_tree (folder);
  fl_test_assert_trees_equal (after, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/git/additions", test_git_keeps_what_both_added);
  g_test_add_func ("/merge/git/conflict", test_git_stops_at_a_conflict);
  g_test_add_func ("/merge/git/rename", test_git_follows_a_renamed_room);
  g_test_add_func ("/merge/folders", test_folders_are_merged);
  g_test_add_func ("/merge/version-1", test_version_1_objects_with_one_id_are_both_kept);
  g_test_add_func ("/merge/version-1-numbers", test_version_1_rooms_with_one_number_are_named);
  g_test_add_func ("/merge/bad-input", test_bad_input_changes_nothing);
  return g_test_run ();
}
