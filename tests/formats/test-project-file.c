#include "fl-error.h"
#include "fl-project-file.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static FlProject *
make_project (guint32 seed, int n_rooms)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  return fl_test_random_project (random, n_rooms);
}

static void
assert_holds (const char *folder, const FlProject *project)
{
  g_autoptr (FlProject) loaded = fl_test_load (folder);

  g_assert_true (fl_node_equal (loaded, project));
}

/* Saving over other projects must leave what saving into an empty folder would. */
static void
test_saving_and_opening_changes_nothing (void)
{
  g_autoptr (FlTestFolder) reused = fl_test_folder_new ();

  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (FlTestFolder) fresh = fl_test_folder_new ();
      g_autoptr (FlProject) project = make_project (seed, 1 + seed % 4);
      g_autoptr (FlProject) loaded = NULL;
      g_autoptr (GHashTable) first = NULL, second = NULL;

      fl_test_save (project, reused);
      loaded = fl_test_load (reused);
      g_assert_true (fl_node_equal (loaded, project));
      fl_test_save (loaded, fresh);
      first = fl_test_read_tree (reused);
      second = fl_test_read_tree (fresh);
      fl_test_assert_trees_equal (first, second);
    }
}

static void
attach_photograph (FlRoom *room)
{
  g_autoptr (FlUnderlay) underlay = fl_node_new (&fl_underlay_type);

  g_autoptr (GBytes) photograph = g_bytes_new_static ("\xFF\xD8\xFF\0\n\r", 6);

  underlay->image = fl_stored_image_new (photograph);
  fl_node_set (&room->underlay, underlay);
}

static void
test_room_file_holds_everything (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "a.room");

  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (FlProject) source = make_project (seed, 1);
      FlRoom *room = fl_project_edit_room (source, 1);
      g_autoptr (FlProject) project = NULL, loaded = NULL;
      g_autoptr (GHashTable) files = NULL;

      attach_photograph (room);
      project = fl_project_new_for_room (room, fl_project_get_rules (source));
      g_assert_true (fl_room_file_save (project, path, NULL));
      loaded = fl_room_file_load (path, fl_rules_get (FL_RULES_AGI), NULL);
      g_assert_true (fl_node_equal (loaded, project));
      files = fl_test_read_tree (folder);
      g_assert_cmpuint (g_hash_table_size (files), ==, 1);
    }
}

static void
test_room_file_refuses_a_whole_game (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = make_project (1, 2);
  g_autoptr (GError) error = NULL;

  g_assert_false (fl_room_file_save (project, fl_test_folder_get (folder, "a.room"), &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
}

/* Two rooms, "001-hall" with logic and a photograph, and "002-yard". */
static FlProject *
save_house (const char *folder)
{
  FlProject *project = make_project (3, 2);
  FlRoom *hall = fl_project_edit_room (project, 1);

  fl_node_set_string (&hall->name, "Hall");
  fl_node_set_string (&hall->logic, "// one\n// two\n");
  attach_photograph (hall);
  fl_node_set_string (&fl_project_edit_room (project, 2)->name, "Yard");
  fl_test_save (project, folder);
  return project;
}

static ino_t
get_inode (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_ino;
}

static void
test_only_changed_files_are_written (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder);
  const char *hall = fl_test_folder_get (folder, "rooms/001-hall.room");
  const char *yard = fl_test_folder_get (folder, "rooms/002-yard.room");
  const ino_t hall_before = get_inode (hall), yard_before = get_inode (yard);
  g_autofree char *before = fl_project_dup_etag (folder), *same = NULL, *after = NULL;

  fl_test_save (project, folder);
  same = fl_project_dup_etag (folder);
  g_assert_cmpstr (same, ==, before);
  fl_project_edit_room (project, 2)->horizon = 100;
  fl_test_save (project, folder);
  after = fl_project_dup_etag (folder);
  g_assert_cmpstr (after, !=, before);
  g_assert_true (get_inode (hall) == hall_before);
  g_assert_true (get_inode (yard) != yard_before);
}

static void
test_foreign_files_are_kept (void)
{
  static const char *const names[] = { ".git/HEAD", "notes.txt", "rooms/002-cave.room" };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    fl_test_write (fl_test_folder_get (folder, names[i]), "mine");
  fl_project_remove_room (project, 1);
  fl_test_save (project, folder);
  g_assert_false (
      g_file_test (fl_test_folder_get (folder, "rooms/001-hall.gal"), G_FILE_TEST_EXISTS));
  fl_node_set_string (&fl_project_edit_room (project, 2)->name, "Cave");
  g_assert_false (fl_project_save (project, folder, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) bytes = fl_test_read (fl_test_folder_get (folder, names[i]));

      g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "mine", 4);
    }
}

static void
test_logic_begun_by_hand_is_read (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder);
  g_autoptr (FlProject) bare = fl_project_copy (project);

  fl_node_set_string (&bare->logic, "");
  fl_node_set_string (&fl_project_edit_room (bare, 1)->logic, "");
  fl_test_save (bare, folder);
  fl_test_write (fl_test_folder_get (folder, "game.gal"), "SHAKE.");
  fl_test_write (fl_test_folder_get (folder, "rooms/001-hall.gal"), "// one\n// two\n");
  fl_node_set_string (&project->logic, "SHAKE.");
  assert_holds (folder, project);

  fl_test_save (bare, folder);
  assert_holds (folder, bare);
}

static void
test_windows_line_ends_are_read (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder);

  fl_test_write (fl_test_folder_get (folder, "rooms/001-hall.gal"),
                 "\xEF\xBB\xBF// one\r\n// two\r\n");
  assert_holds (folder, project);
}

static void
test_links_are_not_followed (void)
{
  static const char *const names[] = { "rooms", "rooms/001-hall.gal", FL_PROJECT_FILE };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (FlTestFolder) folder = fl_test_folder_new (), outside = fl_test_folder_new ();
      g_autoptr (FlProject) project = save_house (folder);
      g_autoptr (FlProject) loaded = NULL;
      const char *link = fl_test_folder_get (folder, names[i]);
      g_autoptr (GHashTable) before = NULL, after = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_no_errno (g_rename (link, fl_test_folder_get (outside, "moved")));
      g_assert_no_errno (symlink (fl_test_folder_get (outside, "moved"), link));
      before = fl_test_read_tree (outside);
      loaded = fl_project_load (folder, &error);
      g_assert_cmpint (loaded != NULL, ==, g_str_has_suffix (names[i], ".gal"));
      g_assert_nonnull (strstr (
          loaded != NULL ? fl_project_get_room (loaded, 1)->unread_logic->cause : error->message,
          "symbolic link"));
      fl_node_set_string (&fl_project_edit_room (project, 1)->logic, "// other");
      g_assert_false (fl_project_save (project, folder, NULL));
      after = fl_test_read_tree (outside);
      fl_test_assert_trees_equal (after, before);
    }
}

static void
test_journal_cannot_lead_outside (void)
{
  g_autoptr (FlTestFolder) parent = fl_test_folder_new ();
  const char *folder = fl_test_folder_get (parent, "game");
  g_autoptr (FlProject) project = save_house (folder);

  fl_test_write (fl_test_folder_get (parent, "game/.footline-saved/+..%2Fplanted"), "x");
  fl_test_write (fl_test_folder_get (parent, "game/.footline-saved/+.git%2Fconfig"), "x");
  fl_test_save (project, folder);
  g_assert_false (g_file_test (fl_test_folder_get (parent, "planted"), G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (fl_test_folder_get (parent, "game/.git"), G_FILE_TEST_EXISTS));
}

static void
test_newer_project_stays_untouched (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = make_project (0, 1);
  g_autoptr (GError) error = NULL;

  fl_test_write (fl_test_folder_get (folder, FL_PROJECT_FILE),
                 "{\"format\": \"footline-project\", \"version\": 3, \"weather\": 1}");
  g_assert_false (fl_project_save (project, folder, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_NEWER);
}

static void
test_what_would_not_open_is_not_saved (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder);
  g_autoptr (FlProject) broken = fl_project_copy (project);

  fl_project_edit_room (broken, 1)->horizon = 5000;
  g_assert_false (fl_project_save (broken, folder, NULL));
  assert_holds (folder, project);
}

/* A limit on the size of files makes writes fail part of the way, as a full disk does. */
static void
test_failed_write_leaves_the_last_save (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder), other = make_project (9, 5);
  g_autoptr (GHashTable) before = fl_test_read_tree (folder), after = NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2000, limit.rlim_max });
  fl_project_save (other, folder, &error);
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_nonnull (error);
  assert_holds (folder, project);
  after = fl_test_read_tree (folder);
  fl_test_assert_trees_equal (after, before);
}

static void
test_killed_save_leaves_a_whole_project (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) one = make_project (1, 6), other = make_project (2, 3);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (GTimer) timer = g_timer_new ();
  int microseconds;

  fl_test_save (one, folder);
  microseconds = g_timer_elapsed (timer, NULL) * G_USEC_PER_SEC;
  for (int round = 0; round < (g_test_thorough () ? 1000 : 50); round++)
    {
      const pid_t child = fork ();
      g_autoptr (FlProject) loaded = NULL;

      g_assert_cmpint (child, >=, 0);
      if (child == 0)
        for (int i = round;; i++)
          fl_test_save (i % 2 == 0 ? one : other, folder);
      g_usleep (g_rand_int_range (random, 0, 3 * microseconds));
      kill (child, SIGKILL);
      waitpid (child, NULL, 0);
      loaded = fl_test_load (folder);
      g_assert_true (fl_node_equal (loaded, one) || fl_node_equal (loaded, other));
    }
  fl_test_save (other, folder);
  assert_holds (folder, other);
}

/* The save was committed, and stopped before its files were moved into place. */
static void
test_committed_save_is_finished_later (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = save_house (folder);
  const char *journal = fl_test_folder_get (folder, ".footline-saved");

  fl_test_write (fl_test_folder_get (folder, ".footline-saved/+rooms%2F001-hall.gal"), "// new");
  fl_node_set_string (&fl_project_edit_room (project, 1)->logic, "// new");
  assert_holds (folder, project);
  g_assert_true (g_file_test (journal, G_FILE_TEST_EXISTS));
  fl_test_save (project, folder);
  g_assert_false (g_file_test (journal, G_FILE_TEST_EXISTS));
  assert_holds (folder, project);
}

#define ROOM(members) "{\"format\": \"footline-room\", \"version\": 1,\n" members "}"
#define SHAPE(members) ROOM ("\"drawing\": {\"objects\": [{\"shapes\": [{" members "}]}]}")
#define PATCH(members) SHAPE ("\"kind\": \"patch\", \"patch\": {" members "}")

static void
assert_refused (const char *path, const char *expected)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_room_file_load (path, NULL, &error));
  if (!g_str_has_prefix (error->message, path) || strstr (error->message, expected) == NULL)
    g_error ("“%s” should name the file and say “%s”", error->message, expected);
}

static void
test_damage_is_named (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "[1]", "footline-room" },
    { "{\"format\": \"footline-room\", \"version\": 7}", "newer Footline" },
    { "{\"format\": \"footline-room\",\n\"name\": \"a", "line 2: A closing quote" },
    { "{\"format\": [\n", "ends before" },
    { ROOM ("\"name\" \"a\""), "line 2" },
    { ROOM ("\"name\": \"a\"") "\n" ROOM ("\"name\": \"b\""), "“{” is out of place" },
    { "9" ROOM ("\"name\": \"a\""), "line 1: “9” is out of place" },
    { ROOM ("<<<<<<< HEAD"), "line 2: A merge conflict" },
    { ROOM ("\"name\": \"\xE9\""), "line 2: This is not UTF-8" },
    { ROOM ("\"name\": \"\\ud800\\u0041\""), "backslash" },
    { ROOM ("\"name\": \"a\", \"name\": \"b\""), "\"name\" is given twice" },
    { ROOM ("\"nmae\": \"a\""), "“nmae” means nothing" },
    { ROOM ("\"name\": null"), "name: Text in quotes" },
    { ROOM ("\"horizon\": 900"), "horizon: 900 is not from" },
    { ROOM ("\"horizon\": 1.5"), "not a whole number" },
    { ROOM ("\"rules\": \"sci\""), "rules: “sci” is none of these" },
    { ROOM ("\"logic\": \"../secret.gal\""), "not a file name" },
    { ROOM ("\"logic\": \"/etc/x.gal\""), "not a file name" },
    { ROOM ("\"name\": \"a\""), "needs a drawing" },
    { SHAPE ("\"points\": \"1,2 3\""), "shapes: entry 0: points: Point 1" },
    { SHAPE ("\"points\": \"1,2\", \"ink\": \".0.\""), "priority layer cannot hold" },
    { PATCH ("\"area\": \"0,0,900000,900000\""), "area: The area must lie" },
    { PATCH ("\"area\": \"0,0,4,1\", \"visual\": [\"2(5)\"]"), "visual: row 0: There is room" },
    { PATCH ("\"area\": \"0,0,4,1\", \"control\": [\"7\"]"), "control layer cannot hold" },
  };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "bad.room");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fl_test_write (path, cases[i][0]);
      assert_refused (path, cases[i][1]);
    }
}

static void
test_room_reads_only_its_own_files (void)
{
  static const char *const cases[] = {
    ROOM ("\"logic\": \"diary.gal\""),
    ROOM ("\"underlay\": {\"image\": \"image1.png\"}"),
    ROOM ("\"links\": [{\"imported\": \"imported-accounts.csv\"}]"),
  };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "a.room");

  fl_test_write (fl_test_folder_get (folder, "diary.gal"), "mine");
  fl_test_write (fl_test_folder_get (folder, "image1.png"), "mine");
  fl_test_write (fl_test_folder_get (folder, "imported-accounts.csv"), "mine");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fl_test_write (path, cases[i]);
      assert_refused (path, "is not this room’s file");
    }
}

static void
test_room_of_a_project_is_saved_alone (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) house = save_house (folder);
  const char *name = "rooms/001-hall.room", *path = fl_test_folder_get (folder, name);
  g_autoptr (FlProject) alone = fl_room_file_load (path, NULL, NULL);
  g_autoptr (GHashTable) before = fl_test_read_tree (folder), after = NULL;

  g_assert_true (fl_node_equal (fl_project_get_room (alone, 1), fl_project_get_room (house, 1)));
  fl_node_set_string (&fl_project_edit_room (alone, 1)->logic, "// other");
  g_assert_true (fl_room_file_save (alone, path, NULL));
  after = fl_test_read_tree (folder);
  g_hash_table_remove (before, name);
  g_hash_table_remove (after, name);
  fl_test_assert_trees_equal (after, before);
}

static void
test_renamed_room_keeps_its_logic (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) house = save_house (folder), alone = NULL;
  const char *path = fl_test_folder_get (folder, "rooms/Hall (copy).room");
  g_autofree char *text = NULL;
  g_autoptr (GString) meddled = NULL;

  g_assert_no_errno (rename (fl_test_folder_get (folder, "rooms/001-hall.room"), path));
  alone = fl_room_file_load (path, NULL, NULL);
  g_assert_nonnull (alone);
  g_assert_cmpstr (fl_project_get_room (alone, 1)->logic, !=, "");
  g_assert_true (fl_node_equal (fl_project_get_room (alone, 1), fl_project_get_room (house, 1)));

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  meddled = g_string_new (text);
  g_string_replace (meddled, "001-hall.gal", "002-cellar.gal", 1);
  fl_test_write (path, meddled->str);
  fl_test_write (fl_test_folder_get (folder, "rooms/002-cellar.gal"), "mine");
  assert_refused (path, "is not this room’s file");
}

static void
test_limits_are_kept (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "huge.room");
  g_autofree char *brackets = g_strnfill (100000, '[');

  fl_test_write (path, brackets);
  assert_refused (path, "nested more than");
  g_assert_no_errno (truncate (path, 1 << 30));
  assert_refused (path, "larger than the limit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/project/saving-and-opening-changes-nothing",
                   test_saving_and_opening_changes_nothing);
  g_test_add_func ("/project/only-changed-files-are-written", test_only_changed_files_are_written);
  g_test_add_func ("/project/foreign-files-are-kept", test_foreign_files_are_kept);
  g_test_add_func ("/project/logic-by-hand", test_logic_begun_by_hand_is_read);
  g_test_add_func ("/project/windows-line-ends-are-read", test_windows_line_ends_are_read);
  g_test_add_func ("/project/links-are-not-followed", test_links_are_not_followed);
  g_test_add_func ("/project/journal-cannot-lead-outside", test_journal_cannot_lead_outside);
  g_test_add_func ("/project/newer-project-stays-untouched", test_newer_project_stays_untouched);
  g_test_add_func ("/project/what-would-not-open-is-not-saved",
                   test_what_would_not_open_is_not_saved);
  g_test_add_func ("/project/failed-write-leaves-the-last-save",
                   test_failed_write_leaves_the_last_save);
  g_test_add_func ("/project/killed-save-leaves-a-whole-project",
                   test_killed_save_leaves_a_whole_project);
  g_test_add_func ("/project/committed-save-is-finished-later",
                   test_committed_save_is_finished_later);
  g_test_add_func ("/room/holds-everything", test_room_file_holds_everything);
  g_test_add_func ("/room/refuses-a-whole-game", test_room_file_refuses_a_whole_game);
  g_test_add_func ("/room/damage-is-named", test_damage_is_named);
  g_test_add_func ("/room/reads-only-its-own-files", test_room_reads_only_its_own_files);
  g_test_add_func ("/room/of-a-project-is-saved-alone", test_room_of_a_project_is_saved_alone);
  g_test_add_func ("/room/renamed-keeps-its-logic", test_renamed_room_keeps_its_logic);
  g_test_add_func ("/room/limits-are-kept", test_limits_are_kept);
  return g_test_run ();
}
