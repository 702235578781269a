/* Two branches of a project, merged by plain git with no driver. */

#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-renderer.h"
#include "fl-start-state.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-world.h"

#include <gio/gio.h>

static gboolean
run_git (const char *folder, const char *arguments)
{
  g_autofree char *command = g_strconcat (
      "git -c user.name=Test -c user.email=test@localhost -c core.fsync=none ", arguments, NULL);
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  int status;

  g_assert_true (g_spawn_sync (folder, words, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
  return g_spawn_check_wait_status (status, NULL);
}

static void
commit (const char *folder, const FlProject *project)
{
  g_autoptr (GError) error = NULL;

  if (project != NULL)
    fl_project_save (project, folder, &error);
  g_assert_no_error (error);
  g_assert_true (run_git (folder, "add -A"));
  g_assert_true (run_git (folder, "commit -q --allow-empty -m Work"));
}

static FlProject *
load (const char *folder, GPtrArray *notes)
{
  g_autoptr (GError) error = NULL;
  FlProject *project = fl_project_load_with_notes (folder, notes, &error);

  g_assert_no_error (error);
  return project;
}

static void
keep_both_sides (const char *folder)
{
  g_autoptr (GRegex) markers = g_regex_new ("^(<{7}|={7}|>{7}).*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GHashTable) files = fl_test_read_tree (folder);
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    if (bytes != NULL && g_bytes_get_size (bytes) > 0 && !g_str_has_prefix (name, ".git"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autofree char *text = g_regex_replace_literal (markers, g_bytes_get_data (bytes, NULL),
                                                         g_bytes_get_size (bytes), 0, "", 0, NULL);

        fl_test_write (path, text);
      }
}

/* A repository with a small project in version 1, or with the sample saved afresh. */
static FlProject *
begin (const char *folder, gboolean is_version_1)
{
  const char *source = fl_test_source_path ("tests/formats/fixtures/project");
  g_autoptr (FlProject) sample = is_version_1 ? NULL : fl_project_new_sample ();
  g_autoptr (GHashTable) files = fl_test_read_tree (source);
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, files);
  while (is_version_1 && g_hash_table_iter_next (&iter, &name, &bytes))
    if (bytes != NULL)
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autoptr (GString) text =
            g_string_new_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

        /* Spaced as version 1 saved it, since git goes by the lines. */
        g_string_replace (text, "\": ", "\" : ", 0);
        fl_test_write (path, text->str);
      }
  g_assert_true (run_git (folder, "init -q -b ours"));
  commit (folder, sample);
  return load (folder, NULL);
}

/* Returns whether there was no conflict. */
static gboolean
merge (const char *folder, const FlProject *ours, const FlProject *theirs)
{
  g_assert_true (run_git (folder, "checkout -q -b theirs"));
  commit (folder, theirs);
  g_assert_true (run_git (folder, "checkout -q ours"));
  commit (folder, ours);
  if (run_git (folder, "merge -q --no-edit theirs"))
    return TRUE;
  keep_both_sides (folder);
  return FALSE;
}

static gconstpointer
find (const GPtrArray *list, gconstpointer entry)
{
  gconstpointer found = NULL;

  for (guint i = 0; i < list->len; i++)
    if (fl_node_get_id (list->pdata[i]) == fl_node_get_id (entry))
      {
        g_assert_null (found);
        found = list->pdata[i];
      }
  g_assert_nonnull (found);
  return found;
}

static gconstpointer
last (const GPtrArray *list)
{
  return list->pdata[list->len - 1];
}

static int
add_room (FlProject *draft, const char *name, const FlPoint *cell)
{
  g_autoptr (FlRoom) blank = fl_room_new (name, NULL);

  return fl_world_add_room (draft, blank, cell);
}

static const FlSprite *
add_sprite (FlProject *draft)
{
  const int number = fl_project_get_free_sprite_number (draft);
  g_autofree char *name = fl_list_dup_free_name (draft->sprites, "Owl");
  FlSprite *sprite = fl_test_add_named (draft->sprites, &fl_sprite_type, name);

  sprite->id = fl_id_new ();
  sprite->number = number;
  sprite->view = g_bytes_ref (fl_project_get_sprite (draft, 0)->view);
  return sprite;
}

static void
paint (FlProject *draft, int room, guint object, FlRect area, guint8 colour)
{
  FlDrawing *drawing = fl_node_edit (&fl_project_edit_room (draft, room)->drawing);
  g_autoptr (FlSurface) pixels = fl_surface_new (area);

  fl_surface_fill (pixels, area, (FlInk){ { colour, FL_CLEAR, FL_CLEAR } });
  fl_object_add_paint (fl_object_edit_at (drawing->objects, object), pixels);
}

static void
add_something (GRand *random, FlProject *draft)
{
  const int room =
      ((const FlRoom *) draft->rooms->pdata[g_rand_int_range (random, 0, draft->rooms->len)])
          ->number;
  FlRoom *busy = fl_project_edit_room (draft, 1);
  FlDrawing *drawing = fl_node_edit (&busy->drawing);
  FlPoint cell = { 0 };
  FlSynonyms *synonyms;

  switch (g_rand_int_range (random, 0, 10))
    {
    case 0:
    case 1:
      fl_world_find_free_cell (draft, &cell);
      add_room (draft, "Cave", &cell);
      break;
    case 2:
      fl_world_add_actor (draft,
                          g_rand_boolean (random) ? add_sprite (draft) : last (draft->sprites),
                          room, (FlPoint){ 80, 150 });
      break;
    case 3:
      ((FlItem *) fl_test_add_named (draft->items, &fl_item_type, "Rope"))->room = room;
      break;
    case 4:
      ((FlDoor *) fl_test_add_named (busy->doors, &fl_door_type, "Door"))->target = room;
      break;
    case 5:
      fl_test_add_named (busy->regions, &fl_region_type, "Region");
      break;
    case 6:
      synonyms = fl_node_new (&fl_synonyms_type);
      fl_node_set_string (&synonyms->words, "hum, whistle");
      g_ptr_array_add (draft->words, synonyms);
      break;
    case 7:
      ((FlStartState *) fl_test_add_named (draft->start_states, &fl_start_state_type, "Late"))
          ->room = room;
      break;
    default:
      fl_drawing_insert_object (
          drawing, g_rand_boolean (random) ? -1 : 1,
          fl_object_copy (
              drawing->objects->pdata[g_rand_int_range (random, 0, drawing->objects->len)]));
    }
}

static void
assert_same_room (const FlProject *side, int before, const FlProject *merged, int after)
{
  if (fl_project_get_room (side, before) == NULL)
    g_assert_cmpint (before, ==, after);
  else
    g_assert_cmpint (fl_node_get_id (fl_project_get_room (side, before)), ==,
                     fl_node_get_id (fl_project_get_room (merged, after)));
}

static void
assert_has_rooms_of (const FlProject *merged, const FlProject *side)
{
  for (guint i = 0; i < side->rooms->len; i++)
    {
      const FlRoom *room = side->rooms->pdata[i], *kept = find (merged->rooms, room);

      for (guint j = 0; j < room->doors->len; j++)
        assert_same_room (side, ((const FlDoor *) room->doors->pdata[j])->target, merged,
                          ((const FlDoor *) find (kept->doors, room->doors->pdata[j]))->target);
      for (guint j = 0; j < room->regions->len; j++)
        find (kept->regions, room->regions->pdata[j]);
      for (guint j = 0; j < room->drawing->objects->len; j++)
        g_assert_true (
            fl_node_equal (find (kept->drawing->objects, room->drawing->objects->pdata[j]),
                           room->drawing->objects->pdata[j]));
    }
}

static void
assert_has_all_of (const FlProject *merged, const FlProject *side)
{
  assert_has_rooms_of (merged, side);
  for (guint i = 0; i < side->actors->len; i++)
    {
      const FlActor *actor = side->actors->pdata[i], *kept = find (merged->actors, actor);

      assert_same_room (side, actor->room, merged, kept->room);
      g_assert_cmpint (fl_project_get_sprite (side, actor->sprite)->id, ==,
                       fl_project_get_sprite (merged, kept->sprite)->id);
    }
  for (guint i = 0; i < side->items->len; i++)
    assert_same_room (side, ((const FlItem *) side->items->pdata[i])->room, merged,
                      ((const FlItem *) find (merged->items, side->items->pdata[i]))->room);
  for (guint i = 0; i < side->start_states->len; i++)
    assert_same_room (
        side, ((const FlStartState *) side->start_states->pdata[i])->room, merged,
        ((const FlStartState *) find (merged->start_states, side->start_states->pdata[i]))->room);
  for (guint i = 0; i < side->words->len; i++)
    find (merged->words, side->words->pdata[i]);
}

static guint
count_things (const FlProject *project)
{
  const FlRoom *room = fl_project_get_room (project, 1);

  return project->rooms->len + project->sprites->len + project->actors->len + project->items->len +
         project->words->len + project->start_states->len + room->doors->len + room->regions->len +
         room->drawing->objects->len;
}

static void
test_random_additions (gconstpointer is_version_1)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 150 : 6); seed++)
    {
      g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlProject) base = begin (folder, GPOINTER_TO_INT (is_version_1));
      g_autoptr (FlProject) ours = fl_project_copy (base), theirs = fl_project_copy (base);
      g_autoptr (FlProject) merged = NULL, again = NULL;
      g_autoptr (GPtrArray) notes = fl_notes_new ();

      g_test_message ("seed %u", seed);
      g_random_set_seed (seed);
      for (int i = g_rand_int_range (random, 2, 20); i > 0; i--)
        add_something (random, i % 2 == 0 ? ours : theirs);
      merge (folder, ours, theirs);
      merged = load (folder, NULL);
      assert_has_all_of (merged, ours);
      assert_has_all_of (merged, theirs);
      g_assert_cmpuint (count_things (merged) + count_things (base), ==,
                        count_things (ours) + count_things (theirs));

      fl_test_save (merged, folder);
      again = load (folder, notes);
      g_assert_true (fl_node_equal (again, merged));
      g_assert_cmpuint (notes->len, ==, 0);
    }
}

static void
add_chapter (FlProject *draft, const char *verb)
{
  const int room = add_room (draft, "Room 3", &(FlPoint){ 1, 0 });
  g_autofree char *logic = g_strdup_printf (
      "%sIF SAID \"%s\" AND ROOM <> 3 AND EGO IN hole THEN GO TO room-3, TAKE owl.\n"
      "  IF SAID \"%s owl\" THEN PUT 2 IN 3, CHANGE EGO TO owl, AWARD 3 FOR wise.\n",
      draft->logic, verb, verb);

  fl_world_move_room (draft, 1, &(FlPoint){ 0, 0 });
  fl_world_add_actor (draft, add_sprite (draft), room, (FlPoint){ 80, 150 });
  fl_test_add_named (draft->items, &fl_item_type, "Owl");
  fl_test_add_named (fl_project_edit_room (draft, 1)->regions, &fl_region_type, "Hole");
  fl_node_set_string (&draft->logic, logic);
}

static void
test_names_in_logic_keep_their_meaning (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) ours = begin (folder, TRUE), theirs = fl_project_copy (ours), merged = NULL;
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  const FlRoom *moved;

  add_chapter (ours, "dig");
  add_chapter (theirs, "fly");
  merge (folder, ours, theirs);
  merged = load (folder, notes);
  moved = find (merged->rooms, last (theirs->rooms));
  g_assert_cmpstr (moved->name, ==, "Room 4");
  g_assert_cmpint (moved->number, ==, 4);
  g_assert_false (moved->on_map);
  g_assert_cmpint (fl_project_get_neighbour (merged, moved, FL_SIDE_LEFT)->number, ==, 1);
  g_assert_cmpstr (
      merged->logic, ==,
      "# The whole game’s rules.\n"
      "IF SAID \"dig\" AND ROOM <> 3 AND EGO IN hole THEN GO TO room-3, TAKE owl.\n"
      "  IF SAID \"dig owl\" THEN PUT 2 IN 3, CHANGE EGO TO owl, AWARD 3 FOR wise.\n"
      "IF SAID \"fly\" AND ROOM <> 4 AND EGO IN hole-2 THEN GO TO room-4, TAKE owl-2.\n"
      "  IF SAID \"fly owl\" THEN PUT 3 IN 4, CHANGE EGO TO owl-2, AWARD 3 FOR wise.\n");
  g_assert_cmpstr (fl_node_get_name (find (merged->items, last (theirs->items))), ==, "Owl 2");
  g_assert_cmpstr (fl_node_get_name (find (merged->actors, last (theirs->actors))), ==, "Owl 2");
  g_assert_cmpuint (notes->len, ==, 10);
}

/* Two rooms in a row to the right of the first, each with a region that one rule stands for. */
static void
add_wing (FlProject *draft, const char *name, int row)
{
  g_autofree char *logic =
      g_strdup_printf ("%sIF EGO IN pit THEN PRINT \"%s\".\n", draft->logic, name);

  fl_world_move_room (draft, 1, &(FlPoint){ 0, 0 });
  fl_world_move_room (draft, 2, NULL);
  for (int i = 0; i < 2; i++)
    fl_test_add_named (
        fl_project_edit_room (draft, add_room (draft, name, &(FlPoint){ 1, i + row }))->regions,
        &fl_region_type, "Pit");
  fl_node_set_string (&draft->logic, logic);
}

static void
test_wings_stay_apart (gconstpointer row)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) ours = begin (folder, TRUE), theirs = NULL, merged = NULL;
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autofree char *said = NULL;

  ours->map_size = (FlPoint){ 4, 4 };
  commit (folder, ours);
  theirs = fl_project_copy (ours);
  add_wing (ours, "Hall", GPOINTER_TO_INT (row));
  add_wing (theirs, "Cave", 0);
  merge (folder, ours, theirs);
  merged = load (folder, notes);
  g_assert_true (g_str_has_suffix (merged->logic, "IF EGO IN pit THEN PRINT \"Hall\".\n"
                                                  "IF EGO IN pit-2 THEN PRINT \"Cave\".\n"));
  for (int i = 0; i < 2; i++)
    {
      const FlProject *side = i == 0 ? ours : theirs;
      const FlRoom *upper = find (merged->rooms, fl_project_get_room (side, 3));
      const FlRoom *lower = find (merged->rooms, fl_project_get_room (side, 4));

      g_assert_true (fl_project_get_neighbour (merged, upper, FL_SIDE_BOTTOM) == lower);
      g_assert_true (fl_project_get_neighbour (merged, lower, FL_SIDE_TOP) == upper);
      g_assert_cmpstr (fl_region_at (upper->regions, 0)->name, ==, i == 0 ? "Pit" : "Pit 2");
      g_assert_cmpstr (fl_region_at (lower->regions, 0)->name, ==, i == 0 ? "Pit" : "Pit 2");
    }
  said = fl_notes_join (notes);
  g_assert_cmpint (strstr (said, "leads to “Hall”, and no longer to “Cave”") != NULL, ==,
                   row == NULL);
}

static void
assert_colour (const FlProject *project, FlPoint at, guint8 colour)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (fl_project_get_room (project, 3)->drawing, fl_project_get_rules (project),
                     planes);
  g_assert_cmpint (planes->layer[FL_LAYER_VISUAL][at.y * FL_ROOM_WIDTH + at.x], ==, colour);
}

/* On the same rows, which are one line of the picture. */
static void
test_strokes_far_apart (gconstpointer is_painted)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) ours = begin (folder, TRUE), theirs = NULL, merged = NULL;

  add_room (ours, "Cave", NULL);
  if (is_painted != NULL)
    paint (ours, 3, 0, FL_ROOM_RECT, 2);
  commit (folder, ours);
  theirs = fl_project_copy (ours);
  paint (ours, 3, 0, (FlRect){ 10, 20, 30, 30 }, 4);
  paint (theirs, 3, 0, (FlRect){ 100, 20, 30, 30 }, 5);
  /* With no paint to come between them, both strokes are added at one place. */
  g_assert_cmpint (merge (folder, ours, theirs), ==, is_painted != NULL);
  merged = load (folder, NULL);
  assert_colour (merged, (FlPoint){ 20, 30 }, 4);
  assert_colour (merged, (FlPoint){ 110, 30 }, 5);
}

static void
test_version_1_rooms_merge_cleanly (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) ours = begin (folder, TRUE), theirs = fl_project_copy (ours), merged = NULL;

  fl_project_edit_room (ours, 1)->horizon = 70;
  fl_project_edit_room (theirs, 2)->horizon = 80;
  g_assert_true (merge (folder, ours, theirs));
  merged = load (folder, NULL);
  g_assert_cmpint (fl_project_get_room (merged, 1)->horizon, ==, 70);
  g_assert_cmpint (fl_project_get_room (merged, 2)->horizon, ==, 80);
}

static void
test_door_to_a_deleted_room (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) ours = begin (folder, TRUE), theirs = NULL, merged = NULL;
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  add_room (ours, "Cave", NULL);
  commit (folder, ours);
  theirs = fl_project_copy (ours);
  fl_project_remove_room (ours, 3);
  g_assert_cmpint (add_room (ours, "Beach", NULL), ==, 3);
  ((FlDoor *) fl_test_add_named (fl_project_edit_room (theirs, 1)->doors, &fl_door_type, "Hole"))
      ->target = 3;
  g_assert_true (merge (folder, ours, theirs));
  merged = load (folder, notes);
  g_assert_cmpuint (fl_project_get_room (merged, 1)->doors->len, ==, 0);
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_nonnull (strstr (notes->pdata[0], "“Hole”"));
}

#define OLD_ROOM(members)                                                                          \
  "{\"format\": \"footline-room\", \"version\": 1, \"number\": 3, " members                        \
  ", \"drawing\": {\"objects\": [{}, {\"id\": 18, \"name\": \"Oak\"}, {\"id\": 18, \"name\": "     \
  "\"Elm\"}]}}"

static void
test_merge_made_with_version_1 (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlProject) project = NULL;

  fl_test_write (
      fl_test_folder_get (folder, FL_PROJECT_FILE),
      "{\"format\": \"footline-project\", \"version\": 1, \"rooms\": [\n"
      "  \"rooms/001-yard.room\",\n  \"rooms/003-cave.room\"\n  \"rooms/003-beach.room\"\n]}");
  fl_test_write (fl_test_folder_get (folder, "rooms/001-yard.room"),
                 "{\"format\": \"footline-room\", \"version\": 1, \"exit-left\": 3, \"drawing\": "
                 "{\"objects\": [{}]}}");
  fl_test_write (fl_test_folder_get (folder, "rooms/003-cave.room"),
                 OLD_ROOM ("\"name\": \"Cave\""));
  fl_test_write (fl_test_folder_get (folder, "rooms/003-beach.room"),
                 OLD_ROOM ("\"name\": \"Beach\", \"exit-right\": 1"));
  project = load (folder, notes);
  g_assert_cmpstr (fl_project_get_room (project, 3)->name, ==, "Cave");
  g_assert_cmpuint (fl_project_get_room (project, 3)->drawing->objects->len, ==, 3);
  g_assert_cmpstr (
      fl_project_get_neighbour (project, fl_project_get_room (project, 1), FL_SIDE_LEFT)->name, ==,
      "Beach");
  g_assert_cmpuint (notes->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
  g_setenv ("GIT_CONFIG_NOSYSTEM", "1", TRUE);
  g_unsetenv ("GIT_DIR");
  g_unsetenv ("GIT_INDEX_FILE");
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/branches/additions/version-1", GINT_TO_POINTER (TRUE),
                        test_random_additions);
  g_test_add_data_func ("/branches/additions/version-2", NULL, test_random_additions);
  g_test_add_func ("/branches/names-in-logic", test_names_in_logic_keep_their_meaning);
  g_test_add_data_func ("/branches/wings/same-cells", NULL, test_wings_stay_apart);
  g_test_add_data_func ("/branches/wings/overlapping", GINT_TO_POINTER (1), test_wings_stay_apart);
  g_test_add_data_func ("/branches/strokes/blank", NULL, test_strokes_far_apart);
  g_test_add_data_func ("/branches/strokes/painted", GINT_TO_POINTER (TRUE),
                        test_strokes_far_apart);
  g_test_add_func ("/branches/version-1-rooms", test_version_1_rooms_merge_cleanly);
  g_test_add_func ("/branches/door-to-a-deleted-room", test_door_to_a_deleted_room);
  g_test_add_func ("/branches/made-with-version-1", test_merge_made_with_version_1);
  return g_test_run ();
}
