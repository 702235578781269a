/* Where imported games are found, what their exports keep or name, and other writers of them. */

#include "fl-agi-sync.h"
#include "fl-assembler.h"
#include "fl-builder.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-losses.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-output.h"
#include "fl-png.h"
#include "fl-project-file.h"
#include "fl-test-agi.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-write-back-log.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#define BOX ((FlRect){ 40, 90, 10, 10 })
#define RED ((FlInk){ { 4, FL_CLEAR, FL_CLEAR } })
#define BLUE ((FlInk){ { 1, FL_CLEAR, FL_CLEAR } })
#define AT(name) fl_test_folder_get (self->folder, name)

typedef struct
{
  FlTestFolder *folder;
  FlGame *game;
  FlProject *project; /* imported from "outer/game" */
} Fixture;

static void
set_up (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlGame) game = fl_test_agi_new (v3_prefix);

  self->folder = fl_test_folder_new ();
  fl_test_agi_save (game, AT ("outer/game"));
  self->game = fl_test_agi_load (AT ("outer/game"));
  self->project = fl_test_agi_import (AT ("outer/game"));
  fl_test_write (AT ("a/keep"), "");
  fl_test_write (AT ("b/keep"), "");
}

static void
tear_down (Fixture *self, gconstpointer v3_prefix)
{
  fl_node_unref (self->project);
  fl_game_unref (self->game);
  fl_test_folder_free (self->folder);
}

static void
assert_notes (const GPtrArray *notes, const char *pattern)
{
  g_autofree char *text = fl_notes_join (notes);

  fl_test_assert_matches (text, pattern);
}

static void
export_as (const FlProject *project,
           FlFormat format,
           const char *origin,
           const char *to,
           const char *notes_pattern)
{
  const FlExportOptions options = { .format = format, .replace = TRUE, .origin = origin };
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;

  if (fl_format_holds_game (format))
    fl_output_game (project, to, &options, notes, &error);
  else
    fl_output_room (project, fl_room_at (project->rooms, 0), to, &options, notes, &error);
  g_assert_no_error (error);
  assert_notes (notes, notes_pattern);
}

/* As the command line does it: the project takes in other work first, and is not saved. */
static void
write_back (const Fixture *self, const FlProject *project, const char *clone, const char *pattern)
{
  g_autoptr (FlProject) current = fl_node_ref (project);
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  fl_agi_sync_in_place (&current, AT (clone), notes);
  export_as (current, FL_FORMAT_AGI, AT (clone), AT ("outer/game"), pattern);
}

static void
change_game (const char *folder, FlResourceKind kind, guint8 number, const guint8 *data, gsize size)
{
  g_autoptr (FlGame) game = fl_test_agi_load (folder);
  g_autoptr (GBytes) bytes = data != NULL ? g_bytes_new (data, size) : NULL;

  fl_game_set_resource (game, kind, number, bytes);
  fl_test_agi_save (game, folder);
}

static int
get_colour (const char *folder, guint8 picture, int x, int y)
{
  g_autoptr (FlGame) game = fl_test_agi_load (folder);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  g_assert_true (fl_game_draw_picture (game, picture, FALSE, planes));
  return planes->layer[FL_LAYER_VISUAL][y * FL_ROOM_WIDTH + x];
}

/* Puts @files into a zip, once under each of the NULL-terminated @prefixes. */
static void
write_zip (const char *path, GHashTable *files, const char *const *prefixes)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (files);
  struct archive *zip = archive_write_new ();

  archive_write_set_format_zip (zip);
  g_assert_cmpint (archive_write_open_filename (zip, path), ==, ARCHIVE_OK);
  for (; *prefixes != NULL; prefixes++)
    for (guint i = 0; i < names->len; i++)
      {
        g_autofree char *name = g_strconcat (*prefixes, names->pdata[i], NULL);
        struct archive_entry *entry = archive_entry_new ();
        gsize size;
        const void *data = g_bytes_get_data (g_hash_table_lookup (files, names->pdata[i]), &size);

        archive_entry_set_pathname (entry, name);
        archive_entry_set_mode (entry, AE_IFREG | 0644);
        archive_entry_set_size (entry, (la_int64_t) size);
        g_assert_cmpint (archive_write_header (zip, entry), ==, ARCHIVE_OK);
        archive_write_data (zip, data, size);
        archive_entry_free (entry);
      }
  archive_write_free (zip);
}

static void
assert_opens (const Fixture *self, const char *path)
{
  g_autoptr (FlProject) project = fl_test_agi_import (path);

  g_assert_true (g_bytes_equal (project->source->game, self->project->source->game));
  fl_test_agi_assert_differences (self->game, path, "");
}

static void
assert_refused (const char *path, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_open (path, NULL, NULL, &error));
  fl_test_assert_matches (error->message, pattern);
}

static void
test_game_is_found_one_folder_down (Fixture *self, gconstpointer v3_prefix)
{
  fl_test_write (AT ("outer/workdir"), "not a game’s");
  assert_opens (self, AT ("outer"));
  assert_opens (self, AT ("outer/game/words.tok"));
  export_as (self->project, FL_FORMAT_AGI, AT ("a"), AT ("outer"), "There was no new edit*");
  fl_test_agi_save (self->game, AT ("outer/second"));
  assert_refused (AT ("outer"), "*outer: It holds several AGI games (game, second)*");
}

static void
test_game_is_found_in_a_zip (Fixture *self, gconstpointer v3_prefix)
{
  static const char *const layouts[][3] = {
    { "" }, { "Game/" }, { "a/b/" }, { "Game/", "Game/old/" }, { "../../" }, { "/" },
  };
  g_autoptr (GHashTable) files = fl_test_read_tree (AT ("outer/game"));

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (GHashTable) before = NULL, after = NULL;

      write_zip (AT ("GAME.ZIP"), files, layouts[i]);
      before = fl_test_read_tree (self->folder);
      assert_opens (self, AT ("GAME.ZIP"));
      after = fl_test_read_tree (self->folder);
      fl_test_assert_trees_equal (after, before);
    }
}

static void
test_bad_zips_are_refused (Fixture *self, gconstpointer v3_prefix)
{
  enum
  {
    SIZE = (16 << 20) + 1
  };
  g_autoptr (GHashTable) files = fl_test_read_tree (AT ("outer/game")),
                         none = fl_test_read_tree (AT ("a"));

  write_zip (AT ("g.zip"), files, (const char *[]){ "one/", "two/", NULL });
  assert_refused (AT ("g.zip"), "*g.zip: It holds several AGI games (one, two)*");
  g_assert_no_errno (truncate (AT ("g.zip"), 60));
  assert_refused (AT ("g.zip"), "*g.zip: *The zip cannot be read*");
  write_zip (AT ("g.zip"), none, (const char *[]){ "", NULL });
  assert_refused (AT ("g.zip"), "*g.zip: This is not an AGI game*");
  g_hash_table_insert (files, g_strdup ("VOL.1"), g_bytes_new_take (g_malloc0 (SIZE), SIZE));
  write_zip (AT ("g.zip"), files, (const char *[]){ "", NULL });
  assert_refused (AT ("g.zip"), "*g.zip: VOL.1: *16 MiB each*");
}

static void
test_support_files_go_along (Fixture *self, gconstpointer v3_prefix)
{
  static const char *const kept[] = { "pal.101", "AGIDATA.OVL", "AGI", "sierra.com" };
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlProject) imported = NULL, saved = NULL;
  g_autoptr (GHashTable) copy = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    fl_test_write (fl_test_folder_get ((char *) AT ("outer/game"), kept[i]), kept[i]);
  fl_test_write (AT ("outer/game/readme.txt"), "Hello");
  imported = fl_open (AT ("outer/game"), NULL, notes, NULL);
  assert_notes (notes, "*own palettes*: pal.101.");
  fl_test_save (imported, AT ("a"));
  saved = fl_project_load (AT ("a"), NULL);

  export_as (saved, FL_FORMAT_AGI, AT ("a"), AT ("copy"), "*are not copied: readme.txt.");
  copy = fl_test_read_tree (AT ("copy"));
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    {
      g_autoptr (GBytes) expected = g_bytes_new (kept[i], strlen (kept[i]));

      g_assert_true (fl_resource_equal (g_hash_table_lookup (copy, kept[i]), expected));
    }
  fl_losses_list (saved, NULL, FL_FORMAT_GAME, notes);
  assert_notes (notes, "*palettes are left out. (pal.101)");
}

static void
test_what_cannot_work_is_named (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) project = fl_project_copy (self->project);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  FlRoom *room = fl_project_edit_room (project, FL_TEST_SCENE);
  FlActor *actor = fl_node_new (&fl_actor_type);
  FlItem *item = fl_node_new (&fl_item_type);

  fl_losses_list (project, NULL, FL_FORMAT_AGI, notes);
  assert_notes (notes, "");
  g_ptr_array_add (room->doors, fl_node_new (&fl_door_type));
  g_ptr_array_add (room->regions, fl_node_new (&fl_region_type));
  room->exits[FL_SIDE_TOP] = FL_TEST_SPARE;
  room->horizon = 50;
  room->has_start = TRUE;
  fl_node_set_string (&room->logic, "SET seen.");
  fl_node_set_string (&project->logic, "SET begun.");
  fl_node_set_string (&actor->name, "Goat");
  g_ptr_array_add (project->actors, actor);
  fl_node_set_string (&item->name, "Key");
  g_ptr_array_add (project->items, item);
  project->step_size = 2;
  for (FlFormat format = FL_FORMAT_GAME; format <= FL_FORMAT_AGI; format++)
    {
      g_ptr_array_set_size (notes, 0);
      fl_losses_list (project, NULL, format, notes);
      assert_notes (notes, "*doors*(Picture 1)*regions*exits*horizons*start points*room logic*"
                           "game logic*actors*(Goat)*items*(Key)*(ego’s step)");
    }
  actor->room = FL_TEST_SPARE;
  fl_losses_list (project, NULL, FL_FORMAT_ROOM, notes);
  assert_notes (notes, "*Actors and items are left out. (1 room: Picture 5)");
}

static void
test_other_games_are_backed_up (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) first = fl_project_new_starter ();
  g_autoptr (FlProject) second = fl_test_agi_paint (first, 1, BOX, RED);
  g_autoptr (FlGame) game = NULL;

  export_as (first, FL_FORMAT_AGI, AT ("a"), AT ("out"), "");
  export_as (second, FL_FORMAT_AGI, AT ("a"), AT ("out"), "");
  export_as (first, FL_FORMAT_AGI, AT ("b"), AT ("out"), "*are in “footline-backup-001”.");
  g_assert_cmpint (get_colour (AT ("out/footline-backup-001"), 1, BOX.x, BOX.y), ==, 4);

  /* A tool that adds a sound leaves all but a volume and a directory as they were. */
  fl_test_write (AT ("out/SNDDIR"), "\x01\x01\x01");
  export_as (first, FL_FORMAT_AGI, AT ("b"), AT ("out"), "*are in “footline-backup-002”.");
  g_assert_true (g_file_test (AT ("out/footline-backup-002/SNDDIR"), G_FILE_TEST_EXISTS));

  game = fl_test_agi_load (AT ("out"));
  fl_test_agi_save (game, AT ("other"));
  change_game (AT ("other"), FL_RESOURCE_SOUND, 9, FL_BYTES (8, 0, 8, 0, 8, 0, 8, 0, 0xFF, 0xFF));
  export_as (first, FL_FORMAT_AGI, AT ("b"), AT ("other"), "*001”.\n\nOnly the backup*: Sound 9.");
}

static void
test_other_files_are_backed_up (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) first = fl_project_new_starter ();
  g_autoptr (FlProject) second = fl_test_agi_paint (first, 1, BOX, RED);
  g_autofree char *kept = NULL;

  export_as (first, FL_FORMAT_GAME, AT ("a"), AT ("g.flgame"), "");
  export_as (second, FL_FORMAT_GAME, AT ("a"), AT ("g.flgame"), "");
  export_as (first, FL_FORMAT_GAME, AT ("b"), AT ("g.flgame"), "*kept as “g.flgame.~1~”.");

  export_as (first, FL_FORMAT_PNG, AT ("a"), AT ("r"), "");
  fl_test_write (AT ("r.control.png"), "retouched");
  export_as (second, FL_FORMAT_AGI_PNG, AT ("a"), AT ("r"),
             "The old “r.control.png” is kept as “r.control.png.~1~”.");
  g_assert_true (g_file_get_contents (AT ("r.control.png.~1~"), &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "retouched");

  fl_test_write (AT ("frame.png"), "mine");
  for (guint8 colour = 0; colour < 2; colour++)
    g_assert_true (fl_png_save (AT ("frame.png"), &colour, 1, 1, NULL, NULL));
  g_assert_true (g_file_test (AT ("frame.png.~1~"), G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (AT ("frame.png.~2~"), G_FILE_TEST_EXISTS));
}

static void
test_other_tools_work_is_taken_in (Fixture *self, gconstpointer v3_prefix)
{
  const char *path = AT ("outer/game");
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlGame) theirs = NULL, played = NULL;
  g_autoptr (GBytes) logic = g_bytes_ref (fl_game_get_resource (self->game, FL_RESOURCE_LOGIC, 0));

  export_as (self->project, FL_FORMAT_AGI, AT ("a"), AT ("copy"), "");
  change_game (path, FL_RESOURCE_LOGIC, 7, g_bytes_get_data (logic, NULL),
               g_bytes_get_size (logic));
  change_game (path, FL_RESOURCE_PICTURE, FL_TEST_SPARE, NULL, 0);
  change_game (path, FL_RESOURCE_PICTURE, 9, FL_BYTES (0xF0, 3, 0xF8, 9, 9, 0xFF));
  change_game (path, FL_RESOURCE_PICTURE, FL_TEST_SCENE, FL_BYTES (0xF0, 5, 0xF8, 9, 9, 0xFF));
  fl_test_write (AT ("outer/game/pal.100"), "colours");
  fl_agi_sync_in_place (&self->project, AT ("a"), notes);
  assert_notes (notes, "*taken in: Logic 7, Picture 1, Picture 5, Picture 9, pal.100.");
  g_assert_null (fl_project_get_room (self->project, FL_TEST_SPARE));
  g_assert_nonnull (fl_project_get_room (self->project, 9));
  fl_agi_sync_in_place (&self->project, AT ("a"), notes);
  g_assert_cmpuint (notes->len, ==, 1);

  theirs = fl_test_agi_load (path);
  played = fl_build_game (self->project, NULL);
  g_assert_true (fl_resource_equal (fl_game_get_resource (played, FL_RESOURCE_LOGIC, 7), logic));
  export_as (self->project, FL_FORMAT_AGI, AT ("a"), AT ("copy"), "");
  fl_test_agi_assert_differences (theirs, AT ("copy"), "");
}

static void
test_another_game_is_not_taken_in (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) starter = fl_project_new_starter ();
  g_auto (FlAgiSync) sync = { 0 };

  export_as (starter, FL_FORMAT_AGI, NULL, AT ("outer/game"), "*");
  sync = fl_agi_sync (self->project, AT ("a"), FL_PREFER_OURS);
  g_assert_null (sync.project);
  g_assert_nonnull (strstr (sync.summary, "different game"));
}

static void
test_same_pixels_conflict (Fixture *self, gconstpointer v3_prefix)
{
  const FlExportOptions asking = { .format = FL_FORMAT_AGI,
                                   .replace = TRUE,
                                   .stops_at_conflicts = TRUE };
  g_autoptr (FlProject) red = fl_test_agi_paint (self->project, FL_TEST_SCENE, BOX, RED);
  g_autoptr (FlProject) blue = fl_test_agi_paint (self->project, FL_TEST_SCENE, BOX, BLUE);
  g_auto (FlAgiSync) ours = { 0 }, theirs = { 0 };
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;

  write_back (self, red, "a", "Changed: Picture 1.*");
  ours = fl_agi_sync (blue, AT ("b"), FL_PREFER_OURS);
  g_assert_null (ours.project);
  g_assert_cmpstr (ours.conflicts, ==, "Picture 1");
  theirs = fl_agi_sync (blue, AT ("b"), FL_PREFER_THEIRS);
  write_back (self, theirs.project, "b", "There was no new edit*");

  g_assert_false (fl_output_game (blue, AT ("outer/game"), &asking, notes, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_CHANGED);
  g_assert_cmpint (get_colour (AT ("outer/game"), FL_TEST_SCENE, BOX.x, BOX.y), ==, 4);
  write_back (self, blue, "b", "*now in the backup: Picture 1.*");
  g_assert_cmpint (get_colour (AT ("outer/game"), FL_TEST_SCENE, BOX.x, BOX.y), ==, 1);
}

static void
test_clones_keep_each_others_pictures (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlProject) a = fl_test_agi_paint (self->project, FL_TEST_SCENE, BOX, RED);
  g_autoptr (FlProject) b = fl_test_agi_paint (self->project, FL_TEST_SPARE, BOX, BLUE);

  write_back (self, a, "a", "Changed: Picture 1.*");
  write_back (self, b, "b", "Changed: Picture 5.*");
  write_back (self, a, "a", "There was no new edit*");
  fl_test_agi_assert_differences (self->game, AT ("outer/game"), "Picture 1, Picture 5");
  write_back (self, self->project, "a", "Changed: Picture 1.*");
  fl_test_agi_assert_differences (self->game, AT ("outer/game"), "Picture 5");
}

static void
test_clones_keep_each_others_new_rooms (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (FlRoom) room = fl_room_new ("Cellar", NULL);
  g_autoptr (FlProject) a = NULL, b = NULL;

  room->number = 3;
  fl_project_put_room (self->project, room);
  a = fl_test_agi_paint (self->project, 3, BOX, RED);
  b = fl_test_agi_paint (self->project, 3, BOX, BLUE);
  write_back (self, a, "a", "Changed: Picture 3.*");
  write_back (self, b, "b", "Changed: Picture 4.*");
  write_back (self, b, "b", "There was no new edit*");
  g_assert_cmpint (get_colour (AT ("outer/game"), 3, BOX.x, BOX.y), ==, 4);
  g_assert_cmpint (get_colour (AT ("outer/game"), 4, BOX.x, BOX.y), ==, 1);
}

static void
test_random_write_backs_keep_all_paint (Fixture *self, gconstpointer v3_prefix)
{
  enum
  {
    N_STEPS = 12,
    SPACING = 12,
    ROW = 120
  };
  static const char *const homes[] = { "a", "b" };
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  FlProject *clones[] = { fl_node_ref (self->project), fl_node_ref (self->project) };
  int pictures[N_STEPS];

  for (int step = 0; step < N_STEPS; step++)
    {
      const int clone = g_rand_int_range (random, 0, 2);
      g_autoptr (FlProject) before = clones[clone];
      g_autoptr (GPtrArray) notes = fl_notes_new ();

      pictures[step] = g_rand_boolean (random) ? FL_TEST_SCENE : FL_TEST_SPARE;
      /* The editor keeps what it takes in, and the command line does not. */
      if (g_rand_boolean (random))
        fl_agi_sync_in_place (&before, AT (homes[clone]), notes);
      clones[clone] =
          fl_test_agi_paint (before, pictures[step], (FlRect){ SPACING * step, ROW, 5, 5 }, BLUE);
      write_back (self, clones[clone], homes[clone], "Changed: *");
      for (int i = 0; i <= step; i++)
        g_assert_cmpint (get_colour (AT ("outer/game"), pictures[i], SPACING * i, ROW), ==, 1);
    }
  fl_node_unref (clones[0]);
  fl_node_unref (clones[1]);
}

static void
test_version_1_ledger_still_undoes (Fixture *self, gconstpointer v3_prefix)
{
  g_autoptr (GBytes) written = g_bytes_new_static ("\xFF", 1);
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, written);
  g_autofree char *ledger =
      g_strdup_printf ("[%s]\npicture-1=%s\n", self->project->source->id, hash);

  change_game (AT ("outer/game"), FL_RESOURCE_PICTURE, FL_TEST_SCENE, FL_BYTES (0xFF));
  fl_test_write (AT ("outer/game/" FL_WRITE_BACK_LOG_FILE), ledger);
  write_back (self, self->project, "a", "Changed: Picture 1.*");
  fl_test_agi_assert_differences (self->game, AT ("outer/game"), "");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*func) (Fixture *self, gconstpointer v3_prefix);
  } tests[] = {
    { "game-is-found-one-folder-down", test_game_is_found_one_folder_down },
    { "game-is-found-in-a-zip", test_game_is_found_in_a_zip },
    { "bad-zips-are-refused", test_bad_zips_are_refused },
    { "support-files-go-along", test_support_files_go_along },
    { "what-cannot-work-is-named", test_what_cannot_work_is_named },
    { "other-games-are-backed-up", test_other_games_are_backed_up },
    { "other-files-are-backed-up", test_other_files_are_backed_up },
    { "other-tools-work-is-taken-in", test_other_tools_work_is_taken_in },
    { "another-game-is-not-taken-in", test_another_game_is_not_taken_in },
    { "same-pixels-conflict", test_same_pixels_conflict },
    { "clones-keep-each-others-pictures", test_clones_keep_each_others_pictures },
    { "clones-keep-each-others-new-rooms", test_clones_keep_each_others_new_rooms },
    { "random-write-backs-keep-all-paint", test_random_write_backs_keep_all_paint },
    { "version-1-ledger-still-undoes", test_version_1_ledger_still_undoes },
  };
  g_autoptr (FlTestFolder) cache = fl_test_folder_new ();

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  for (int version = 2; version <= 3; version++)
    for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/imported/v%d/%s", version, tests[i].name);

        g_test_add (path, Fixture, version == 3 ? "KQ" : NULL, set_up, tests[i].func, tear_down);
      }
  return g_test_run ();
}
