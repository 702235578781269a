/* Saving and opening cost what changed, and photographs stay on disk. */

#include "fl-file.h"
#include "fl-project-file.h"
#include "fl-recovery-copy.h"
#include "fl-stored-form.h"
#include "fl-test-cost.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum
{
  N_ROOMS = 24,
  PHOTO_SIZE = 1 << 20,
};

typedef struct
{
  FlTestFolder *folder;
  const char *home, *copy;
  FlProject *project; /* as opened from home */
  FlSaveCache *cache; /* from that */
} Fixture;

static void
save (const FlProject *project, const char *folder, FlSaveCache *cache)
{
  g_autoptr (GError) error = NULL;

  fl_project_save_cached (project, folder, cache, &error);
  g_assert_no_error (error);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (FlProject) project = fl_test_random_project (random, N_ROOMS);

  self->folder = fl_test_folder_new ();
  self->home = fl_test_folder_get (self->folder, "home");
  self->copy = fl_test_folder_get (self->folder, "copy");
  for (int room = 1; room <= N_ROOMS; room++)
    fl_test_add_photograph (project, room, PHOTO_SIZE);
  fl_test_save (project, self->home);
  self->cache = fl_save_cache_new ();
  self->project = fl_project_load_cached (self->home, self->cache, NULL, NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  fl_node_unref (self->project);
  fl_save_cache_unref (self->cache);
  fl_test_folder_free (self->folder);
}

static void
move_horizon (Fixture *self, int number)
{
  FlRoom *room = fl_project_edit_room (fl_node_edit (&self->project), number);

  room->horizon = room->horizon == 50 ? 60 : 50;
}

static FlStoredImage *
get_photograph (const FlProject *project, int room)
{
  return fl_project_get_room (project, room)->underlay->image;
}

static char *
dup_photograph_path (const Fixture *self, int room)
{
  return g_strconcat (self->home, "/rooms/image-",
                      fl_stored_image_get_id (get_photograph (self->project, room)), NULL);
}

static void
assert_opens_as (const char *folder, const FlProject *project)
{
  g_autoptr (FlProject) opened = fl_test_load (folder);

  g_assert_true (fl_node_equal (opened, project));
}

static void
test_photographs_are_not_resident (Fixture *self, gconstpointer data)
{
  const gint64 heap = fl_test_count_heap_bytes (), io = fl_test_count_io_bytes ();
  g_autoptr (FlProject) opened = fl_test_load (self->home);
  gint64 opened_heap;

  g_assert_cmpint (fl_test_count_io_bytes () - io, <, 2 * PHOTO_SIZE);
  opened_heap = fl_test_count_heap_bytes ();
  g_assert_cmpint (opened_heap - heap, <, 4 * PHOTO_SIZE);
  for (int room = 1; room <= N_ROOMS; room++)
    fl_test_add_photograph (opened, room, PHOTO_SIZE + 1);
  g_assert_cmpint (fl_test_count_heap_bytes () - opened_heap, <, PHOTO_SIZE);
}

/* The most bytes that writing one room may read and write. */
static gint64
get_room_budget (const Fixture *self)
{
  g_autofree char *rooms = g_build_filename (self->home, "rooms", NULL);
  g_auto (GStrv) paths = fl_test_list (rooms, FL_ROOM_SUFFIX);
  gsize largest = 0;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = fl_test_read (*path);

      largest = MAX (largest, g_bytes_get_size (bytes));
    }
  return 2 * (gint64) largest + 1000;
}

static void
test_a_save_costs_what_changed (Fixture *self, gconstpointer data)
{
  const gint64 budget = get_room_budget (self);

  for (int room = 1; room <= 3; room++)
    {
      const gint64 io = fl_test_count_io_bytes ();

      move_horizon (self, room);
      save (self->project, self->home, self->cache);
      g_assert_cmpint (fl_test_count_io_bytes () - io, <, budget);
      assert_opens_as (self->home, self->project);
    }
}

/* Printing would not give the blank line back. */
static void
test_an_opened_room_is_not_printed_again (Fixture *self, gconstpointer data)
{
  g_autofree char *rooms = g_build_filename (self->home, "rooms", NULL);
  g_auto (GStrv) paths = fl_test_list (rooms, FL_ROOM_SUFFIX);
  g_autoptr (GHashTable) before = NULL, after = NULL;
  g_autoptr (FlProject) opened = NULL;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *text = NULL, *longer = NULL;

      g_assert_true (g_file_get_contents (*path, &text, NULL, NULL));
      longer = g_strconcat (text, "\n", NULL);
      g_assert_true (g_file_set_contents (*path, longer, -1, NULL));
    }
  opened = fl_project_load_cached (self->home, self->cache, NULL, NULL);
  save (opened, self->copy, self->cache);
  before = fl_test_read_tree (self->home);
  after = fl_test_read_tree (self->copy);
  fl_test_assert_trees_equal (after, before);
}

static void
write_copy (FlRecoveryCopy *copy, const FlProject *work, const FlProject *base, FlSaveCache *cache)
{
  g_autoptr (GError) error = NULL;

  fl_recovery_copy_write (copy, work, base, "etag", cache, &error);
  g_assert_no_error (error);
}

static void
assert_recovers (const char *path, const FlProject *work, const FlProject *base)
{
  g_autoptr (FlRecoveryCopy) copy = fl_recovery_copy_new (path);
  g_autoptr (FlProject) read_work = fl_recovery_copy_read (copy, NULL);
  g_autoptr (FlProject) read_base = fl_recovery_copy_read_base (copy, "etag");

  g_assert_true (fl_node_equal (read_work, work));
  g_assert_true (fl_node_equal (read_base, base));
  g_assert_null (fl_recovery_copy_read_base (copy, "another"));
}

static void
test_a_recovery_copy_costs_what_changed (Fixture *self, gconstpointer data)
{
  g_autoptr (FlRecoveryCopy) copy = fl_recovery_copy_new (self->copy);
  g_autoptr (FlProject) base = fl_node_ref (self->project);
  g_autoptr (GHashTable) files = NULL;
  const gint64 budget = get_room_budget (self);

  for (int room = 1; room <= 6; room++)
    {
      const gint64 io = fl_test_count_io_bytes ();

      move_horizon (self, room);
      write_copy (copy, self->project, base, self->cache);
      g_assert_cmpint (fl_test_count_io_bytes () - io, <, room == 1 ? PHOTO_SIZE : budget);
      if (room == 1)
        files = fl_test_read_tree (self->copy);
    }
  /* The photographs; the archive; and the base's etag and its version of the first room. */
  g_assert_cmpuint (g_hash_table_size (files), ==, N_ROOMS + 3);
  g_assert_true (fl_file_remove_tree (self->home, NULL));
  assert_recovers (self->copy, self->project, base);
}

static void
test_a_version_1_recovery_copy_goes_on (Fixture *self, gconstpointer data)
{
  g_autoptr (FlRecoveryCopy) copy = fl_recovery_copy_new (self->home);

  assert_recovers (self->home, self->project, NULL);
  move_horizon (self, 1);
  write_copy (copy, self->project, NULL, NULL);
  assert_recovers (self->home, self->project, NULL);
}

static void
test_many_changes_make_a_new_archive (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlRecoveryCopy) copy = fl_recovery_copy_new (folder);
  g_autoptr (FlProject) few = fl_test_random_project (random, 2);
  g_autoptr (FlProject) many = fl_test_random_project (random, 40);
  g_autoptr (GHashTable) files = NULL;

  write_copy (copy, few, few, NULL);
  write_copy (copy, many, NULL, NULL);
  files = fl_test_read_tree (folder);
  g_assert_cmpuint (g_hash_table_size (files), ==, 1);
  assert_recovers (folder, many, NULL);
}

static int
get_mentioned (const FlProject *project)
{
  g_autoptr (FlProject) stored = fl_project_to_stored (project);

  return stored->mentions->len > 0 ? ((const FlLogicMention *) stored->mentions->pdata[0])->target
                                   : FL_NO_ID;
}

static void
test_remembered_mentions_follow_names_and_logic (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (FlProject) project = fl_test_random_project (random, 2);

  fl_project_edit_room (project, 1)->id = FL_MAX_ID - 1;
  fl_project_edit_room (project, 2)->id = FL_MAX_ID - 2;
  fl_node_set_string (&fl_project_edit_room (project, 1)->name, "Cave");
  fl_node_set_string (&project->logic, "IF SAID \"go\" THEN GO TO cave.");
  g_assert_cmpint (get_mentioned (project), ==, FL_MAX_ID - 1);
  g_assert_cmpint (get_mentioned (project), ==, FL_MAX_ID - 1);
  fl_node_set_string (&fl_project_edit_room (project, 1)->name, "Beach");
  fl_node_set_string (&fl_project_edit_room (project, 2)->name, "Cave");
  g_assert_cmpint (get_mentioned (project), ==, FL_MAX_ID - 2);
  fl_project_edit_room (project, 2)->id = FL_MAX_ID;
  g_assert_cmpint (get_mentioned (project), ==, FL_MAX_ID);
  fl_node_set_string (&project->logic, "IF SAID \"go\" THEN GO TO beach.");
  g_assert_cmpint (get_mentioned (project), ==, FL_MAX_ID - 1);
}

static void
test_undo_keeps_a_photograph_that_a_save_removed (Fixture *self, gconstpointer data)
{
  g_autofree char *path = dup_photograph_path (self, 2);
  g_autoptr (GBytes) before = fl_test_read (path), after = NULL;
  g_autoptr (FlProject) without = fl_project_copy (self->project);
  g_autoptr (FlSaveCache) cache = fl_save_cache_new ();

  fl_node_set (&fl_project_edit_room (without, 2)->underlay, NULL);
  save (self->project, self->home, cache);
  save (without, self->home, cache);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  save (self->project, self->home, cache);
  after = fl_test_read (path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_a_truncated_photograph_stops_nothing (Fixture *self, gconstpointer data)
{
  g_autofree char *path = dup_photograph_path (self, 2);
  g_autoptr (GBytes) whole = fl_test_read (path), rest = NULL, mended = NULL;
  FlRoom *room;

  g_assert_no_errno (truncate (path, 10));
  rest = fl_stored_image_read (get_photograph (self->project, 2), NULL);
  g_assert_cmpuint (g_bytes_get_size (rest), ==, 10);
  move_horizon (self, 2);
  fl_test_save (self->project, self->copy);
  assert_opens_as (self->copy, self->project);

  /* Tracing the photograph again mends the file, even while another room has the damaged one. */
  room = fl_project_edit_room (self->project, 1);
  fl_test_set_photograph (room, whole);
  fl_test_save (self->project, self->home);
  mended = fl_test_read (path);
  g_assert_true (g_bytes_equal (mended, whole));
}

static void
disturb (GRand *random, const char *folder)
{
  g_autofree char *rooms = g_build_filename (folder, "rooms", NULL);
  g_auto (GStrv) paths = fl_test_list (rooms, g_rand_boolean (random) ? FL_ROOM_SUFFIX : ".dat");

  g_remove (paths[g_rand_int_range (random, 0, (int) g_strv_length (paths))]);
}

static void
test_cached_saves_write_what_fresh_ones_do (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  g_autoptr (FlTestFolder) cached = fl_test_folder_new ();
  g_autoptr (FlSaveCache) cache = fl_save_cache_new ();
  g_autoptr (FlProject) project = fl_test_random_project (random, 3);
  g_autoptr (FlTestFolder) state = fl_test_folder_new ();
  g_autoptr (FlRecoveryCopy) copy = fl_recovery_copy_new (state);
  g_autoptr (FlProject) base = NULL;

  fl_test_add_photograph (project, 1, 100);
  fl_node_set_string (&fl_project_edit_room (project, 2)->logic, "SET seen.");
  for (int step = 0; step < 24; step++)
    {
      g_autoptr (FlTestFolder) fresh = fl_test_folder_new ();
      g_autoptr (GHashTable) actual = NULL, expected = NULL;
      g_autofree char *name = g_strdup_printf ("Room %d", step);
      const int number = g_rand_int_range (random, 1, 4);
      FlRoom *room = fl_project_edit_room (fl_node_edit (&project), number);

      if (step % 6 == 1)
        fl_node_set_string (&room->name, name);
      else if (step % 6 == 2)
        fl_test_add_photograph (project, number, 100 + step);
      else if (step % 6 == 3)
        fl_node_set_string (&room->logic, *room->logic != '\0' ? "" : "SET seen.");
      else if (step % 6 == 4)
        disturb (random, cached);
      else
        fl_test_edit_drawing (random, fl_node_edit (&room->drawing));
      write_copy (copy, project, base, cache);
      assert_recovers (state, project, base);
      save (project, cached, cache);
      if (step % 5 == 2)
        {
          fl_node_unref (base);
          base = fl_project_load_cached (cached, cache, NULL, NULL);
        }
      fl_test_save (project, fresh);
      actual = fl_test_read_tree (cached);
      expected = fl_test_read_tree (fresh);
      fl_test_assert_trees_equal (actual, expected);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/costs/photographs-are-not-resident", test_photographs_are_not_resident },
    { "/costs/a-save-costs-what-changed", test_a_save_costs_what_changed },
    { "/costs/opened-room-is-not-printed", test_an_opened_room_is_not_printed_again },
    { "/costs/recovery-costs-what-changed", test_a_recovery_copy_costs_what_changed },
    { "/costs/version-1-recovery-copy", test_a_version_1_recovery_copy_goes_on },
    { "/costs/undo-keeps-a-photograph", test_undo_keeps_a_photograph_that_a_save_removed },
    { "/costs/truncated-photograph", test_a_truncated_photograph_stops_nothing },
  };
  g_autoptr (FlTestFolder) cache = fl_test_folder_new ();

  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks in GLib 2.74. */
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].name, Fixture, NULL, set_up, tests[i].run, tear_down);
  g_test_add_func ("/costs/cached-saves-agree", test_cached_saves_write_what_fresh_ones_do);
  g_test_add_func ("/costs/new-archive", test_many_changes_make_a_new_archive);
  g_test_add_func ("/costs/remembered-mentions", test_remembered_mentions_follow_names_and_logic);
  return g_test_run ();
}
