/* Saving and opening cost what changed, and photographs stay on disk. */

#include "fl-files.h"
#include "fl-project-file.h"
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
  self->project = fl_test_load (self->home);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  fl_node_unref (self->project);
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

static void
test_a_save_costs_what_changed (Fixture *self, gconstpointer data)
{
  g_autoptr (FlSaveCache) cache = fl_save_cache_new (FL_SAVE_COPIES_IMAGES);
  g_autoptr (GHashTable) files = fl_test_read_tree (self->home);
  g_autoptr (GPtrArray) names = fl_files_list (files);
  gsize largest_room = 0;
  gint64 io = fl_test_count_io_bytes ();

  for (guint i = 0; i < names->len; i++)
    if (g_str_has_suffix (names->pdata[i], FL_ROOM_SUFFIX))
      largest_room =
          MAX (largest_room, g_bytes_get_size (g_hash_table_lookup (files, names->pdata[i])));
  save (self->project, self->home, cache);
  g_assert_cmpint (fl_test_count_io_bytes () - io, <, 4 * PHOTO_SIZE);

  move_horizon (self, 3);
  io = fl_test_count_io_bytes ();
  save (self->project, self->home, cache);
  g_assert_cmpint (fl_test_count_io_bytes () - io, <, 2 * (gint64) largest_room + 1000);
  assert_opens_as (self->home, self->project);
}

static void
test_a_recovery_copy_reads_no_photograph (Fixture *self, gconstpointer data)
{
  g_autoptr (FlSaveCache) cache = fl_save_cache_new (FL_SAVE_LINKS_IMAGES);
  const gint64 io = fl_test_count_io_bytes ();

  save (self->project, self->copy, cache);
  g_assert_cmpint (fl_test_count_io_bytes () - io, <, 2 * PHOTO_SIZE);
  assert_opens_as (self->copy, self->project);
}

static void
test_undo_keeps_a_photograph_that_a_save_removed (Fixture *self, gconstpointer data)
{
  g_autofree char *path = dup_photograph_path (self, 2);
  g_autoptr (GBytes) before = fl_test_read (path), after = NULL;
  g_autoptr (FlProject) without = fl_project_copy (self->project);
  g_autoptr (FlSaveCache) cache = fl_save_cache_new (FL_SAVE_LINKS_IMAGES);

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
  g_autoptr (FlSaveCache) cache = fl_save_cache_new (FL_SAVE_COPIES_IMAGES);
  g_autoptr (FlProject) project = fl_test_random_project (random, 3);

  fl_test_add_photograph (project, 1, 100);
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
      save (project, cached, cache);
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
    { "/costs/recovery-reads-no-photograph", test_a_recovery_copy_reads_no_photograph },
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
  return g_test_run ();
}
