#include "fl-agi-files.h"
#include "fl-agi-patch.h"
#include "fl-output.h"
#include "fl-project-file.h"
#include "fl-test-agi.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  NOBODY = 65534,
};

/* A game's folder that also has its project and its exports, each in one of two versions. */
typedef struct
{
  FlTestFolder *folder;
  FlProject *versions[2];
  GBytes *pictures[2];
} Fixture;

typedef gboolean (*WriteFunc) (const Fixture *self, int version, GError **error);

static gboolean
save_project (const Fixture *self, int version, GError **error)
{
  return fl_project_save (self->versions[version], self->folder, error);
}

static gboolean
write_back (const Fixture *self, int version, GError **error)
{
  g_autofree char *notes = fl_test_agi_export (self->versions[version], self->folder, error);

  return notes != NULL;
}

static gboolean
export_game (const Fixture *self, int version, GError **error)
{
  const FlExportOptions options = { .format = FL_FORMAT_GAME, .replace = TRUE };

  return fl_output_game (self->versions[version], fl_test_folder_get (self->folder, "a.flgame"),
                         &options, NULL, error);
}

static const WriteFunc writers[] = { save_project, write_back, export_game };

/* Idle threads in a pool would not be there after a fork, so all writing is done by children. */
static pid_t
fork_child (void)
{
  const pid_t child = fork ();

  g_assert_cmpint (child, >=, 0);
  return child;
}

static void
assert_succeeds (pid_t child)
{
  int status;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_cmpint (status, ==, 0);
}

static void
write_all (const Fixture *self, int version)
{
  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    g_assert_true (writers[i](self, version, NULL));
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (FlGame) game = fl_test_agi_new (NULL);
  g_autoptr (GBytes) longer = g_bytes_new_static ("\xF0\x04\xF8\x09\x09\xF1\xFF", 7);
  g_autoptr (FlDrawing) drawing = fl_drawing_new_from_picture (longer, FL_RULES_AGI);
  pid_t child;

  self->folder = fl_test_folder_new ();
  fl_test_agi_save (game, self->folder);
  self->versions[0] = fl_test_agi_import (self->folder);
  self->versions[1] = fl_project_copy (self->versions[0]);
  fl_node_set (&fl_project_edit_room (self->versions[1], FL_TEST_SCENE)->drawing, drawing);
  self->pictures[0] = g_bytes_ref (fl_game_get_resource (game, FL_RESOURCE_PICTURE, FL_TEST_SCENE));
  self->pictures[1] = g_steal_pointer (&longer);
  if ((child = fork_child ()) == 0)
    {
      write_all (self, 0);
      _exit (0);
    }
  assert_succeeds (child);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  for (int i = 0; i < 2; i++)
    {
      fl_node_unref (self->versions[i]);
      g_bytes_unref (self->pictures[i]);
    }
  fl_test_folder_free (self->folder);
}

/* Everything must open as a version up to @latest. Games are read as other tools would. */
static void
assert_whole (const Fixture *self, int latest)
{
  g_autoptr (FlProject) project = fl_project_load (self->folder, NULL);
  g_autoptr (GHashTable) files = fl_agi_files_load (self->folder, NULL);

  g_assert_true (fl_node_equal (project, self->versions[0]) ||
                 fl_node_equal (project, self->versions[latest]));
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (FlGame) game =
          i == 0 ? fl_agi_files_decode (files, NULL)
                 : fl_test_agi_load (fl_test_folder_get (self->folder, "a.flgame"));
      GBytes *picture = fl_game_get_resource (game, FL_RESOURCE_PICTURE, FL_TEST_SCENE);

      g_assert_true (g_bytes_equal (picture, self->pictures[0]) ||
                     g_bytes_equal (picture, self->pictures[latest]));
      g_assert_nonnull (fl_game_get_resource (game, FL_RESOURCE_VIEW, 0));
    }
}

static void
test_killed_at_random_moments (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (0);

  for (int round = 0; round < 200; round++)
    {
      const pid_t child = fork_child ();
      int status;

      if (child == 0)
        for (guint i = round;; i++)
          g_assert_true (writers[i % G_N_ELEMENTS (writers)](self, i % 2 == 0, NULL));
      g_usleep (g_rand_int_range (random, 0, 20000));
      kill (child, SIGKILL);
      waitpid (child, &status, 0);
      g_assert_cmpint (WTERMSIG (status), ==, SIGKILL);
      assert_whole (self, 1);
    }
}

static void
assert_same_resource (const FlGame *a, const FlGame *b, FlResourceKind kind, guint8 number)
{
  g_assert_true (g_bytes_equal (fl_game_get_resource (a, kind, number),
                                fl_game_get_resource (b, kind, number)));
}

static void
test_no_moment_has_only_some_edits (void)
{
  static const char *const steps[] = { "VOL.0", "PICDIR", "VIEWDIR" };
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (FlGame) before = fl_test_agi_new (NULL), after = fl_test_agi_new (NULL);
  g_autoptr (GBytes) picture = g_bytes_new_static ("\xFF", 1), view = fl_test_random_view (random);
  g_autoptr (GHashTable) on_disk = fl_agi_files_encode (before, NULL),
                         final = fl_file_table_copy (on_disk);
  g_autoptr (GHashTable) interim = NULL;

  fl_game_set_resource (after, FL_RESOURCE_PICTURE, FL_TEST_SCENE, picture);
  fl_game_set_resource (after, FL_RESOURCE_VIEW, 0, view);
  g_assert_true (fl_agi_files_patch (final, after, &interim, NULL));
  for (guint i = 0; i <= G_N_ELEMENTS (steps); i++)
    {
      const gboolean is_last = i == G_N_ELEMENTS (steps);
      const char *name = steps[is_last ? 0 : i];
      g_autoptr (FlGame) seen = NULL;

      g_hash_table_insert (on_disk, g_strdup (name),
                           g_bytes_ref (g_hash_table_lookup (is_last ? final : interim, name)));
      seen = fl_agi_files_decode (on_disk, NULL);
      assert_same_resource (seen, is_last ? after : before, FL_RESOURCE_PICTURE, FL_TEST_SCENE);
      assert_same_resource (seen, is_last ? after : before, FL_RESOURCE_VIEW, 0);
    }
}

G_NORETURN static void
expect_failures (const Fixture *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (writers[i](self, 1, &error));
      g_assert_nonnull (strstr (error->message, self->folder));
    }
  _exit (0);
}

static void
assert_nothing_changed (const Fixture *self, GHashTable *before)
{
  g_autoptr (GHashTable) after = fl_test_read_tree (self->folder);

  fl_test_assert_trees_equal (after, before);
  assert_whole (self, 0);
}

/* A limit on the size of files cuts writes short just as a full disk does. */
static void
test_full_disk (Fixture *self, gconstpointer data)
{
  g_autoptr (GHashTable) before = fl_test_read_tree (self->folder);
  const pid_t child = fork_child ();

  if (child == 0)
    {
      signal (SIGXFSZ, SIG_IGN);
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 50, 50 });
      expect_failures (self);
    }
  assert_succeeds (child);
  assert_nothing_changed (self, before);
}

static void
test_read_only_folder (Fixture *self, gconstpointer data)
{
  g_autoptr (GHashTable) before = fl_test_read_tree (self->folder);
  pid_t child;

  g_chmod (self->folder, 0555);
  if ((child = fork_child ()) == 0)
    {
      /* Nothing is read-only to root. */
      if (geteuid () == 0)
        g_assert_no_errno (setuid (NOBODY));
      expect_failures (self);
    }
  assert_succeeds (child);
  g_chmod (self->folder, 0755);
  assert_nothing_changed (self, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/faults/killed-at-random-moments", Fixture, NULL, set_up,
              test_killed_at_random_moments, tear_down);
  g_test_add ("/faults/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add ("/faults/read-only-folder", Fixture, NULL, set_up, test_read_only_folder, tear_down);
  g_test_add_func ("/faults/no-moment-has-only-some-edits", test_no_moment_has_only_some_edits);
  return g_test_run ();
}
